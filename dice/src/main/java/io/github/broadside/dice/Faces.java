package io.github.broadside.dice;

import io.vavr.collection.Vector;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The faces that the dice of one roll show, in the order thrown. */
public final class Faces {
    private final int[] faces;

    Faces(int[] faces) {
        this.faces = faces;
    }

    /** These faces. */
    public static Faces of(int... faces) {
        return new Faces(faces.clone());
    }

    static Faces thrown(Roll<?> roll, IntUnaryOperator below) {
        int[] faces = new int[roll.count()];
        for (int die = 0; die < faces.length; die++) {
            faces[die] = below.applyAsInt(roll.sides()) + 1;
        }
        return new Faces(faces);
    }

    /** How many dice there are. */
    public int size() {
        return faces.length;
    }

    /** The face of one die, counting from 0. */
    public int get(int die) {
        return faces[die];
    }

    /** The faces added up. */
    public int sum() {
        int sum = 0;
        for (int face : faces) {
            sum = Math.addExact(sum, face);
        }
        return sum;
    }

    /** The faces as a list. */
    public Vector<Integer> toVector() {
        return Vector.ofAll(faces.clone());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Faces that && Arrays.equals(faces, that.faces);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(faces);
    }

    @Override
    public String toString() {
        return toVector().mkString(", ");
    }
}
