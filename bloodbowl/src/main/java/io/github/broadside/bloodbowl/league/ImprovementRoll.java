package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.crew.Characteristic;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The two dice that a player throws on reaching 6, 16, 31, 51, 76 and 176 star player points. */
public record ImprovementRoll(int first, int second) {

    /** Rejects a face that a D6 does not have. */
    public ImprovementRoll {
        if (Math.min(first, second) < 1 || Math.max(first, second) > 6) {
            throw new BadInputException("Two D6 cannot show " + first + " and " + second);
        }
    }

    /** How many rolls a player has earned with this many points. */
    public static int earnedBy(int spp) {
        return Improvement.earnedBy(spp);
    }

    /** What this roll lets a player choose from, given the skills that there are. */
    public Seq<Improvement> offers(CrewMember member, Seq<Skill> skills) {
        Vector<Characteristic> raised = switch (first + second) {
            case 10 -> Vector.of(Characteristic.MA, Characteristic.AV);
            case 11 -> Vector.of(Characteristic.AG);
            case 12 -> Vector.of(Characteristic.ST);
            default -> Vector.empty();
        };
        Seq<Skill> open = skills.filter(
                skill -> first == second || member.position().normal().contains(skill.category()));
        return raised.map(Improvement::plusOne)
                .appendAll(open.map(Improvement::skill))
                .filter(member::canGain);
    }
}
