package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.CardEvent.CardPlayed;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishRefusal.NotHeld;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Playing a card from a hand. */
public final class CardPlays {
    private CardPlays() {}

    public static @Nullable Refusal check(SkirmishPosition state, int seat, PlayCard action) {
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
    static void resolve(Play play, int seat, Card card, Aim aim) {
        play.set(play.hunt().with(play.hunt().piles().plus(card)));
        play.tell(new CardPlayed(play.nameOf(seat), card.id(), card.title(), aim, card.phrase(play.state(), aim)));
        card.play(new CardStage(play, seat, card), aim);
    }
}
