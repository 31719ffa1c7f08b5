package io.github.broadside.fleet;

import io.github.broadside.core.Edit;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Turn;
import io.github.broadside.fleet.state.Vessel;
import io.github.broadside.fleet.state.Waiting;
import io.vavr.collection.Array;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Changes to a position, for {@link FleetSetup#edited} or a correction. Start from {@link Fleet#edit()}. */
public final class FleetEdit extends Edit<FleetState, FleetEdit> {
    FleetEdit(Steps<FleetState> steps) {
        super(steps, FleetEdit::new);
    }

    /** Puts a ship's centre at a place, which is no move of her own. */
    public FleetEdit move(String ship, Point to) {
        return ship(ship, was -> was.at(was.hull().at(to)));
    }

    /** Gives a ship a heading. */
    public FleetEdit face(String ship, Angle heading) {
        return ship(
                ship,
                was -> was.at(Shape.hull(
                        was.centre(), heading, was.hull().length(), was.hull().beam())));
    }

    /** Leaves a ship afloat with so many of her masts. With none she is a hulk. */
    public FleetEdit masts(String ship, int masts) {
        return ship(ship, was -> {
            if (masts < 0 || masts > was.startingMasts()) {
                throw new BadInputException(
                        was.name() + " can have 0 to " + was.startingMasts() + " masts, not " + masts);
            }
            return was.dueToBe(Condition.withMasts(masts)).settled();
        });
    }

    /** Says what is left of a ship, which may be nothing. */
    public FleetEdit condition(String ship, Condition condition) {
        return ship(ship, was -> was.dueToBe(condition).settled());
    }

    /** Sinks a ship, or raises a sunken one as a hulk. */
    public FleetEdit sunk(String ship, boolean sunk) {
        return ship(
                ship,
                was -> was.isAfloat() == sunk
                        ? was.dueToBe(sunk ? Condition.SUNK : Condition.HULK).settled()
                        : was);
    }

    /** Under simultaneous fire, says what the hits so far will leave of a ship at the turn's end. */
    public FleetEdit conditionDue(String ship, Condition due) {
        return ship(ship, was -> was.dueToBe(due));
    }

    /** Says whether a ship of the squadron that is being asked has had her order in this phase. */
    public FleetEdit acted(String ship, boolean acted) {
        return turn((battle, turn) -> {
            int id = battle.ship(ship).id();
            Array<Waiting> others = turn.waiting().reject(waiting -> waiting.ship() == id);
            return turn.withWaiting(
                    acted
                            ? others
                            : others.append(new Waiting(id, Array.empty())).sortBy(Waiting::ship));
        });
    }

    /** Sets the number of the turn, from 1. */
    public FleetEdit round(int round) {
        return turn(
                (battle, turn) -> new Turn(round, turn.initiative(), turn.phase(), turn.squadron(), turn.waiting()));
    }

    /** Says which side won this turn's initiative. */
    public FleetEdit initiative(int side) {
        return turn((battle, turn) -> new Turn(turn.number(), side, turn.phase(), turn.squadron(), turn.waiting()));
    }

    /** Asks a seat's squadron for a phase's orders, with all its ships yet to act. */
    public FleetEdit turnOf(int seat, Phase phase) {
        return turn((battle, turn) -> {
            Array<Waiting> all = battle.vessels()
                    .all()
                    .filter(ship -> ship.squadron() == seat && ship.masts() > 0)
                    .map(ship -> new Waiting(ship.id(), Array.empty()))
                    .toArray();
            return new Turn(turn.number(), turn.initiative(), phase, seat, all);
        });
    }

    /** Hands a squadron to an ally's seat, as when its own has conceded; or back to its own. */
    public FleetEdit commandedBy(int squadron, int seat) {
        return then(state -> FleetPosition.of(state)
                .withSquadrons(state.squadrons()
                        .toArray()
                        .update(squadron, was -> new Squadron(was.name(), was.side(), seat))));
    }

    private FleetEdit turn(BiFunction<FleetPosition, Turn, Turn> change) {
        return then(state -> {
            FleetPosition battle = FleetPosition.of(state);
            return battle.with(change.apply(battle, battle.turn()));
        });
    }

    private FleetEdit ship(String name, UnaryOperator<Vessel> change) {
        return then(state -> {
            FleetPosition battle = FleetPosition.of(state);
            return battle.with(change.apply(battle.ship(name)));
        });
    }
}
