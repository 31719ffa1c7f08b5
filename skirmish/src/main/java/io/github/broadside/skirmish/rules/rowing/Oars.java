package io.github.broadside.skirmish.rules.rowing;

import io.github.broadside.boats.seamanship.Rowing;
import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.skirmish.CombatEvent.Balked;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.Rowed;
import io.github.broadside.skirmish.HuntEvent.ToldOff;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction.Row;
import io.github.broadside.skirmish.SkirmishRefusal.Blocked;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.Unusable;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.tasks.Tasks;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Chore.Pull;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Rowing. The boat rules say how far the rowers get, after paying for the turn toward their goal. */
public final class Oars {

    private static final double DEGREES_A_POINT = 45;

    private Oars() {}

    /** Those of a seat's figures in the boat who could row as it pleases, with the chest's carrier last. */
    public static Vector<Piece> oarsmen(SkirmishPosition state, int seat) {
        return Boating.passengers(state)
                .filter(piece -> piece.isSober() && !piece.isBound() && Sides.moverOf(state, piece) == seat)
                .filter(piece -> !state.hasRolled(piece) && !state.hasActed(piece))
                .sortBy(state::carriesChest);
    }

    /** Those whom an order that has been checked puts to the oars. */
    public static Vector<Piece> rowers(SkirmishPosition state, int seat, Row row) {
        return row.rowers().isEmpty() ? oarsmen(state, seat) : state.named(row.rowers());
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Row row) {
        Vector<Piece> oarsmen = oarsmen(state, seat);
        int oars = state.rules().boat().oars();
        Refusal refusal = Checks.each(state, row.rowers(), 0, oars, Checks.that(oarsmen::contains, Hindrance.NO_OAR));
        if (refusal != null) {
            return refusal;
        }
        if (state.hunt().boat().rowedIn() == state.round()) {
            return new Unusable("the boat", "it has been rowed this round");
        }
        if (oarsmen.isEmpty() || !Boating.laden(state).isCrewed()) {
            return new Unusable("the boat", "you have too few in it who are free to row");
        }
        if (!state.table().holds(row.place())) {
            return new Blocked(row.place(), "the table's edge");
        }
        return Tolerance.atMost(row.place().distanceTo(state.hunt().boat().at()), 0)
                ? new Unusable("the boat", "it is there already")
                : null;
    }

    /** Puts figures to the oars, who do nothing else this turn. A party under orders all spend their move. */
    public static void declare(Play play, int seat, Vector<Piece> crew, Point goal) {
        SkirmishPosition state = play.state();
        Vector<Piece> rowers = crew.take(state.rules().boat().oars());
        play.change(crew.head().isBound() ? crew : rowers, piece -> piece.rolled(state.round()));
        play.change(rowers, piece -> piece.acted(state.round()));
        play.next(new Pull(seat, rowers.map(Piece::id), goal));
        play.openWindow(Moment.BEFORE_MOVE);
    }

    public static void pull(Play play, Pull pull) {
        SkirmishPosition state = play.state();
        Vector<Piece> rowers =
                state.pieces(pull.figures()).filter(piece -> piece.isSober() && piece.place() == Place.IN_BOAT);
        if (rowers.isEmpty()
                || Tolerance.atMost(pull.goal().distanceTo(state.hunt().boat().at()), 0)) {
            play.tell(new Balked(state.piece(pull.figures().head()).name()));
            return;
        }
        Hunt.RowingBoat boat = state.hunt().boat();
        Rowing rowing = Rowing.of(Boating.laden(state)).rowers(rowers.size());
        Angle wanted = boat.at().directionTo(pull.goal());
        double mostTurn = rowing.allowance(wanted).ma() * DEGREES_A_POINT;
        double turn = boat.heading().turnTo(wanted);
        Angle heading = Math.abs(turn) <= mostTurn ? wanted : boat.heading().turned(Math.copySign(mostTurn, turn));
        double reach = Math.min(
                rowing.reach(boat.heading(), wanted).in(Unit.INCHES), boat.at().distanceTo(pull.goal()));
        double headway = Boating.seaRoom(state, heading, reach);
        Point end = boat.at().moved(heading, headway);

        play.set(state.hunt().with(boat.rowedTo(end, heading, state.round())));
        play.change(Boating.passengers(state), piece -> piece.movedTo(end, Place.IN_BOAT));
        play.set(Boating.seated(play.state()));
        Option<Place> beside = Option.of(Boating.beside(play.state()));
        play.tell(new Rowed(pull.seat(), rowers.head().name(), rowers.size(), Path.of(boat.at(), end), beside));
        arrive(play, rowers.head().duty(), headway < reach);
    }

    /** The furthest that these rowers could take the boat, which is dead ahead. */
    public static double reach(SkirmishPosition state, int rowers) {
        Angle ahead = state.hunt().boat().heading();
        return Rowing.of(Boating.laden(state))
                .rowers(Math.min(rowers, state.rules().boat().oars()))
                .reach(ahead, ahead)
                .in(Unit.INCHES);
    }

    /** What parties under orders do at the end of a pull. One that runs aground goes on by foot. */
    private static void arrive(Play play, Duty party, boolean stopped) {
        Place beside = Boating.beside(play.state());
        if (beside == Place.ABOARD) {
            climbAboard(play);
        }
        Tasks.dismissIfHome(play, party);
        if (stopped && beside == Place.ASHORE && party.site().isDefined()) {
            Vector<Piece> aground = Boating.passengers(play.state()).filter(piece -> piece.duty() == party);
            play.gather(aground, Place.ASHORE, Boating.landing(play.state(), Place.ASHORE));
        }
    }

    /** With the boat alongside, those who came back for grog climb aboard. */
    private static void climbAboard(Play play) {
        Vector<Piece> thirsty = Boating.passengers(play.state()).filter(piece -> piece.duty() == Duty.GROG);
        play.gather(thirsty, Place.ABOARD, Boating.landing(play.state(), Place.ABOARD));
        Vector<Piece> aboard = thirsty.filter(piece -> play.piece(piece.id()).place() == Place.ABOARD);
        if (!aboard.isEmpty()) {
            play.change(aboard, piece -> piece.ordered(Duty.SHIP_GUARD, Game.NOBODY));
            play.tell(
                    new ToldOff(Duty.SHIP_GUARD, aboard.map(Piece::name), play.nameOf(Sides.commander(play.state()))));
        }
    }
}
