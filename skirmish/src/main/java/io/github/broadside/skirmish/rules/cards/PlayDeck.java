package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.dice.Draw;
import io.github.broadside.skirmish.CardEvent.Reshuffled;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.loyalty.Blanks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** The play deck. It is never shuffled: it is whatever is not face up or in a hand, and a card is drawn when wanted. */
public final class PlayDeck {
    private PlayDeck() {}

    /** Every card of the game. */
    public static Seq<Card> whole(SkirmishPosition state) {
        Seq<Card> deck = state.rules().deck().cards();
        return state.rules().cannibals() ? deck.append(Cards.CANNIBALS) : deck;
    }

    /** Whether a card is played as it is drawn, and so is never in a hand. */
    public static boolean isNeverHeld(Card card) {
        return card.equals(Cards.PARROT);
    }

    /** The cards that this state does not place: the deck and, in a view, the unseen cards of the hands. */
    private static Vector<Card> unplaced(SkirmishPosition state) {
        Seq<Card> deck = whole(state);
        var cards = new ArrayList<Card>(deck.size());
        for (int place = 0; place < deck.size(); place++) {
            cards.add(deck.get(place));
        }
        takeOut(cards, state.hunt().piles().discards());
        takeOut(cards, state.hunt().piles().gone());
        for (int seat = 0; seat < state.seats().size(); seat++) {
            takeOut(cards, state.seat(seat).hand().cards());
        }
        return Vector.ofAll(cards);
    }

    private static void takeOut(List<Card> cards, Vector<Card> placed) {
        for (int place = 0; place < placed.size(); place++) {
            cards.remove(placed.get(place));
        }
    }

    /** Whether, for all that is public, a face-down card may be one of some. If the deck cannot account for one, it may be any. */
    static boolean mayBeFaceDown(SkirmishPosition state, Predicate<Card> some) {
        Seq<Card> deck = state.rules().deck().cards();
        Hunt.Piles piles = state.hunt().piles();
        if (state.rules().cannibals()
                && some.test(Cards.CANNIBALS)
                && !piles.discards().contains(Cards.CANNIBALS)) {
            return true;
        }
        for (DeckList.Entry entry : DeckList.of(state.rules()).entries()) {
            if (some.test(entry.card()) && entry.copies() > faceUp(state, entry.card())) {
                return true;
            }
        }
        return deck.size() <= piles.discards().size() + piles.gone().size()
                && !state.rules().cannibals();
    }

    private static int faceUp(SkirmishPosition state, Card card) {
        Hunt.Piles piles = state.hunt().piles();
        int copies = copies(piles.discards(), card) + copies(piles.gone(), card);
        for (int seat = 0; seat < state.seats().size(); seat++) {
            copies += copies(state.seat(seat).hand().shown(), card);
        }
        return copies;
    }

    private static int copies(Vector<Card> pile, Card card) {
        int copies = 0;
        for (int place = 0; place < pile.size(); place++) {
            copies += pile.get(place).equals(card) ? 1 : 0;
        }
        return copies;
    }

    private static int unseenInHands(SkirmishPosition state) {
        return state.seats().foldLeft(0, (sum, seat) -> sum + seat.hand().unseen());
    }

    /** Makes one of a seat's unseen play cards known. Nobody ever holds the Parrot. */
    public static Card fillBlank(Play play, int seat) {
        Card card = play.draw(Draw.from("unseen cards", unplaced(play.state()).removeAll(Cards.PARROT), Card::id));
        play.changeHand(seat, cards -> cards.filled(card));
        return card;
    }

    /** A seat draws a card. The Parrot is played at once. */
    public static void draw(Play play, int seat) {
        Vector<Card> pile = unplaced(play.state());
        int unseen = unseenInHands(play.state());
        if (pile.size() == unseen && hasDiscards(play.state())) {
            reshuffle(play, other -> !play.state().isPlaying(other));
            pile = unplaced(play.state());
            unseen = unseenInHands(play.state());
        }
        if (pile.size() == unseen) {
            return;
        }
        if (unseen > 0) {
            // In a view the Parrot is surely in the deck, while any other card may be in a hand.
            boolean parrot = Blanks.drawIsOneOf(play, pile.count(Cards.PARROT::equals), pile.size() - unseen);
            pile = pile.filter(card -> card.equals(Cards.PARROT) == parrot);
        }
        take(play, seat, pile);
    }

    /** A seat draws its opening card. A Parrot would be put back, so it is left out. */
    public static void drawOpeningCard(Play play, int seat) {
        Vector<Card> pile = unplaced(play.state()).removeAll(Cards.PARROT);
        if (pile.size() > unseenInHands(play.state())) {
            take(play, seat, pile);
        }
    }

    private static void take(Play play, int seat, Vector<Card> pile) {
        Card card = play.draw(Draw.from("play deck", pile, Card::id).by(seat));
        if (card.equals(Cards.PARROT)) {
            CardPlays.resolve(play, seat, card, Aim.NONE);
        } else {
            play.changeHand(seat, cards -> cards.plus(card));
            play.tellSecret(seat, "draws a card", card.title());
        }
    }

    /** Takes a card from a hand. Whoever knew that the seat held one no longer does. */
    public static void remove(Play play, int holder, Card card) {
        play.changeHand(holder, cards -> cards.without(card));
        var glimpse = new Seat.Glimpse(holder, card);
        for (int seat = 0; seat < play.state().seats().size(); seat++) {
            Seat.Memory memory = play.seat(seat).memory();
            if (Lists.holds(memory.cards(), glimpse)) {
                play.set(seat, memory.withCards(memory.cards().remove(glimpse)));
            }
        }
    }

    /** The hand of a seat that is out lies face down with the discards. */
    private static boolean hasDiscards(SkirmishPosition state) {
        return !state.hunt().piles().discards().isEmpty()
                || state.seats().exists(seat -> seat.out() && seat.hand().size() > 0);
    }

    /** Puts the discards, and the hands of some seats, back into the deck. */
    public static void reshuffle(Play play, IntPredicate losesHand) {
        for (int number = 0; number < play.state().seats().size(); number++) {
            Seat seat = play.seat(number);
            Vector<Seat.Glimpse> stillHeld = seat.memory().cards().filter(glimpse -> !losesHand.test(glimpse.holder()));
            Seat.Hand hand = losesHand.test(number) ? Seat.Hand.EMPTY : seat.hand();
            play.set(number, seat.with(hand).with(seat.memory().withCards(stillHeld)));
        }
        play.set(play.hunt()
                .with(new Hunt.Piles(Vector.empty(), play.hunt().piles().gone())));
        play.tell(new Reshuffled());
    }
}
