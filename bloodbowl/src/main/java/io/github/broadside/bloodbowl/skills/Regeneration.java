package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** After a casualty and any surgery, on a 4+ he goes unharmed to the reserves. It is no help against the sea. */
public final class Regeneration extends SkillRule {
    public Regeneration() {
        super("Regeneration", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    /** Makes the roll, which is never rolled again, for a casualty who has the skill. */
    public static boolean saves(Play play, Pirate casualty) {
        boolean saved = casualty.has(Skills.REGENERATION)
                && play.roll(casualty.d6("Regeneration").atLeast(4));
        if (saved) {
            play.tell(new SkillStruck(casualty.name(), Skills.REGENERATION, "pulls himself together"));
        }
        return saved;
    }
}
