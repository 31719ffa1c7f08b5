package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.bot.Task.Duty;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * Other ways to do what the coxswain is about to do, where the rival is near enough for that to matter: another way round a
 * blocker, another place to block or shoot from, another target. An inch there may decide the race, and shows only much later,
 * so a line is played for a dozen rounds, which is usually to the finish.
 */
final class BoatsPortfolio implements Portfolio<BoatsState, BoatsAction> {
    private static final int DECISIONS_AN_ITERATION = 14;
    private static final int ROUNDS_AHEAD = 12;
    /** A vessel with none of the rival's within so many inches is left to the coxswain. */
    private static final double IN_COMPANY = 10;

    private static final int QUARRIES = 3;

    private final Decision<BoatsState, BoatsAction> decision;
    private final BoatsPosition race;
    private final Weights habits = BoatsBot.HABITS;
    /** How many courses are offered for one purpose. */
    private final int breadth;
    /** The first round that opens after the rival has had a turn. */
    private final int answered;

    BoatsPortfolio(Decision<BoatsState, BoatsAction> decision, int iterations) {
        this.decision = decision;
        this.race = BoatsPosition.of(decision.view());
        this.breadth = Math.max(4, Math.min(40, (int) Math.sqrt(iterations / 5.0)));
        this.answered = race.round() + (race.turn().last() ? 2 : 1);
    }

    @Override
    public Iterable<Intention<BoatsState, BoatsAction>> intentions() {
        BoatsAction advised = decision.game().heuristic().choose(decision);
        var duties = new Duties(race, race.seat());
        Guard guard = Guard.mount(race, duties, habits);
        return forTheShip(advised, guard)
                .appendAll(Vector.ofAll(duties.tasks()).flatMap(task -> forABoat(task, advised, duties, guard)))
                .filter(plan -> !plan.first().equals(advised))
                .distinctBy(Intention::first);
    }

    /** She may try another heading, go when she would have held on, or hold on when she would have gone. */
    private Vector<Intention<BoatsState, BoatsAction>> forTheShip(BoatsAction advised, @Nullable Guard guard) {
        boolean moves = advised instanceof BoatsAction.Tow || advised instanceof BoatsAction.Sail;
        boolean holdsOn = guard == null
                ? advised instanceof BoatsAction.EndTurn
                : !guard.isEngaged() && (isFor(advised, guard.craft()) || advised instanceof BoatsAction.EndTurn);
        if (!(moves || holdsOn)
                || !Pilot.isWanted(race)
                || !isInCompany(race.side().hull())) {
            return Vector.empty();
        }
        var round = each("work the ship round", new Pilot(race, habits).choices(breadth));
        return guard == null || !moves
                ? round
                : each(
                                "hold on and shoot",
                                Option.of(guard.lay(true, decision.dice())).orElse(() -> Option.of(guard.fire())))
                        .appendAll(round);
    }

    private Vector<Intention<BoatsState, BoatsAction>> forABoat(
            Task task, BoatsAction advised, Duties duties, @Nullable Guard guard) {
        Craft craft = task.craft;
        var guns = new Gunlaying(race, craft, habits);
        boolean rows = advised instanceof BoatsAction.Row && isFor(advised, craft);
        if (advised instanceof BoatsAction.Fire && isFor(advised, craft)) {
            return each("shoot at another", guns.quarries().flatMap(quarry -> Option.of(guns.shotAt(quarry))));
        }
        if (task.duty == Duty.SPARE && craft.canRow() && (rows || advised instanceof BoatsAction.EndTurn)) {
            return harry(craft, guns);
        }
        if (rows && guard != null && task.duty == Duty.GUARD) {
            return guard.aim(true).toVector().flatMap(aim -> steer("lay the gun", craft, aim, breadth / 2));
        }
        return rows && task.isOnAnErrand() && isInCompany(craft.hull())
                ? steer("find another way", craft, new Errands(race, duties, decision.dice()).goalOf(task), breadth / 2)
                : Vector.empty();
    }

    private Vector<Intention<BoatsState, BoatsAction>> harry(Craft craft, Gunlaying guns) {
        boolean armed = Gunlaying.isArmed(craft);
        if (!armed && !craft.hull().isWithin(IN_COMPANY, race.rival().hull())) {
            return Vector.empty();
        }
        return each("lie still", Vector.of(new BoatsAction.EndTurn()))
                .appendAll(steer("block her", craft, new Blockade(race, craft, true, habits), breadth))
                .appendAll(guns.quarries()
                        .take(armed ? QUARRIES : 0)
                        .flatMap(quarry -> steer("hunt " + quarry.name(), craft, guns.hunt(quarry), 2)));
    }

    private Vector<Intention<BoatsState, BoatsAction>> steer(String name, Craft craft, Goal goal, int most) {
        return each(name, new Helm(race, craft, goal).choices(most));
    }

    private static Vector<Intention<BoatsState, BoatsAction>> each(String name, Iterable<BoatsAction> orders) {
        return Vector.ofAll(orders).map(order -> Intention.of(name, order));
    }

    private boolean isInCompany(Hull hull) {
        return race.boatsOf(1 - race.seat())
                .exists(other -> other.isOnTable() && other.hull().isWithin(IN_COMPANY, hull));
    }

    private static boolean isFor(BoatsAction order, Craft craft) {
        return order instanceof BoatsAction.ForBoat named && named.boat().equals(craft.name());
    }

    @Override
    public boolean isCarriedOut(BoatsState state, int decisions) {
        return state.round() >= answered;
    }

    @Override
    public boolean isAnswered(BoatsState state, int decisions) {
        return state.round() >= answered + ROUNDS_AHEAD;
    }

    /** A line holds a roll-off and many shots, which are too many to count out. */
    @Override
    public double exactDownTo() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public int decisionsAnIteration() {
        return DECISIONS_AN_ITERATION;
    }
}
