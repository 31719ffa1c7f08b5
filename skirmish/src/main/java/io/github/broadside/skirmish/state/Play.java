package io.github.broadside.skirmish.state;

import io.github.broadside.core.Event;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.turn.Pending;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;

/** One action being carried out: the position so far, and the umpire. It never outlives the action. */
public final class Play {
    private final Umpire umpire;
    private Position state;

    public Play(Position state, Umpire umpire) {
        this.state = state;
        this.umpire = umpire;
    }

    public Position state() {
        return state;
    }

    public Dice dice() {
        return umpire;
    }

    public void tell(Event event) {
        umpire.tell(event);
    }

    public Piece piece(int id) {
        return state.piece(id);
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

    public void set(Position next) {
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

    public void put(Piece piece) {
        state = state.withPieces(state.pieces().with(piece));
    }

    /** Changes some figures as they now are, with one copy of the list. */
    public void change(Vector<Piece> which, UnaryOperator<Piece> change) {
        if (!which.isEmpty()) {
            state = state.withPieces(state.pieces().with(which, change));
        }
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
}
