package io.github.broadside.skirmish.state;

import io.github.broadside.skirmish.cards.Card;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import java.util.Comparator;

/** What a seat sees. */
public final class Views {
    private Views() {}

    public static SkirmishPosition view(SkirmishPosition state, int viewer) {
        if (!state.isHunt()) {
            return state;
        }
        Hunt hunt = state.hunt();
        SkirmishPosition seen =
                state.withSeats(Array.tabulate(state.seats().size(), seat -> seatAsSeenBy(state, seat, viewer)));
        return Lists.holds(hunt.map().seenBy(), viewer) ? seen : withoutMap(seen);
    }

    /** What someone sees who holds no cards and has looked at none. */
    public static SkirmishPosition publicView(SkirmishPosition state) {
        if (!state.isHunt()) {
            return state;
        }
        SkirmishPosition seen = state.withSeats(
                Array.tabulate(state.seats().size(), seat -> remembered(state, seat, Seat.Memory.BLANK)));
        return state.hunt().map().seenBy().size() == state.seats().size() ? seen : withoutMap(seen);
    }

    private static SkirmishPosition withoutMap(SkirmishPosition state) {
        return state.with(state.hunt().with(state.hunt().map().showing(null)));
    }

    public static Seat seatAsSeenBy(SkirmishPosition state, int holder, int viewer) {
        return holder == viewer
                ? state.seat(holder)
                : remembered(state, holder, state.seat(viewer).memory());
    }

    /** Another seat's cards are only counted, apart from those that the viewer has seen, and its memory is blank. */
    private static Seat remembered(SkirmishPosition state, int holder, Seat.Memory memory) {
        Seat seat = state.seat(holder);
        return new Seat(
                seat.name(),
                seat.out(),
                known(seat.faceDown(), memory),
                known(seat.hand(), holder, memory),
                Seat.Memory.BLANK,
                seat.attacked());
    }

    private static Seat.FaceDown known(Seat.FaceDown cards, Seat.Memory memory) {
        Vector<Integer> pirates = memory.pirates().isEmpty()
                ? Vector.empty()
                : Lists.filtered(cards.pirates(), id -> Lists.holds(memory.pirates(), id));
        boolean leaderKnown = cards.leader() == Seat.FaceDown.NONE || Lists.holds(memory.pirates(), cards.leader());
        return new Seat.FaceDown(
                leaderKnown ? cards.leader() : Seat.FaceDown.UNSEEN,
                pirates,
                cards.count() - pirates.size(),
                cards.promoted());
    }

    /** A card that was both glimpsed and shown may be one and the same, so it counts once. */
    private static Seat.Hand known(Seat.Hand hand, int holder, Seat.Memory memory) {
        if (memory.cards().isEmpty() && hand.shown().isEmpty()) {
            return new Seat.Hand(Vector.empty(), hand.size(), hand.shown());
        }
        Vector<Card> glimpsed = Lists.filtered(memory.cards(), glimpse -> glimpse.holder() == holder)
                .map(Seat.Glimpse::card);
        Vector<Card> cards = Lists.sorted(
                hand.shown().foldLeft(glimpsed, Vector::remove).appendAll(hand.shown()),
                Comparator.comparing(Card::id));
        return new Seat.Hand(cards, hand.size() - cards.size(), hand.shown());
    }
}
