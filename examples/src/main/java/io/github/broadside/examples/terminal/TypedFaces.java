package io.github.broadside.examples.terminal;

import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Vector;

/** Reads the faces of real dice as people type them. */
public final class TypedFaces {
    private TypedFaces() {}

    /** Numbers with spaces or commas between them. Percentile dice that show {@code 00} are 100. */
    public static Vector<Integer> read(String text) {
        return Vector.of(text.strip().split("\\s*[,\\s]\\s*", -1)).map(TypedFaces::face);
    }

    /** The faces for one roll, and no more: what would be left over is more likely a slip than the next roll. */
    public static Vector<Integer> read(String text, Request wanted) {
        Vector<Integer> faces = read(text);
        if (wanted instanceof Roll<?> roll && faces.size() != roll.count()) {
            String needed = roll.count() == 1 ? "one face" : roll.count() + " faces, one for each die";
            throw new BadInputException(roll.notation() + " takes " + needed + ", but got " + faces.size());
        }
        return faces;
    }

    private static int face(String word) {
        if (!word.matches("[0-9]{1,9}")) {
            throw new BadInputException("Give the number on each die, as in 3,5; " + Names.show(word) + " is not one");
        }
        return word.equals("00") ? 100 : Integer.parseInt(word);
    }
}
