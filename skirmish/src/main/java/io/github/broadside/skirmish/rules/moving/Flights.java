package io.github.broadside.skirmish.rules.moving;

import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Blast;
import io.github.broadside.skirmish.state.Chore.Flight;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Running for it out of turn, from a barrel or a general melee. */
public final class Flights {
    private Flights() {}

    public static void flee(Play play, Flight flight) {
        roll(play, flight).forEach(play::next);
    }

    /** A wound slows a figure as it always does. Drunks, and those in the boat, cannot run. */
    private static Option<Moving> roll(Play play, Flight flight) {
        SkirmishPosition state = play.state();
        Piece piece = state.piece(flight.figure());
        if (!piece.isSober() || piece.place() == Place.IN_BOAT) {
            return Option.none();
        }
        int seat = Sides.keeperOf(state, piece);
        Pace normal = MoveRolls.pace(state, seat, Vector.of(piece));
        Pace pace = flight.dice() == Flight.Run.NORMAL ? normal : normal.slowed(flight.dice() == Flight.Run.ONE_DIE);
        int inches = MoveRolls.roll(play, pace, Vector.of(piece));
        return Option.some(
                new Moving(seat, Vector.of(piece.id()), inches, pace.isFull() && normal.isFull(), false, true));
    }

    /** Where the lit barrel lies, if one does. */
    static Option<Point> barrel(SkirmishPosition state) {
        return state.agenda().find(Blast.class::isInstance).map(blast -> ((Blast) blast).at());
    }

    /** All of a seat's figures who have yet to run do so, each on his own roll, straight away from the barrel. */
    static void scatter(Play play, Moving first) {
        List<Flight> rest = takeRest(play, first.seat());
        runFromBarrel(play, first);
        rest.forEach(flight -> roll(play, flight).forEach(move -> runFromBarrel(play, move)));
    }

    private static void runFromBarrel(Play play, Moving move) {
        SkirmishPosition state = play.state();
        Piece piece = move.first(state);
        Point away = Footing.nearest(
                state, piece.place(), piece.at().towards(barrel(state).get(), -move.inches()));
        new Advance(play, move).toward(each -> away, Option.none());
    }

    /** Takes off the agenda the flights of a seat's that come next. */
    static List<Flight> takeRest(Play play, int seat) {
        SkirmishPosition state = play.state();
        List<Flight> rest = state.agenda()
                .takeWhile(step ->
                        step instanceof Flight flight && Sides.keeperOf(state, state.piece(flight.figure())) == seat)
                .map(Flight.class::cast);
        play.set(state.withAgenda(state.agenda().drop(rest.size())));
        return rest;
    }
}
