package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.FUMBLE;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.IDLE_BALL;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.IDLE_PLAYER;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.RE_ROLL;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.TURNOVER;

import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.state.Turn;

/** What a failed roll would cost the crew at this point of its turn, and what a team re-roll could do about it. */
final class Risks {
    /** A risk that a re-roll covers still counts for this much, since the re-roll is then gone. */
    private static final double COVERED = 0.35;

    private final Scene scene;
    private final boolean canReRoll;

    /** What a turnover costs, but for the ball. */
    final double turnover;

    /** The same, for a turnover that comes of playing the ball. */
    final double fumble;

    /** What spending a team re-roll costs. It is nothing if there are more than the crew could use. */
    final double reRoll;

    /** What it costs that the ball would be left where it is. */
    private final double idleBall;

    Risks(Scene scene) {
        this.scene = scene;
        int reRolls = scene.state.reRolls(scene.seat);
        Turn turn = scene.state.underWay().turn();
        this.canReRoll = reRolls > 0 && turn != null && turn.seat() == scene.seat && !turn.reRolled();
        this.reRoll =
                scene.habit(RE_ROLL) * Math.max(0, scene.turnsLeft(scene.seat) + 1 - reRolls) / (2.0 * reRolls + 2);
        double idle = 0;
        boolean canFetch = false;
        for (Piece friend : scene.friends) {
            idle += scene.isFree(friend) ? 1 : friend.fresh ? 0.4 : 0;
            canFetch |= friend.fresh && friend.stepsTo(scene.ball) <= friend.legs;
        }
        this.turnover = scene.habit(TURNOVER) + scene.habit(IDLE_PLAYER) * idle;
        this.fumble =
                scene.habit(FUMBLE) * (scene.turnsLeft(scene.seat) == 0 ? 0.5 : 1) + scene.habit(IDLE_PLAYER) * idle;
        Piece carrier = scene.runner();
        if (carrier != null) {
            this.idleBall = scene.habit(IDLE_BALL) * (carrier.toGoal() <= carrier.legs + 2 ? 3 : 1);
        } else {
            this.idleBall = scene.carrier == null && canFetch ? scene.habit(IDLE_BALL) : 0;
        }
    }

    /** What it costs if a player goes down in his own action. */
    double fall(Piece piece) {
        double ball = piece.is(scene.carrier) ? Prospects.atStake(scene, piece) : idleBall;
        return turnover + ball + Injuries.felling(scene, piece, 0);
    }

    /** The chance that a player gets to roll again, if the coach wants it. */
    double secondTry(Piece piece) {
        return !canReRoll ? 0 : piece.has(Skills.LONER) ? 0.5 : 1;
    }

    /** What a failure is worth, when a second try would be worth so much and can be bought with a team re-roll. */
    double retrieved(Piece piece, double failure, double retry) {
        return failure + Math.max(0, secondTry(piece) * (retry - failure) - reRoll);
    }

    /** What it is worth for a player to try something. */
    double gamble(Piece piece, double chance, double success, double failure) {
        double once = chance * success + (1 - chance) * failure;
        return chance * success + (1 - chance) * retrieved(piece, failure, once);
    }

    /** A player's chance of failing, as it weighs on the order of the turn. */
    double felt(Piece piece, double risk) {
        return risk * (1 - secondTry(piece) * (1 - COVERED) * (1 - risk));
    }
}
