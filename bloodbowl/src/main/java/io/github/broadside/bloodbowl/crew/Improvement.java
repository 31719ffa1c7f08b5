package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.core.json.Kind;

/** What a player gains on an improvement roll. */
public sealed interface Improvement extends Milestone {
    /** A new skill. */
    static Improvement skill(Skill skill) {
        return new NewSkill(skill);
    }

    /** One more point of a characteristic. */
    static Improvement plusOne(Characteristic characteristic) {
        return new PlusOne(characteristic);
    }

    /** A new skill. */
    @Kind("new-skill")
    record NewSkill(Skill skill) implements Improvement {
        @Override
        public String title() {
            return skill.title();
        }
    }

    /** One more point of a characteristic. */
    @Kind("plus-one")
    record PlusOne(Characteristic characteristic) implements Improvement {
        @Override
        public String title() {
            return "+1 " + characteristic;
        }
    }
}
