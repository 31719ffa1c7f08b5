package io.github.broadside.skirmish.rules.moving;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.CombatEvent.Stayed;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Scatter;
import io.github.broadside.skirmish.SkirmishAction.Stand;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.SkirmishAction.Walk;
import io.github.broadside.skirmish.SkirmishRefusal.Blocked;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where figures go once they have rolled. Those under orders go where their orders send them. */
public final class Destinations {

    private Destinations() {}

    public static @Nullable Refusal check(SkirmishPosition state, Moving move, SkirmishAction action) {
        if (move.isOrdered(state)) {
            return action instanceof Board || action.equals(new Visit(Site.FRESHWATER_COVE))
                    ? null
                    : Checks.notNow(state);
        } else if (action instanceof Destination destination) {
            return check(state, move.first(state), () -> state.pieces(move.figures()), destination);
        } else if (action instanceof Walk walk) {
            return ExactWalk.check(state, move, walk);
        } else if (move.fleeing()
                && (action instanceof Stand
                        || (action instanceof Scatter && Flights.barrel(state).isDefined()))) {
            return null;
        }
        return action instanceof Pass ? null : Checks.notNow(state);
    }

    /** Only the boat depends on who goes with the first. */
    static @Nullable Refusal check(
            SkirmishPosition state, Piece first, Supplier<Vector<Piece>> figures, Destination destination) {
        if (destination instanceof Go go) {
            return checkGoal(state, first, go.place());
        } else if (destination instanceof Approach approach) {
            return Checks.alive(
                    state, approach.figure(), other -> checkGoal(state, first, goalNear(state, first, other)));
        } else if (!state.isHunt()) {
            return Checks.notNow(state);
        }
        return destination instanceof Visit visit
                ? checkGoal(state, first, Errands.wayTo(state, first, visit.site()))
                : Embarking.check(state, figures.get());
    }

    private static @Nullable Refusal checkGoal(SkirmishPosition state, Piece piece, Point goal) {
        Place ground = Boating.groundOf(state, piece);
        if (ground == Place.IN_BOAT) {
            return Checks.hinder(piece, Hindrance.AFLOAT);
        }
        return Footing.holds(state, ground, goal) ? null : new Blocked(goal, Footing.edge(state));
    }

    private static Point goalNear(SkirmishPosition state, Piece piece, Piece other) {
        return Footing.nearest(state, Boating.groundOf(state, piece), other.at());
    }

    public static void answer(Play play, Moving move, SkirmishAction action) {
        SkirmishPosition state = play.state();
        Piece first = move.first(state);
        var advance = new Advance(play, move);
        if (action instanceof Go go) {
            advance.toward(piece -> go.place(), Option.none());
        } else if (action instanceof Visit visit) {
            Point goal = Errands.wayTo(state, first, visit.site());
            advance.toward(piece -> goal, Option.some(visit.site().title()));
        } else if (action instanceof Approach approach) {
            Piece other = state.named(approach.figure());
            Point goal = goalNear(state, first, other);
            advance.toward(piece -> goal, Option.some(other.name()));
        } else if (action instanceof Board) {
            advance.intoBoat();
        } else if (action instanceof Walk walk) {
            Piece walker = state.named(walk.figure());
            if (move.figures().size() > 1) {
                play.next(move.without(walker));
            }
            advance.along(walker, ExactWalk.path(state, move, walker, walk));
        } else if (action instanceof Scatter) {
            Flights.scatter(play, move);
        } else if (action instanceof Stand) {
            play.tell(new Stayed(
                    first.name(), 1 + Flights.takeRest(play, move.seat()).size()));
        } else {
            stay(play, move);
        }
    }

    public static boolean isMoot(SkirmishPosition state, Moving move) {
        return move.inches() == 0 || (move.isOrdered(state) && !Embarking.isOpenToWaterParty(state, move));
    }

    /** Figures under orders need no word from their mover. */
    public static void skip(Play play, Moving move) {
        SkirmishPosition state = play.state();
        if (move.inches() == 0 || !move.isOrdered(state)) {
            stay(play, move);
        } else if (Embarking.isForAssassin(state, move.first(state))) {
            new Advance(play, move).intoBoat();
        } else {
            Option<String> toward = Errands.destination(state, move.first(state));
            new Advance(play, move)
                    .toward(piece -> Objects.requireNonNullElse(Errands.goal(state, piece), piece.at()), toward);
        }
    }

    private static void stay(Play play, Moving move) {
        play.tell(new Stayed(move.first(play.state()).name(), move.figures().size()));
    }
}
