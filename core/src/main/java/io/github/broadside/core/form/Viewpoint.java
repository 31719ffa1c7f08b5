package io.github.broadside.core.form;

import java.util.function.IntPredicate;

/**
 * How a learner in one seat sees the table, so that what it learns in one seat holds in another: its own pieces come
 * first, and the table is turned until its side lies where the first side's does. Its observation and its answers are
 * both numbered so.
 */
public final class Viewpoint {
    /** The table as it is laid, with the pieces in their own order. */
    public static final Viewpoint AS_LAID = new Viewpoint(1, 1, new int[0], new int[0]);

    /** From the far side: east is west, and north is south. */
    public static final Viewpoint OPPOSITE = new Viewpoint(-1, -1, new int[0], new int[0]);

    /** In a mirror, for sides that lie abreast: north is south, and left is right. */
    public static final Viewpoint MIRRORED = new Viewpoint(1, -1, new int[0], new int[0]);

    private final int east;
    private final int north;
    private final int[] pieces;
    private final int[] rows;

    private Viewpoint(int east, int north, int[] pieces, int[] rows) {
        this.east = east;
        this.north = north;
        this.pieces = pieces;
        this.rows = rows;
    }

    /** This viewpoint with some of so many pieces, by their ids, put before the others. */
    public Viewpoint ownFirst(int count, IntPredicate isOwn) {
        int own = 0;
        for (int id = 0; id < count; id++) {
            own += isOwn.test(id) ? 1 : 0;
        }
        int[] byRow = new int[count];
        int[] byId = new int[count];
        for (int id = 0, nextOwn = 0, nextOther = own; id < count; id++) {
            byId[id] = isOwn.test(id) ? nextOwn++ : nextOther++;
            byRow[byId[id]] = id;
        }
        return new Viewpoint(east, north, byRow, byId);
    }

    /** The row that a piece has. */
    public int rowOf(int id) {
        return id < rows.length ? rows[id] : id;
    }

    /** The id of the piece in a row. */
    public int pieceIn(int row) {
        return row < pieces.length ? pieces[row] : row;
    }

    /** How far east a distance to the east seems. */
    public double east(double distance) {
        return east * distance;
    }

    /** How far north a distance to the north seems. */
    public double north(double distance) {
        return north * distance;
    }

    /** Which square one seems to be, on a board whose squares are numbered row by row. */
    public int square(int square, int columns, int rows) {
        int column = square % columns;
        int row = square / columns;
        return (north < 0 ? rows - 1 - row : row) * columns + (east < 0 ? columns - 1 - column : column);
    }

    /** Whether left seems right. */
    public boolean isMirrored() {
        return east != north;
    }

    /** Which of an even number of compass points, counted to the left from east, one seems to be. */
    int point(int point, int points) {
        return Math.floorMod((isMirrored() ? -point : point) + (east < 0 ? points / 2 : 0), points);
    }
}
