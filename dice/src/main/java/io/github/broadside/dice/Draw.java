package io.github.broadside.dice;

import io.vavr.collection.IndexedSeq;
import io.vavr.collection.Vector;
import java.util.function.Function;

/**
 * A card taken from its pile at the moment of drawing, so that no shuffled order exists to leak. A draw is secret unless
 * it says who sees it.
 *
 * <pre>{@code
 * Card card = dice.draw(Draw.from("play deck", deck, Card::name).by(seat));
 * }</pre>
 *
 * @param <T> the cards; equal ones count as one case in the odds
 */
public final class Draw<T> implements Request {
    private final String pile;
    private final IndexedSeq<T> cards;
    private final Function<? super T, String> naming;
    private final int seat;
    private final boolean faceUp;

    private Draw(String pile, IndexedSeq<T> cards, Function<? super T, String> naming, int seat, boolean faceUp) {
        this.pile = pile;
        this.cards = cards;
        this.naming = naming;
        this.seat = seat;
        this.faceUp = faceUp;
    }

    /** A draw from a pile, which must not be empty. Cards that differ need names that differ. */
    public static <T> Draw<T> from(String pile, Iterable<T> cards, Function<? super T, String> naming) {
        IndexedSeq<T> inPile = cards instanceof IndexedSeq<T> indexed ? indexed : Vector.ofAll(cards);
        if (inPile.isEmpty()) {
            throw new IllegalArgumentException("There is nothing to draw from the " + pile);
        }
        return new Draw<>(pile, inPile, naming, NOBODY, false);
    }

    /** Says which seat draws the card, and sees it. */
    public Draw<T> by(int drawer) {
        return new Draw<>(pile, cards, naming, drawer, faceUp);
    }

    /** Shows the card to everyone. */
    public Draw<T> faceUp() {
        return new Draw<>(pile, cards, naming, seat, true);
    }

    /** The pile's name. */
    public String pile() {
        return pile;
    }

    /** The cards in the pile. */
    public IndexedSeq<T> cards() {
        return cards;
    }

    /** The name of the card at a place in the pile. */
    public String nameAt(int place) {
        return naming.apply(cards.get(place));
    }

    @Override
    public int seat() {
        return seat;
    }

    /** Whether everyone sees the card. */
    public boolean isFaceUp() {
        return faceUp;
    }

    @Override
    public String toString() {
        return "a draw from the " + pile;
    }
}
