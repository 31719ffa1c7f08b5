package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Portfolio;
import io.vavr.collection.Seq;

/**
 * What a search weighs in a coach's turn. Each line is played to the end of the turn, where the evaluation can see what the
 * other crew could do in answer, or on an ample budget to the end of that answer.
 */
final class BloodBowlPortfolio implements Portfolio<BloodBowlState, BloodBowlAction> {
    /** The decisions that one iteration pays for, where the ball is at stake and where it is not. */
    private static final int DEEP_THOUGHT = 5;

    private static final int PASSING_THOUGHT = 1;

    /** Each plan is given at least so many iterations. */
    private static final int ITERATIONS_A_PLAN = 100;

    /** Past so many iterations, more short lines would only find the evaluation's faults. */
    private static final int AMPLE = 4_000;

    private static final int FEWEST_PLANS = 2;
    private static final int MOST_PLANS = 30;

    private final Seq<Intention<BloodBowlState, BloodBowlAction>> intentions;
    private final int seat;
    private final boolean isAboutTheBall;
    private final int turn;
    private final boolean playsTheAnswer;

    BloodBowlPortfolio(Decision<BloodBowlState, BloodBowlAction> decision, int iterations) {
        this.seat = decision.seat();
        this.turn = decision.view().turn(seat);
        this.playsTheAnswer = iterations >= AMPLE;
        var scene = new Scene((BloodBowlPosition) decision.view(), seat, BloodBowlPlaybook.HABITS);
        BloodBowlAction advice = decision.game().heuristic().choose(decision);
        var plans = new Plans(scene, advice, Math.min(MOST_PLANS, FEWEST_PLANS + iterations / ITERATIONS_A_PLAN));
        this.intentions = plans.all();
        this.isAboutTheBall = plans.areAboutTheBall();
    }

    @Override
    public Iterable<Intention<BloodBowlState, BloodBowlAction>> intentions() {
        return intentions;
    }

    @Override
    public boolean isAnswered(BloodBowlState state, int decisions) {
        return BloodBowlEvaluation.isAtAStart(state)
                && state.activeSeat()
                        .forAll(mover -> playsTheAnswer ? mover == seat && state.turn(seat) != turn : mover != seat);
    }

    /** An armour roll alone has too many outcomes to follow. */
    @Override
    public double exactDownTo() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean linesMeet() {
        return true;
    }

    @Override
    public int decisionsAnIteration() {
        return isAboutTheBall ? DEEP_THOUGHT : PASSING_THOUGHT;
    }
}
