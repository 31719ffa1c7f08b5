package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.DOUBT;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.GIFT;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.PACE;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.POSSESSION;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.SALVAGE;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.TOUCHDOWN;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.YARD;

/** What the ball is worth to a crew, wherever it is. */
final class Prospects {
    static final int USUAL_MA = 6;

    private Prospects() {}

    /** Roughly the chance that a crew scores in so many turns, if its carrier keeps the ball until the first of them. */
    static double chance(Scene scene, int toGo, int ma, int turns) {
        if (turns <= 0) {
            return 0;
        }
        double haste = toGo / (Math.max(3, ma) * (scene.habit(PACE) * turns + 0.7));
        double inTime = (toGo > turns * (ma + 2) ? 0.6 : 1) / (1 + haste * haste * haste * haste);
        return scene.habit(POSSESSION) * Math.max(0.1, 1 - scene.habit(YARD) * toGo) * inTime;
    }

    /** The same for whoever of a crew gets the ball on a cell. */
    static double chance(Scene scene, int seat, int cell) {
        return chance(scene, Cells.toGoal(cell, seat), USUAL_MA, scene.turnsLeft(seat));
    }

    /** In a player's hands, on a cell. */
    static double held(Scene scene, Piece holder, int cell) {
        int toGo = Cells.toGoal(cell, holder.seat);
        return scene.habit(TOUCHDOWN) * chance(scene, toGo, holder.player.ma(), scene.turnsLeft(holder.seat));
    }

    /** To the crew that drops it on a cell. */
    static double dropped(Scene scene, int seat, int cell) {
        return scene.habit(TOUCHDOWN)
                * (scene.habit(SALVAGE) * chance(scene, seat, cell)
                        - scene.habit(GIFT) * chance(scene, 1 - seat, cell));
    }

    /** What a carrier's crew loses if he drops it where he stands. */
    static double atStake(Scene scene, Piece carrier) {
        boolean toRun = carrier.seat == scene.seat && (carrier.fresh || carrier.is(scene.actor));
        double held = toRun && carrier.toGoal() <= carrier.legs
                ? scene.habit(TOUCHDOWN) * scene.habit(POSSESSION)
                : held(scene, carrier, carrier.cell);
        return Math.max(0, held - dropped(scene, carrier.seat, carrier.cell));
    }

    /** Whether an opponent could run to the end zone in his crew's next turn. */
    static boolean threatens(Scene scene, Piece foe) {
        return foe.standing && foe.toGoal() <= foe.legs + 2 && scene.turnsLeft(foe.seat) > 0;
    }

    /** Whether the crew's ball is unlikely to be run to the end zone in the time that is left. */
    static boolean isLate(Scene scene) {
        int turns = scene.turnsLeft(scene.seat);
        Piece carrier = scene.carrier;
        int ma = carrier == null ? USUAL_MA : carrier.player.ma();
        int toGo = Cells.toGoal(scene.ball, scene.seat) - (carrier == null ? 2 : carrier.fresh ? ma - 1 : 0);
        return turns <= 4 && toGo > 3 && chance(scene, toGo, ma, turns) < scene.habit(DOUBT);
    }

    /** Whether a team-mate could score with a pass that the crew is about to need. */
    static boolean awaitsPass(Scene scene, Piece friend) {
        return friend.fresh
                && friend.marks
                && friend.toGoal() <= friend.legs + 2
                && friend.player.ag() >= 3
                && !friend.is(scene.carrier)
                && scene.turnsLeft(scene.seat) == 0
                && (scene.carrier == null || scene.runner() != null)
                && isLate(scene);
    }
}
