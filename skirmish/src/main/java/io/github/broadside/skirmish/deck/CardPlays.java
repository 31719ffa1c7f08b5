package io.github.broadside.skirmish.deck;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.CardEvent.CardPlayed;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishRefusal.NotHeld;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.secrets.PlayDeck;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Playing a card from a hand. */
public final class CardPlays {
    private CardPlays() {}

    public static Menu<SkirmishAction> menu(Position state, int seat) {
        Menu<SkirmishAction> menu = Menu.empty();
        Card previous = null;
        Seq<Card> hand = state.handOf(seat);
        for (int place = 0; place < hand.size(); place++) {
            Card card = hand.get(place);
            if (card.equals(previous)) {
                continue;
            }
            Seq<Aim> aims = card.aims(state, seat);
            menu = menu.and(Menu.lazy(
                    aims.size(),
                    slot -> card.check(state, seat, aims.get(slot)).isEmpty()
                            ? new PlayCard(card.id(), aims.get(slot))
                            : null));
            previous = card;
        }
        return menu;
    }

    public static @Nullable Refusal check(Position state, int seat, PlayCard action) {
        Option<Card> card = Names.find(action.card(), state.handOf(seat), Card::id);
        return card.isEmpty()
                ? new NotHeld(action.card())
                : card.get().check(state, seat, action.aim()).getOrNull();
    }

    public static void play(Play play, int seat, PlayCard action) {
        Card card =
                Names.find(action.card(), play.state().handOf(seat), Card::id).get();
        PlayDeck.remove(play, seat, card);
        resolve(play, seat, card, action.aim());
    }

    /** Lays a card face up and carries it out. */
    public static void resolve(Play play, int seat, Card card, Aim aim) {
        PlayDeck.discard(play, card);
        play.tell(new CardPlayed(play.nameOf(seat), card.id(), card.title(), aim, card.phrase(play.state(), aim)));
        card.play(new CardStage(play, seat, card), aim);
    }
}
