package io.github.broadside.fleet.bot;

import static io.github.broadside.fleet.bot.FleetHabit.AN_INCH;
import static io.github.broadside.fleet.bot.FleetHabit.DANGER_SIDE_BY_SIDE;
import static io.github.broadside.fleet.bot.FleetHabit.LOSS_FIRING_FIRST;
import static io.github.broadside.fleet.bot.FleetHabit.LOSS_FIRING_LAST;
import static io.github.broadside.fleet.bot.FleetHabit.LOSS_FIRING_TOGETHER;
import static io.github.broadside.fleet.bot.FleetHabit.LOSS_SIDE_BY_SIDE;
import static io.github.broadside.fleet.bot.FleetHabit.LOSS_TO_A_CHARGE;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetRules.Sequence;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.control.Option;

/**
 * What a search weighs when ships are to move: a signal to the whole squadron, another ship going first, or another course for
 * the next ship. A first opinion is formed once the turn's moves are made. The fewer the ships, the more turns a line then goes on.
 */
final class FleetPortfolio implements Portfolio<FleetState, FleetAction> {
    private static final int DECISIONS_AN_ITERATION = 4;

    /** With so many iterations, lines go a turn further. */
    private static final int AMPLE = 5_000;

    /** The most ships under sail in a duel or little more, and in a battle that is not a crowd. */
    private static final int FEW = 4;

    private static final int MANY = 16;

    /** In a crowd lines are long, and each course that is offered costs so many iterations. */
    private static final int A_COURSE_IN_A_CROWD = 60;

    /** With the nearest enemy further off than this, in inches, a ship's course hardly matters. */
    private static final double FAR_OFF = 24;

    private static final double FAR_OFF_IN_A_CROWD = 15;

    /** So many of the other waiting ships may go first. */
    private static final int OTHERS = 5;

    private static final FleetBot CHARGE = signalled(0.3, 3);
    private static final FleetBot WARILY = signalled(2, 0.5);
    private static final FleetBot FALL_BACK = signalled(2, -1.5);

    private final Decision<FleetState, FleetAction> decision;
    private final FleetPosition battle;
    private final int iterations;
    private final int underSail;
    private final int turnsAhead;

    FleetPortfolio(Decision<FleetState, FleetAction> decision, int iterations) {
        this.decision = decision;
        this.battle = FleetPosition.of(decision.view());
        this.iterations = iterations;
        this.underSail = battle.ships().count(ship -> ship.masts() > 0);
        this.turnsAhead = underSail > MANY ? 0 : (underSail > FEW ? 1 : 2) + (iterations >= AMPLE ? 1 : 0);
    }

    /** The heuristic, so many times as careful and as eager to close. A ship with no friend near keeps its own counsel. */
    private static FleetBot signalled(double care, double eagerness) {
        Weights habits = FleetBot.HABITS;
        for (FleetHabit loss : Array.of(
                LOSS_FIRING_FIRST,
                LOSS_FIRING_LAST,
                LOSS_FIRING_TOGETHER,
                LOSS_TO_A_CHARGE,
                LOSS_SIDE_BY_SIDE,
                DANGER_SIDE_BY_SIDE)) {
            habits = habits.with(loss, care * habits.of(loss));
        }
        return new FleetBot(habits.with(AN_INCH, eagerness * habits.of(AN_INCH)));
    }

    /** There are none for firing, where the heuristic already counts by the exact odds. */
    @Override
    public Iterable<Intention<FleetState, FleetAction>> intentions() {
        if (battle.phase() == Phase.FIRING || !battle.turn().wantsOrders()) {
            return Array.empty();
        }
        Array<Vessel> waiting =
                battle.turn().waiting().map(ship -> battle.vessels().get(ship.ship()));
        Vessel next = waiting.head();
        var horizon = new Horizon(battle, next);
        boolean crowd = underSail > MANY;
        if (horizon.quarry.distanceTo(next.centre()) > (crowd ? FAR_OFF_IN_A_CROWD : FAR_OFF)) {
            return Array.empty();
        }
        Iterator<FleetAction> moves = Manoeuvres.of(battle, next, horizon, underSail <= FEW, decision.dice())
                .take(crowd ? iterations / A_COURSE_IN_A_CROWD : iterations);
        return Iterator.concat(
                waiting.size() > 1 ? signals() : Iterator.empty(),
                waiting.tail().take(crowd ? 1 : OTHERS).iterator().map(this::goingFirst),
                moves.map(move -> Intention.of("", move)));
    }

    private Iterator<Intention<FleetState, FleetAction>> signals() {
        return Iterator.of(
                signal("charge", CHARGE),
                signal("go warily", WARILY),
                signal("fall back", FALL_BACK),
                Intention.of("lie still", Fleet.end()));
    }

    /** The squadron's other ships move by the same signal. */
    private Intention<FleetState, FleetAction> signal(String name, FleetBot captain) {
        return new Intention<>(
                name,
                captain.choose(decision),
                (later, played) -> movesMade(later.view()) == movesMade(battle) ? captain.choose(later) : null);
    }

    private Intention<FleetState, FleetAction> goingFirst(Vessel ship) {
        return Intention.of(ship.name() + " first", FleetBot.TUNED.move(battle, ship, decision.dice()));
    }

    /** How many times a side has finished moving, counted from the start of turn 0. */
    private static int movesMade(FleetState state) {
        FleetPosition now = FleetPosition.of(state);
        boolean first = now.asked().side() == now.initiative();
        if (now.phase() == Phase.MOVEMENT) {
            return 2 * now.round() + (first ? 0 : 1);
        }
        return 2 * now.round() + (first && now.rules().sequence() == Sequence.SIDE_BY_SIDE ? 1 : 2);
    }

    /** That count at the end of this turn, and of later ones. */
    private int movesAfter(int turns) {
        return 2 * (battle.round() + 1 + turns);
    }

    @Override
    public boolean isCarriedOut(FleetState state, int decisions) {
        return battle.rules().sequence() == Sequence.SIDE_BY_SIDE
                ? movesMade(state) > movesMade(battle)
                : movesMade(state) >= movesAfter(0);
    }

    @Override
    public boolean isAnswered(FleetState state, int decisions) {
        return movesMade(state) >= movesAfter(turnsAhead);
    }

    @Override
    public int decisionsAnIteration() {
        return DECISIONS_AN_ITERATION;
    }

    /** A line in which nobody fires runs on into the next roll for initiative, whose luck must not count for or against it. */
    @Override
    public Option<Double> evaluate(Game<FleetState, FleetAction> game, FleetState state, int seat) {
        return movesMade(state) == movesAfter(0) && state.phase() == Phase.MOVEMENT
                ? Option.some(FleetEvaluation.beforeTheRoll(FleetPosition.of(state), battle.initiative(), seat))
                : game.evaluate(state, seat);
    }
}
