package io.github.broadside.skirmish.forms;

import static io.github.broadside.skirmish.forms.Slots.AIM;
import static io.github.broadside.skirmish.forms.Slots.CARD;
import static io.github.broadside.skirmish.forms.Slots.PLACE;

import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** How a card is played: {@code play rum on Ned, group}. All are written alike, but each asks in its own words. */
final class CardForms {
    private static final Map<String, String> QUESTIONS = LinkedHashMap.of(
                    "aaah-jim-lad", "What do you look at?",
                    "rum", "Who gets the rum?",
                    "trap", "Who falls into the trap?",
                    "abandon-task", "Who is called on to follow?",
                    "marooned-pirate", "Where is he found?",
                    "them-that-dies", "Who is cut down?",
                    "when-eight-bells-toll", "Who of yours shows himself, to keep off the grog?",
                    "barrel-of-fun", "Who rolls the barrel?",
                    "black-spot", "Who gets the Black Spot?",
                    "shiver-me-timbers", "Who is called on to change sides?")
            .put("cannibals", "Whose group do they fall on?");

    private CardForms() {}

    /** Other forms, then one for any card, and then one for each that has a question. */
    static Forms<SkirmishState, SkirmishAction> after(Forms<SkirmishState, SkirmishAction> others) {
        var forms = with(others, id -> !QUESTIONS.keySet().exists(known -> Names.same(known, id)), AIM);
        return QUESTIONS.foldLeft(
                forms, (soFar, card) -> with(soFar, id -> Names.same(card._1(), id), AIM.asking(card._2())));
    }

    private static Forms<SkirmishState, SkirmishAction> with(
            Forms<SkirmishState, SkirmishAction> forms, Predicate<String> cards, Slot<SkirmishState, String> aim) {
        Predicate<Filled> chosen = in -> cards.test(in.get(CARD));
        var card = CARD.trying((state, in) -> Aims.hand(state).filter(cards));
        var word = aim.offering((state, in) -> chosen.test(in) ? Aims.words(state, in) : Vector.empty());
        var place = PLACE.asking("Toward where?")
                .offering((state, in) -> chosen.test(in) ? Aims.places(state, in) : Vector.empty())
                .free((state, in) -> chosen.test(in) ? Aims.anyPlace(state, in) : Option.none());
        return forms.form(
                PlayCard.class,
                in -> new PlayCard(in.get(CARD), new Aim(in.all(AIM), in.find(PLACE))),
                form -> form.cue("Play a card", "play")
                        .then(card, PlayCard::card)
                        .maybe(
                                play -> Option.when(play.aim().words().nonEmpty(), play.aim()),
                                on -> on.word("on").some(word, Aim::words, ",", "at"))
                        .maybe(play -> play.aim().place(), at -> at.word("at").then(place, same -> same))
                        .onlyFor(play -> cards.test(play.card()))
                        .when(state -> state.moment().isDefined()));
    }
}
