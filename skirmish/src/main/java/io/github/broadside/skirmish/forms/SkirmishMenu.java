package io.github.broadside.skirmish.forms;

import io.github.broadside.core.Menu;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Allot;
import io.github.broadside.skirmish.SkirmishAction.GoFirst;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishAction.Promote;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.SkirmishReferee;
import io.github.broadside.skirmish.rules.fighting.GeneralMelee;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.FirstTurn;
import io.github.broadside.skirmish.state.Question.Fray;
import io.github.broadside.skirmish.state.Question.Henchmen;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Question.Posting;
import io.github.broadside.skirmish.state.Question.Promoting;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Question.TellingOff;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Question.Window;
import io.github.broadside.skirmish.state.Question.YesOrNo;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Good answers to each question, with a modest one first. */
public final class SkirmishMenu {

    private static final Menu<SkirmishAction> PASS = Menu.of(new Pass());

    private SkirmishMenu() {}

    public static Menu<SkirmishAction> of(SkirmishPosition state) {
        Question asked = state.asked();
        if (asked == null) {
            return Menu.empty();
        }
        int seat = asked.seat();
        if (asked instanceof Turn) {
            return new TurnMenu(state, seat).menu();
        } else if (asked instanceof Window) {
            return PASS.and(cards(state, seat));
        } else if (asked instanceof Moving move) {
            return new MoveMenu(state, move, move.first(state)).menu();
        } else if (asked instanceof FirstTurn) {
            return Menu.<SkirmishAction>of(new GoFirst()).and(PASS);
        } else if (asked instanceof Henchmen) {
            return reveals(state, state.seat(seat).faceDown().pirates());
        } else if (asked instanceof Posting) {
            return OrdersMenu.guards(state, seat);
        } else if (asked instanceof TellingOff telling) {
            return (telling.mayStop() ? PASS : Menu.<SkirmishAction>empty())
                    .and(OrdersMenu.parties(state, telling))
                    .and(offer(
                            state,
                            state.seats().size(),
                            other -> new Allot(state.seat(other).name())));
        } else if (asked instanceof RevealChance chance) {
            return PASS.and(reveals(state, Reveals.eligible(state, chance)));
        } else if (asked instanceof Fray fray) {
            return PASS.and(Menu.ofAll(GeneralMelee.attacks(state, fray)));
        } else if (asked instanceof Promoting) {
            return Menu.ofAll(state.piratesOf(seat).map(piece -> new Promote(piece.name())));
        }
        return PASS.and(((YesOrNo) asked).yes());
    }

    /** Slots whose candidates may be missing or illegal. */
    static Menu<SkirmishAction> offer(
            SkirmishPosition state, int slots, IntFunction<@Nullable SkirmishAction> candidate) {
        return Menu.lazy(slots, slot -> ifLegal(state, candidate.apply(slot)));
    }

    static @Nullable SkirmishAction ifLegal(SkirmishPosition state, @Nullable SkirmishAction action) {
        return action != null && SkirmishReferee.check(state, action) == null ? action : null;
    }

    static Menu<SkirmishAction> reveals(SkirmishPosition state, Vector<Integer> figures) {
        return Menu.lazy(
                figures.size(),
                slot -> new Reveal(state.piece(figures.get(slot)).name()));
    }

    static Menu<SkirmishAction> cards(SkirmishPosition state, int seat) {
        Menu<SkirmishAction> menu = Menu.empty();
        Card previous = null;
        Seq<Card> hand = state.handOf(seat);
        for (int place = 0; place < hand.size(); place++) {
            Card card = hand.get(place);
            if (card.equals(previous)) {
                continue;
            }
            Seq<Aim> aims = card.aims(state, seat);
            menu = menu.and(Menu.<SkirmishAction>lazy(
                            aims.size(),
                            slot -> card.check(state, seat, aims.get(slot)).isEmpty()
                                    ? new PlayCard(card.id(), aims.get(slot))
                                    : null)
                    .alikeFor(2));
            previous = card;
        }
        return menu;
    }
}
