package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.movement.Dodging;
import org.jspecify.annotations.Nullable;

/** Once a turn he may have a dodge read with his strength in place of his agility. */
public final class BreakTackle extends SkillRule {
    public BreakTackle() {
        super("Break Tackle", SkillCategory.STRENGTH);
    }

    public static boolean isOfUse(Pirate mover) {
        return mover.hasUnspent(Skills.BREAK_TACKLE) && mover.st() > mover.ag();
    }

    /** The offer to force a dodge that has failed; null unless that would make it pass. */
    public static @Nullable Procedure offer(Play play, Dodging.Seen seen) {
        Pirate mover = play.player(seen.dodge().player());
        Dodging.Seen forced = seen.readAs(seen.dodge().roll().readWith(mover.st()), false);
        boolean helps = isOfUse(mover) && forced.passes() && !seen.spoken().contains(mover.name());
        return helps ? new SkillOffer(mover.name(), Skills.BREAK_TACKLE, forced, seen.declinedBy(mover)) : null;
    }

    @Override
    public boolean isOnceATurn() {
        return true;
    }

    @Override
    void use(Play play, Pirate owner) {
        play.update(owner, now -> now.spending(this));
    }
}
