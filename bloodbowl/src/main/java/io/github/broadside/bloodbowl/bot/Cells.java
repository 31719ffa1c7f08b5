package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.state.Board;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Squares by their numbers on the {@link Board}, which are quicker to count with. */
final class Cells {
    static final int MIDDLE_ROW = (Square.WIDTH + 1) / 2;

    /** From a cell of the raft to each of its neighbours, the straight ways first. */
    static final int[] AROUND = Direction.all()
            .sortBy(way -> Math.abs(way.dx() * way.dy()))
            .toJavaStream()
            .mapToInt(way -> at(way.dx(), way.dy()))
            .toArray();

    private static final Square[] SQUARES = IntStream.range(0, Board.CELLS)
            .mapToObj(cell -> Square.at(cell % Board.COLUMNS, cell / Board.COLUMNS))
            .toArray(Square[]::new);

    private static final byte[] XS = coordinates(Square::x);
    private static final byte[] YS = coordinates(Square::y);

    private Cells() {}

    private static byte[] coordinates(ToIntFunction<Square> coordinate) {
        byte[] all = new byte[SQUARES.length];
        for (int cell = 0; cell < all.length; cell++) {
            all[cell] = (byte) coordinate.applyAsInt(SQUARES[cell]);
        }
        return all;
    }

    static int at(int x, int y) {
        return y * Board.COLUMNS + x;
    }

    /** The cell of the raft that is nearest to a point. */
    static int nearest(int x, int y) {
        return at(Math.max(1, Math.min(Square.LENGTH, x)), Math.max(1, Math.min(Square.WIDTH, y)));
    }

    static int x(int cell) {
        return XS[cell];
    }

    static int y(int cell) {
        return YS[cell];
    }

    static Square square(int cell) {
        return SQUARES[cell];
    }

    static boolean isRaft(int x, int y) {
        return x >= 1 && x <= Square.LENGTH && y >= 1 && y <= Square.WIDTH;
    }

    static int steps(int from, int to) {
        return Math.max(Math.abs(x(from) - x(to)), Math.abs(y(from) - y(to)));
    }

    /** The way that a seat attacks, along x. */
    static int forward(int seat) {
        return seat == 0 ? 1 : -1;
    }

    static int toGoal(int cell, int seat) {
        return Math.abs((seat == 0 ? Square.LENGTH : 1) - x(cell));
    }

    /** The cell so many steps nearer to a seat's goal, kept on the raft and off the sidelines. */
    static int ahead(int cell, int seat, int steps) {
        return nearest(x(cell) + forward(seat) * steps, Math.max(3, Math.min(Square.WIDTH - 2, y(cell))));
    }

    /** How many steps lie between a cell and the water or the crowd: 1 on the edge. */
    static int fromEdge(int cell) {
        int across = Math.min(y(cell), Square.WIDTH + 1 - y(cell));
        return Math.min(across, Math.min(x(cell), Square.LENGTH + 1 - x(cell)));
    }

    /** How easily a player there is pushed over the edge, from 0 to 1. */
    static double brink(int cell) {
        int steps = fromEdge(cell);
        return steps <= 1 ? 1 : steps == 2 ? 0.2 : 0;
    }
}
