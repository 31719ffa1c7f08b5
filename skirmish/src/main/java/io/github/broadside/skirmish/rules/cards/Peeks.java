package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.dice.Draw;
import io.github.broadside.skirmish.CardEvent.Shown;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.loyalty.Blanks;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Pile;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Views;
import io.vavr.collection.Vector;

/** Looking at one face-down card, picked blind from those that the looker has not yet seen, if there are any. */
public final class Peeks {

    private Peeks() {}

    /** Whether a pile has a card that is not face up. */
    static boolean hasFaceDown(SkirmishPosition state, int holder, Pile pile) {
        Seat seat = state.seat(holder);
        return switch (pile) {
            case PIRATE -> seat.faceDown().count() > 0;
            case LEADER -> seat.faceDown().leader() != Seat.FaceDown.NONE;
            case HAND -> seat.hand().size() > seat.hand().shown().size();
            case MAP -> state.hunt().map().seenBy().size() < state.seats().size();
        };
    }

    /** Whether a pile has a card that the looker has not seen. */
    public static boolean hasUnseen(SkirmishPosition state, int looker, int holder, Pile pile) {
        Seat seen = Views.seatAsSeenBy(state, holder, looker);
        return switch (pile) {
            case PIRATE -> seen.faceDown().unseen() > 0;
            case LEADER -> seen.faceDown().leader() == Seat.FaceDown.UNSEEN;
            case HAND -> seen.hand().unseen() > 0;
            case MAP -> !state.hunt().map().seenBy().contains(looker);
        };
    }

    /** Looks at a card, remembers it, and gives its name. */
    public static String look(Play play, int looker, int holder, Pile pile) {
        return switch (pile) {
            case PIRATE -> remember(play, looker, pickPirate(play, looker, holder));
            case LEADER -> {
                Blanks.leaderOf(play, holder);
                yield remember(play, looker, play.seat(holder).faceDown().leader());
            }
            case HAND -> lookInHand(play, looker, holder);
            case MAP -> {
                Site site = Blanks.map(play);
                play.set(play.hunt().with(play.hunt().map().alsoSeenBy(looker)));
                yield site.title();
            }
        };
    }

    private static int pickPirate(Play play, int looker, int holder) {
        Seat.FaceDown cards = play.seat(holder).faceDown();
        if (cards.unseen() > 0) {
            return Blanks.pirateOf(play, holder);
        }
        Vector<Integer> unseen =
                cards.pirates().removeAll(play.seat(looker).memory().pirates());
        Vector<Piece> pile = play.state().pieces(unseen.isEmpty() ? cards.pirates() : unseen);
        return play.draw(Draw.from("face-down pirates", pile, Piece::name).by(looker))
                .id();
    }

    private static String remember(Play play, int looker, int id) {
        play.set(looker, play.seat(looker).memory().plus(id));
        return play.piece(id).name();
    }

    private static String lookInHand(Play play, int looker, int holder) {
        Vector<Card> known =
                Views.seatAsSeenBy(play.state(), holder, looker).hand().cards();
        Seat.Hand hand = play.seat(holder).hand();
        boolean seenAll = known.size() == hand.size();
        Vector<Card> pile = (seenAll ? hand.shown() : known).foldLeft(hand.cards(), Vector::remove);
        Card card = hand.unseen() > 0
                ? PlayDeck.fillBlank(play, holder)
                : play.draw(Draw.from("hand", pile, Card::id).by(looker));
        Vector<Card> earlier = seenAll ? known.remove(card) : known;
        Seat.Memory memory = play.seat(looker).memory();
        Vector<Seat.Glimpse> glimpses = memory.cards()
                .filter(glimpse -> glimpse.holder() != holder)
                .appendAll(earlier.append(card).map(each -> new Seat.Glimpse(holder, each)));
        play.set(looker, memory.withCards(glimpses));
        return card.title();
    }

    /** Turns up the card that the looker saw last. */
    public static void show(Play play, int looker, int holder, Pile pile) {
        Seat.Memory memory = play.seat(looker).memory();
        if (pile == Pile.MAP) {
            Spadework.showMap(play, looker);
        } else if (pile == Pile.HAND) {
            Card card = memory.cards().last().card();
            play.changeHand(holder, hand -> hand.showing(card));
            play.tell(new Shown(play.nameOf(looker), play.nameOf(holder) + " holds " + card.title()));
        } else {
            Loyalties.turnUp(play, memory.pirates().last());
        }
    }
}
