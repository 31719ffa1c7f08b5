package io.github.broadside.examples.print;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** A card to cut out. All are of one size, and the back depends on nothing but the deck. */
record PaperCard(Pile pile, Html face) {
    private static final int ACROSS = 3;
    private static final int A_PAGE = 9;

    enum Pile {
        PIRATES("Pirates", "hat"),
        PLAY_DECK("Play deck", "cutlasses"),
        MAPS("Treasure maps", "rose"),
        BLACK_SPOT("Black Spot deck", "anchor");

        final String title;
        private final String emblem;

        Pile(String title, String emblem) {
            this.title = title;
            this.emblem = emblem;
        }
    }

    /** Nine to a page. With backs, each page is followed by its own, mirrored for turning on the long edge. */
    static Vector<Page> pages(Vector<PaperCard> cards, boolean backs) {
        return Vector.ofAll(cards.grouped(A_PAGE))
                .flatMap(nine -> backs ? Vector.of(faces(nine), backs(nine)) : Vector.of(faces(nine)));
    }

    private static Page faces(Vector<PaperCard> nine) {
        return new Page(
                "cards",
                nine.map(card -> card.pile.title).distinct().mkString(" · "),
                "Print on card that no light shows through, and cut along the marks.",
                grid(
                        nine.map(PaperCard::front),
                        Html.of("<svg class=\"cuts\" viewBox=\"-3 -3 186 246\"><use href=\"#cuts\"/></svg>")));
    }

    private static Page backs(Vector<PaperCard> nine) {
        Vector<Html> mirrored = Vector.ofAll(nine.map(PaperCard::back).grouped(ACROSS))
                .flatMap(row -> row.padTo(ACROSS, Html.of("<div></div>")).reverse());
        return new Page("back", "", "", grid(mirrored, Html.NONE));
    }

    private static Html grid(Seq<Html> cards, Html marks) {
        return Html.of("<div class=\"grid\">%s%s</div>", cards, marks);
    }

    private Html front() {
        return Html.of("<article class=\"card\" data-deck=\"%s\"><div>%s</div></article>\n", pile.title, face);
    }

    /** It has no border, which a printer that is a little out would make into a mark. */
    private Html back() {
        return Html.of(
                "<svg class=\"reverse\" viewBox=\"0 0 60 80\"><use href=\"#reverse\"/>"
                        + "<use href=\"#%s\" x=\"19\" y=\"26\" width=\"22\" height=\"22\"/><text x=\"30\" y=\"52\">%s</text></svg>",
                pile.emblem, pile.title);
    }

    /** A heading in type that is small enough for it to fit. */
    static Html title(String words) {
        double points = Math.max(5, Math.min(13, 13 * Math.sqrt(21.0 / Math.max(1, words.length()))));
        return Html.of("<h2 style=\"font-size:%spt\"><bdi>%s</bdi></h2>", points, words);
    }

    static Html emblem(String id) {
        return Html.of("<svg class=\"emblem\" viewBox=\"0 0 48 48\"><use href=\"#%s\"/></svg>", id);
    }
}
