package io.github.broadside.skirmish.rules.play;

import io.github.broadside.core.Event;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.HuntEvent.Secret;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishEvent.Ended;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Pending;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Window;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Views;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/** One action being carried out: the position so far, and the umpire. It never outlives the action. */
public final class Play {
    private final Umpire umpire;
    private SkirmishPosition state;

    public Play(SkirmishPosition state, Umpire umpire) {
        this.state = state;
        this.umpire = umpire;
    }

    public SkirmishPosition state() {
        return state;
    }

    public Dice dice() {
        return umpire;
    }

    public <T> T roll(Roll<T> roll) {
        return umpire.roll(roll);
    }

    /** Whether a seat's D6, thrown for a figure, shows this face or more. */
    public boolean throwFor(int face, String purpose, int seat, String figure) {
        return roll(Roll.d6(purpose).by(seat, figure).atLeast(face));
    }

    public <T> T draw(Draw<T> draw) {
        return umpire.draw(draw);
    }

    public void tell(Event event) {
        umpire.tell(event);
    }

    /** Everyone hears of the deed, but only this seat of what it saw. */
    public void tellSecret(int seat, String deed, String seen) {
        tell(new Secret(seat, nameOf(seat), deed, Option.some(seen)));
    }

    public Piece piece(int id) {
        return state.piece(id);
    }

    public Piece named(String name) {
        return state.named(name);
    }

    public Seat seat(int seat) {
        return state.seat(seat);
    }

    public String nameOf(int seat) {
        return state.seat(seat).name();
    }

    public Hunt hunt() {
        return state.hunt();
    }

    public void set(SkirmishPosition next) {
        state = next;
    }

    public void set(Hunt hunt) {
        state = state.with(hunt);
    }

    public void set(Clock clock) {
        state = state.with(clock);
    }

    public void set(int number, Seat seat) {
        state = state.withSeats(state.seats().update(number, seat));
    }

    public void set(int number, Seat.Memory memory) {
        set(number, seat(number).with(memory));
    }

    public void changeFaceDown(int number, UnaryOperator<Seat.FaceDown> change) {
        set(number, seat(number).with(change.apply(seat(number).faceDown())));
    }

    public void changeHand(int number, UnaryOperator<Seat.Hand> change) {
        set(number, seat(number).with(change.apply(seat(number).hand())));
    }

    public void put(Piece piece) {
        state = state.withPieces(state.pieces().with(piece));
    }

    /** Changes some figures as they now are, with one copy of the list. */
    public void change(Vector<Piece> which, UnaryOperator<Piece> change) {
        if (!which.isEmpty()) {
            state = state.withPieces(state.pieces().with(which, change));
        }
    }

    /** Stands figures on the free spots nearest a point. */
    public void gather(Seq<Piece> figures, Place place, Point near) {
        state = Footing.gathered(state, figures, place, near);
    }

    /** Puts things at the head of the agenda, to be done in this order. */
    public void next(Pending... things) {
        List<Pending> agenda = state.agenda();
        for (int i = things.length - 1; i >= 0; i--) {
            agenda = agenda.prepend(things[i]);
        }
        state = state.withAgenda(agenda);
    }

    /** Puts things at the head of the agenda, to be done in this order. */
    public void next(Seq<? extends Pending> things) {
        state = state.withAgenda(state.agenda().prependAll(things));
    }

    /** Takes the head off the agenda. */
    public Pending pop() {
        Pending head = state.agenda().head();
        state = state.withAgenda(state.agenda().tail());
        return head;
    }

    /** In a treasure hunt, gives every seat a chance to play cards before whatever heads the agenda. */
    public void openWindow(Moment moment) {
        if (state.isHunt()) {
            next(new Window(moment, state.activeSeat()));
        }
    }

    /** Ends the game. */
    public void end(Result result) {
        tell(new Ended(result.winners().headOption().map(this::nameOf), result.reason()));
        state = state.ended(result);
    }

    /** Ends the game if a seat has met a caller's own way to win, and says whether one has. */
    public boolean endIfClaimed() {
        if (!SkirmishParts.VICTORY.isChangedBy(state.rules())) {
            return false;
        }
        Option<Result> claimed = state.rules()
                .victory(SkirmishParts.VICTORY, Views.publicView(state), state.sides(), state::isPlaying, umpire);
        claimed.forEach(result -> state = state.ended(result));
        return claimed.isDefined();
    }
}
