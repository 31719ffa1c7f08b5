package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.Square;
import java.util.Arrays;
import java.util.List;

/** Some squares, with a bit for each, so that a whole crew's reach is found a row at a time. */
final class Area {
    private static final int ROWS = Square.WIDTH + 2;
    private static final int WHOLE_ROW = ((1 << Square.LENGTH) - 1) << 1;

    private final int[] rows = new int[ROWS];

    /** The squares of the raft on which none of these players is. */
    static Area clearOf(List<Piece> some, List<Piece> others) {
        var area = new Area();
        Arrays.fill(area.rows, 1, ROWS - 1, WHOLE_ROW);
        for (Piece piece : some) {
            area.rows[piece.y] &= ~(1 << piece.x);
        }
        for (Piece piece : others) {
            area.rows[piece.y] &= ~(1 << piece.x);
        }
        return area;
    }

    /** The tackle zones of these players. */
    static Area markedBy(List<Piece> pieces) {
        var area = new Area();
        for (Piece piece : pieces) {
            for (int y = piece.y - 1; piece.marks && y <= piece.y + 1; y++) {
                area.rows[y] |= widened(1 << piece.x);
            }
        }
        return area;
    }

    private static int widened(int row) {
        return row | row << 1 | row >>> 1;
    }

    boolean has(int x, int y) {
        return Cells.isRaft(x, y) && (rows[y] >>> x & 1) != 0;
    }

    void add(Piece piece) {
        rows[piece.y] |= 1 << piece.x;
    }

    /** Grows by a step into open squares: from its own squares that nobody marks, and from any of the others. */
    void spread(Area open, Area marked, Area others) {
        int above = 0;
        int level = leaving(1, marked, others);
        for (int y = 1; y < ROWS - 1; y++) {
            int below = leaving(y + 1, marked, others);
            rows[y] |= (above | level | below) & open.rows[y];
            above = level;
            level = below;
        }
    }

    private int leaving(int y, Area marked, Area others) {
        return widened((rows[y] & ~marked.rows[y]) | others.rows[y]);
    }
}
