package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A skill that gives its owner something more to do in his action. */
public interface SkillAction extends Skill {
    /** The skill that an action needs, if it is one of these. */
    static @Nullable SkillAction behind(BloodBowlAction action) {
        for (Skill skill : Skills.all()) {
            if (skill instanceof SkillAction special && special.grants(action)) {
                return special;
            }
        }
        return null;
    }

    boolean grants(BloodBowlAction action);

    /** Actions worth putting on the menu, which need not be legal. */
    Seq<BloodBowlAction> candidates(Play play, Pirate owner);

    @Nullable
    Refusal whyNot(Play play, Pirate owner, BloodBowlAction action);

    void perform(Play play, Pirate owner, BloodBowlAction action);
}
