package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.Vector;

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

    /** How many a player has earned with this many star player points. */
    static int earnedBy(int spp) {
        return Vector.of(6, 16, 31, 51, 76, 176).count(level -> spp >= level);
    }
}
