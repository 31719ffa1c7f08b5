package io.github.broadside.skirmish.setup;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceWantedException;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.SkirmishReferee;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Chore;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Muster;
import io.github.broadside.skirmish.state.Pending;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** The edits that touch several parts of a position at once, and what follows from an edit. */
public final class Rearranging {
    private Rearranging() {}

    /** What someone at a point would be standing on. */
    public static Place placeAt(SkirmishPosition state, Point point) {
        if (!state.isHunt()) {
            return Place.ASHORE;
        }
        if (state.hunt().island().ship().contains(point)) {
            return Place.ABOARD;
        }
        return Boating.hull(state).contains(point) ? Place.IN_BOAT : Place.ASHORE;
    }

    /** With a figure's card taken from before any seat, and this known of him. */
    public static SkirmishPosition faceUp(SkirmishPosition state, Piece piece, Piece.Loyalty loyalty) {
        return state.withSeats(
                        state.seats().map(seat -> seat.with(seat.faceDown().without(piece.id()))))
                .withPieces(state.pieces().with(piece.with(loyalty)));
    }

    public static SkirmishPosition faceDown(SkirmishPosition state, Piece piece, int seat) {
        return changed(
                faceUp(state, piece, Piece.Loyalty.UNKNOWN),
                seat,
                was -> was.with(was.faceDown().plus(piece.id())));
    }

    /** A face-down leader who is not on the Captain's list counts as promoted, so that no seat is misled about who he can be. */
    public static SkirmishPosition leading(SkirmishPosition before, Piece piece, int seat, boolean revealed) {
        Piece former = before.leader(required(before, seat));
        SkirmishPosition state = before;
        if (former != null) {
            state = former.isRevealed()
                    ? faceUp(state, former, new Piece.Loyalty(Standing.CREW, seat))
                    : faceDown(state, former, seat);
        }
        if (revealed) {
            return faceUp(state, piece, new Piece.Loyalty(Standing.LEADER, seat));
        }
        boolean listed = state.seats().exists(any -> any.memory().suspects().contains(piece.id()));
        return changed(
                faceUp(state, piece, Piece.Loyalty.UNKNOWN),
                seat,
                was -> was.with(
                        listed
                                ? was.faceDown().withLeader(piece.id())
                                : was.faceDown().promoting(piece.id())));
    }

    public static SkirmishPosition holding(SkirmishPosition state, int seat, Vector<Card> cards) {
        SkirmishPosition forgotten = state.withSeats(state.seats()
                .map(other -> other.with(
                        other.memory().withCards(other.memory().cards().reject(glimpse -> glimpse.holder() == seat)))));
        return changed(forgotten, seat, was -> was.with(cards.foldLeft(Seat.Hand.EMPTY, Seat.Hand::plus)));
    }

    /** Nobody has done anything in a round that is still to come. */
    public static SkirmishPosition inRound(SkirmishPosition before, int round) {
        SkirmishPosition state =
                before.round() == 0 ? turnOf(before, before.clock().blackSpot()) : before;
        int was = state.round();
        IntUnaryOperator shifted = when -> when == was ? round : Math.min(when, Math.max(0, round - 1));
        Clock clock = state.clock();
        state = state.with(new Clock(
                        round, clock.blackSpot(), clock.active(), clock.phase(), clock.attacked(), clock.dug()))
                .withBatteries(state.batteries()
                        .map(gun -> gun.used(shifted.applyAsInt(gun.usedIn()), gun.charge(), gun.work())))
                .withPieces(Muster.of(state.pieces().all().map(piece -> {
                    int acted = shifted.applyAsInt(piece.activity().actedIn());
                    Piece rolled =
                            piece.rolled(shifted.applyAsInt(piece.activity().rolledIn()));
                    return Objects.equals(piece.activity().shotIn(), was) ? rolled.shot(round) : rolled.acted(acted);
                })));
        if (!state.isHunt()) {
            return state;
        }
        Hunt.RowingBoat boat = state.hunt().boat();
        return state.with(
                state.hunt().with(boat.rowedTo(boat.at(), boat.heading(), shifted.applyAsInt(boat.rowedIn()))));
    }

    public static SkirmishPosition turnOf(SkirmishPosition state, int seat) {
        int first = state.playingFrom(state.clock().blackSpot());
        List<Pending> agenda = List.<Pending>of(new Question.Turn(required(state, seat)), new Chore.TurnEnd(seat))
                .appendAll(state.clockwiseFrom(seat)
                        .drop(1)
                        .takeWhile(next -> next != first)
                        .map(Chore.TurnStart::new))
                .appendAll(List.of(new Chore.RoundEnd(), new Chore.NewRound()));
        return state.with(state.clock()
                        .dealt(Math.max(1, state.round()), state.clock().blackSpot())
                        .turnOf(seat))
                .withAgenda(agenda);
    }

    private static SkirmishPosition changed(SkirmishPosition state, int seat, UnaryOperator<Seat> change) {
        return state.withSeats(state.seats().update(required(state, seat), change));
    }

    private static int required(SkirmishPosition state, int seat) {
        if (seat < 0 || seat >= state.seats().size()) {
            throw new RefusedException(new Refusals.NotPlaying(seat));
        }
        return seat;
    }

    /** Those in the boat take their seats, and each new death is dealt with by the rules. */
    public static SkirmishPosition followThrough(SkirmishPosition before, SkirmishPosition after) {
        boolean reseated = after.isHunt()
                && (!after.hunt().boat().at().equals(before.hunt().boat().at())
                        || !Boating.passengers(after)
                                .map(Piece::at)
                                .equals(Boating.passengers(before).map(Piece::at)));
        SkirmishPosition state = reseated ? Boating.seated(after) : after;
        Vector<Piece> slain = before.living(piece -> !after.piece(piece.id()).isAlive());
        if (slain.isEmpty() || state.result() != null) {
            return state;
        }
        boolean blanks = state.seats()
                .exists(seat -> seat.faceDown().unseen() > 0 || seat.faceDown().leader() == Seat.FaceDown.UNSEEN);
        for (Piece piece : slain.find(dead -> blanks && dead.standing() == Standing.UNKNOWN)) {
            throw new BadInputException(
                    piece.name() + " cannot be killed from what is public, since that would show whose he is");
        }
        var play = new Play(state, Umpire.silent(Dice.given()));
        slain.forEach(piece -> play.put(play.piece(piece.id()).with(piece.wound())));
        try {
            slain.forEach(piece -> Casualties.suffer(play, piece.id(), Wound.DEAD, Game.NOBODY));
            return SkirmishReferee.begin(play.state(), Umpire.silent(Dice.given()));
        } catch (DiceWantedException e) {
            throw new BadInputException("That death would end the step under way; make it once the step is over", e);
        }
    }
}
