package io.github.broadside.skirmish.forms;

import static io.github.broadside.skirmish.forms.Slots.AIM;
import static io.github.broadside.skirmish.forms.Slots.CARD;
import static io.github.broadside.skirmish.forms.Slots.PLACE;

import io.github.broadside.core.form.Forms;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;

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

    /** Other forms, and then this one. */
    static Forms<SkirmishState, SkirmishAction> after(Forms<SkirmishState, SkirmishAction> others) {
        var card = CARD.trying((state, in) -> Aims.hand(state));
        var word = AIM.asking(in -> question(in.get(CARD))).offering(Aims::words);
        var place = PLACE.asking("Toward where?").offering(Aims::places).free(Aims::anyPlace);
        return others.form(
                PlayCard.class,
                in -> new PlayCard(in.get(CARD), new Aim(in.all(AIM), in.find(PLACE))),
                form -> form.cue("Play a card", "play")
                        .then(card, PlayCard::card)
                        .maybe(
                                play -> Option.when(play.aim().words().nonEmpty(), play.aim()),
                                on -> on.word("on").some(word, Aim::words, ",", "at"))
                        .maybe(play -> play.aim().place(), at -> at.word("at").then(place, same -> same))
                        .when(state -> state.moment().isDefined()));
    }

    private static String question(String card) {
        return Names.find(card, QUESTIONS, Tuple2::_1).fold(() -> "What is it played on?", Tuple2::_2);
    }
}
