package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.SCREEN;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.SCREEN_DEPTH;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.SWEEPER;

import io.github.broadside.bloodbowl.Square;

/** Where a defender is wanted, between the other crew's carrier and the end zone. */
final class Screen {
    /** What the first, second and third player who close a row are each worth. */
    private static final double[] RANKS = {1, 0.5, 0.15, 0};

    private static final int DEEPEST = 8;

    private final Scene scene;
    private final Piece piece;
    private final int x;
    private final int y;
    private final int back;

    Screen(Scene scene, Piece piece, Piece carrier) {
        this.scene = scene;
        this.piece = piece;
        this.x = Cells.x(scene.ball);
        this.y = Cells.y(scene.ball);
        this.back = Cells.forward(carrier.seat);
    }

    private int depth(Piece other) {
        return (other.x - x) * back;
    }

    /** Adds what each cell is worth for the rows that he would close from it, and gives the middle of the screen. */
    int addTo(float[] worths) {
        double[] rows = openRows();
        double best = scene.habit(SCREEN_DEPTH);
        int sweep = sweepersDepth();
        for (int depth = 1; Cells.isRaft(x + back * depth, y); depth++) {
            double share = scene.habit(SCREEN) * Math.max(0, 1 - 0.12 * Math.abs(depth - best));
            double sweeping = depth >= sweep ? scene.habit(SWEEPER) : 0;
            for (int row = 1; row <= Square.WIDTH && Math.abs(x + back * depth - piece.x) <= piece.legs + 2; row++) {
                worths[Cells.at(x + back * depth, row)] +=
                        (float) (share * (rows[row - 1] + rows[row] + rows[row + 1]) + sweeping);
            }
        }
        return Cells.ahead(scene.ball, scene.seat, (int) -Math.round(best));
    }

    /** How much each row wants closing: more if it is near the ball, and less for those who have settled across it. */
    private double[] openRows() {
        int[] closed = new int[Square.WIDTH + 2];
        for (Piece friend : scene.friends) {
            if (friend.marks
                    && !friend.is(piece)
                    && !scene.isFree(friend)
                    && depth(friend) > 0
                    && depth(friend) <= DEEPEST) {
                for (int row = friend.y - 1; row <= friend.y + 1; row++) {
                    closed[row]++;
                }
            }
        }
        double[] rows = new double[closed.length];
        for (int row = 1; row <= Square.WIDTH; row++) {
            rows[row] = RANKS[Math.min(closed[row], RANKS.length - 1)] * Math.max(0, 1 - 0.1 * Math.abs(row - y));
        }
        return rows;
    }

    /** How deep he must stand to be behind every opponent, unless a team-mate is there already. */
    private int sweepersDepth() {
        int depth = 4;
        for (Piece foe : scene.foes) {
            depth = Math.max(depth, foe.standing ? depth(foe) + 2 : 0);
        }
        for (Piece friend : scene.friends) {
            if (friend.standing && !friend.is(piece) && depth(friend) >= depth) {
                return Square.LENGTH;
            }
        }
        return depth;
    }
}
