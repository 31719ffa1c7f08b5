package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.TOUCHDOWN;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.WALL;

import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.state.Board;
import java.util.List;

/** What a cell is worth to a player with the ball in his hands: ground gained in good time, less the danger of being hit. */
final class Carrying implements Ground {
    private final Scene scene;
    private final Piece carrier;
    private final Cage cage;
    private final double softness;
    private final double tumble;

    /** By column, what the ball is worth in his hands, and dropped. */
    private final double[] held = new double[Board.COLUMNS];

    private final double[] dropped = new double[Board.COLUMNS];

    Carrying(Scene scene, Risks risks, Piece carrier) {
        this.scene = scene;
        this.carrier = carrier;
        this.cage = new Cage(scene, carrier);
        this.softness = scene.turnsLeft(1 - scene.seat) == 0
                ? 0
                : (carrier.has(Skills.BLOCK) ? 0.85 : 1)
                        * (carrier.has(Skills.DODGE) ? 0.8 : 1)
                        * Math.max(0.4, 1.6 - 0.2 * carrier.player.st());
        this.tumble = risks.fumble + Injuries.felling(scene, carrier, 0);
        for (int x = 0; x < Board.COLUMNS; x++) {
            held[x] = Prospects.held(scene, carrier, x);
            dropped[x] = Prospects.dropped(scene, scene.seat, x);
        }
    }

    boolean scores(int cell) {
        return Cells.toGoal(cell, scene.seat) == 0;
    }

    /** Something quick that the worth never exceeds. */
    double atMost(int cell) {
        return scores(cell) ? scene.habit(TOUCHDOWN) : held[Cells.x(cell)];
    }

    @Override
    public double worth(int cell) {
        if (scores(cell)) {
            return scene.habit(TOUCHDOWN);
        }
        int x = Cells.x(cell);
        int y = Cells.y(cell);
        double inTheWay = inTheWay(scene.foes, scene.seat, cell);
        double kept = held[x] * Math.max(0.3, 1 - Math.max(0, scene.habit(WALL)) * inTheWay);
        double danger = Math.max(0, Math.min(0.9, softness * cage.danger(cell)));
        return kept - danger * Math.max(0, kept - dropped[x] + 1) - 0.03 * Math.abs(y - Cells.MIDDLE_ROW);
    }

    /** How many opponents are in the wedge between a seat's carrier and the end zone. One who is down counts half. */
    static double inTheWay(List<Piece> opponents, int seat, int cell) {
        double inTheWay = 0;
        for (Piece opponent : opponents) {
            int ahead = (opponent.x - Cells.x(cell)) * Cells.forward(seat);
            if (ahead >= 0 && Math.abs(opponent.y - Cells.y(cell)) <= ahead + 1) {
                inTheWay += opponent.standing ? 1 : 0.5;
            }
        }
        return inTheWay;
    }

    @Override
    public double fallen(int cell) {
        return dropped[(carrier.x + Cells.x(cell)) / 2] - tumble;
    }
}
