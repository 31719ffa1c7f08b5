package io.github.broadside.bloodbowl;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The eight directions, in the order of the D8's faces. North is towards y = 0, and east towards x = 27. */
public enum Direction {
    /** A 1. */
    NORTH_WEST(-1, -1),
    /** A 2. */
    NORTH(0, -1),
    /** A 3. */
    NORTH_EAST(1, -1),
    /** A 4. */
    WEST(-1, 0),
    /** A 5. */
    EAST(1, 0),
    /** A 6. */
    SOUTH_WEST(-1, 1),
    /** A 7. */
    SOUTH(0, 1),
    /** An 8. */
    SOUTH_EAST(1, 1);

    private static final Array<Direction> ALL = Array.of(values());

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** All eight, in the order of the D8. */
    public static Seq<Direction> all() {
        return ALL;
    }

    /** The direction that a face of the D8 gives. */
    public static Direction ofD8(int face) {
        return ALL.get(face - 1);
    }

    /** The direction from one square to another, which must be its neighbour. */
    public static Direction between(Square from, Square to) {
        if (!from.isAdjacentTo(to)) {
            throw new IllegalArgumentException(to + " is not next to " + from);
        }
        return of(to.x() - from.x(), to.y() - from.y());
    }

    private static Direction of(int dx, int dy) {
        int cell = (dy + 1) * 3 + dx + 1;
        return ALL.get(cell < 4 ? cell : cell - 1);
    }

    /** What a step adds to x. */
    public int dx() {
        return dx;
    }

    /** What a step adds to y. */
    public int dy() {
        return dy;
    }

    /** The direction 45 degrees to the left. */
    public Direction left() {
        return of(Integer.signum(dx + dy), Integer.signum(dy - dx));
    }

    /** The direction 45 degrees to the right. */
    public Direction right() {
        return of(Integer.signum(dx - dy), Integer.signum(dy + dx));
    }
}
