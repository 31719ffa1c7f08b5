package io.github.broadside.core;

import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Modifier;
import io.github.broadside.dice.Roll;
import io.github.broadside.dice.Target;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Dice were thrown. The umpire records this for every roll.
 *
 * @param purpose what the roll was for
 * @param seat who threw, or {@link Game#NOBODY}
 * @param who the piece or side that it was for; empty if none
 * @param sides the sides of each die
 * @param faces what the dice showed
 * @param modifiers what was added
 * @param total the faces and modifiers added up, or the count of hits
 * @param target what it needed, if it could pass or fail
 * @param passed whether it met that target
 */
@Kind("roll")
public record Rolled(
        String purpose,
        int seat,
        String who,
        int sides,
        Seq<Integer> faces,
        Seq<Modifier> modifiers,
        int total,
        Option<Target> target,
        Option<Boolean> passed)
        implements Event {

    static Rolled of(Roll<?> roll, Faces faces) {
        Option<Target> target = roll.target();
        return new Rolled(
                roll.purpose(),
                roll.seat(),
                roll.who(),
                roll.sides(),
                faces.toVector(),
                roll.modifiers(),
                roll.total(faces),
                target,
                target.map(needed -> roll.passes(faces)));
    }

    @Override
    public String sentence() {
        String dice = (faces.size() == 1 ? "" : Integer.toString(faces.size())) + "D" + sides;
        String owner = who.isEmpty() ? "" : who + ", ";
        String added = modifiers.isEmpty() ? "" : modifiers.mkString(" (", ", ", ")");
        String thrown = owner + purpose + ": " + dice + " shows " + faces.mkString(", ") + added;
        if (target.exists(needed -> needed.rule() == Target.Rule.EACH_AT_LEAST)) {
            return thrown + ", needing " + target.get() + ": " + total + (total == 1 ? " hit" : " hits");
        }
        String sum = modifiers.isEmpty() && (faces.size() == 1 || target.isEmpty()) ? "" : " for " + total;
        String verdict = passed.contains(true) ? ": made" : ": failed";
        return thrown + sum + (target.isEmpty() ? "" : ", needing " + target.get() + verdict);
    }
}
