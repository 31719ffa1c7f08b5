package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.vavr.collection.List;

/** If he is set up off the line and outside the wide zones, his crew's kick can stray half as far. */
public final class Kick extends SkillRule {
    public Kick() {
        super("Kick", SkillCategory.GENERAL);
    }

    /** The offer to halve a kick, if the kickers have a man for it, and otherwise the plain kick. */
    public static Procedure orElse(Play play, Procedure halved, Procedure plain) {
        int seat = play.clock().kicking();
        List<Pirate> kickers = play.board()
                .crew(
                        seat,
                        player -> player.isStanding()
                                && player.has(Skills.KICK)
                                && !player.at().isInWideZone()
                                && !player.at().isOnLineOf(seat));
        return kickers.isEmpty() ? plain : new SkillOffer(kickers.head().name(), Skills.KICK, halved, plain);
    }
}
