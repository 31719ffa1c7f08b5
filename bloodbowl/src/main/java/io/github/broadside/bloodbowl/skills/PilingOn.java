package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.injury.Falls;
import io.github.broadside.bloodbowl.injury.Harm;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;

/** Standing beside a defender whom he has felled, he may go prone to roll the armour or the injury again. */
public final class PilingOn extends SkillRule {
    public PilingOn() {
        super("Piling On", SkillCategory.STRENGTH);
    }

    /** The offer to pile on, if the attacker can, and otherwise the roll as it stands. */
    public static Procedure orElse(Play play, Harm harm, Procedure again, Procedure stands) {
        if (harm.cause() != Cause.BLOCK || !harm.victim().equals(play.block().defender())) {
            return stands;
        }
        Pirate attacker = play.attacker();
        boolean can = attacker.has(Skills.PILING_ON) && !attacker.isRooted() && attacker.isBeside(play.defender());
        return can ? new SkillOffer(attacker.name(), Skills.PILING_ON, again, stands) : stands;
    }

    @Override
    void use(Play play, Pirate owner) {
        play.then(Falls.placeProne(play, owner));
    }
}
