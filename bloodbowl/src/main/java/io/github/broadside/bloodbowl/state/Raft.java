package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.core.table.Shape;
import io.vavr.collection.Array;

/** The squares of the raft, as lists. */
public final class Raft {
    /** Every square of the raft, column by column. */
    public static final Array<Square> SQUARES =
            Array.tabulate(Square.LENGTH * Square.WIDTH, i -> Square.at(1 + i / Square.WIDTH, 1 + i % Square.WIDTH));

    /** Every square of the water. */
    public static final Array<Square> WATER = Array.tabulate(
                    Board.CELLS, cell -> Square.at(cell % Board.COLUMNS, cell / Board.COLUMNS))
            .filter(Square::isWater);

    private static final Array<Array<Square>> HALVES =
            Array.tabulate(2, seat -> SQUARES.filter(square -> square.isInHalfOf(seat)));

    private Raft() {}

    public static Array<Square> half(int seat) {
        return HALVES.get(seat);
    }

    /** So many squares in a straight line, stopping at the first square of water. */
    public static Square along(Square from, Direction direction, int squares) {
        Square reached = from;
        for (int step = 0; step < squares && reached.isRaft(); step++) {
            reached = reached.next(direction);
        }
        return reached;
    }

    /** The ground that a block of squares covers in the picture. */
    public static Shape area(Square northWest, Square southEast) {
        return Shape.rectangle(
                northWest.centre().plus(-0.5, 0.5), southEast.centre().plus(0.5, -0.5));
    }
}
