package io.github.broadside.examples.print;

import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.print.PaperCard.Pile;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.cards.Card;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The play deck, and the Black Spot deck that says who goes first. */
final class PlayCards {
    /** More would need type too small to read. */
    private static final int MOST_LETTERS = 800;

    private PlayCards() {}

    static Vector<PaperCard> playDeck(SkirmishRules rules) {
        return rules.deck()
                .cards()
                .toVector()
                .appendAll(Option.when(rules.cannibals(), () -> Skirmish.card("cannibals")))
                .map(card -> new PaperCard(Pile.PLAY_DECK, face(card, rules)));
    }

    private static Html face(Card card, SkirmishRules rules) {
        Option<SmallPrint> small = SmallPrint.of(card, rules);
        int letters = card.title().length() + card.about().length();
        if (letters > MOST_LETTERS) {
            throw new BadInputException("The card " + Names.show(card.id()) + " has " + letters
                    + " letters in its title and text, and a printed one holds " + MOST_LETTERS);
        }
        letters += small.map(print -> print.ruling().length()).getOrElse(0);
        return Html.of(
                "<p class=\"rank\">%s</p>%s%s<div class=\"words\" style=\"font-size:%spt\"><p class=\"text\">%s</p><p class=\"ruling\">%s</p></div><p class=\"foot\">%s</p>",
                small.map(SmallPrint::when).getOrElse("A card of your own"),
                PaperCard.title(Wording.capital(card.title().replaceFirst("^an? ", ""))),
                PaperCard.emblem(small.map(SmallPrint::emblem).getOrElse("anchor")),
                Math.min(9.5, 9.5 * Math.sqrt(300.0 / letters)),
                card.about(),
                small.map(SmallPrint::ruling).getOrElse(""),
                card.isPlayedOnce()
                        ? "Play deck · once played, it leaves the game"
                        : "Play deck · once played, discard it");
    }

    static Vector<PaperCard> blackSpotDeck(int seats) {
        Html spot = turnCard(
                "The Black Spot",
                "spot",
                "At the first deal, you are the Captain.",
                "In each round after it, play first, or hand this to the player on your left, who then must.");
        Html clean = turnCard(
                "A Clean Hand",
                "no-spot",
                "The Black Spot is with somebody else.",
                "Play goes clockwise from its holder. Use one card for each player, the Spot among them.");
        return Vector.fill(seats - 1, clean).prepend(spot).map(face -> new PaperCard(Pile.BLACK_SPOT, face));
    }

    private static Html turnCard(String title, String emblem, String text, String ruling) {
        return Html.of(
                "<p class=\"rank\">Who goes first</p>%s%s<div class=\"words\"><p class=\"text\">%s</p><p class=\"ruling\">%s</p></div>"
                        + "<p class=\"foot\">Black Spot deck · deal it again each round</p>",
                PaperCard.title(title), PaperCard.emblem(emblem), text, ruling);
    }
}
