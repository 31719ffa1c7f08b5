package io.github.broadside.skirmish.forms;

import io.github.broadside.core.Game;
import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Indices;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Words;
import io.github.broadside.skirmish.Cannon;
import io.github.broadside.skirmish.Charge;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.cards.DeckList;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The kinds of answer: how each is read, numbered and put into words. A form adds its question and its candidates. */
final class Slots {
    private static final String[] KEYWORDS = {"aboard", "at", "to", "under", "with"};
    private static final int MOST_SEATS = 6;

    /** The numbers for the words of a caller's own cards. */
    private static final int SPARE = 32;

    /** What the words of the game's own cards mean. */
    private static final Map<String, String> CARD_WORDS = LinkedHashMap.of(
                    "map", "The map",
                    "leader", "Its Important Pirate",
                    "pirate", "One of its face-down pirates",
                    "hand", "A card in its hand",
                    "all", "All of his group who are of a party",
                    "group", "His whole group",
                    "sober", "Your Important Pirate shows himself, and stays sober")
            .merge(Vector.of(Site.values()).toLinkedMap(Kinds::of, site -> capital(site.title())));

    static final Vector<String> SITES = Vector.of(Site.values()).map(Kinds::of);

    private static final Vector<String> WORDS = CARD_WORDS.keySet().toVector();
    private static final Indices<SkirmishState, String> NAMES = Indices.pieces(Slots::names, Slots::numberOf);

    /** The figure who acts, or the first of those who do. */
    static final Slot<SkirmishState, String> FIGURE = name("Which pirate?");

    static final Slot<SkirmishState, String> COMPANION = name("Who else?");
    static final Slot<SkirmishState, String> TARGET = name("At whom?");
    static final Slot<SkirmishState, String> AIM = name("What is it played on?").shownAs("WORD");

    static final Slot<SkirmishState, String> CANNON = Slot.piece(
            "Which cannon?",
            Indices.<SkirmishState, String>listed(state -> state.cannon().map(Cannon::name))
                    .named("cannon"),
            KEYWORDS);

    static final Slot<SkirmishState, String> SEAT = word("Which seat moves them?", "a seat", NAMES)
            .labelled(Slots::label)
            .shownAs("SEAT");

    static final Slot<SkirmishState, String> CARD = word(
                    "Which card?",
                    "a card",
                    Indices.<SkirmishState, String>listed(Slots::cards).named("card"))
            .labelled(Slots::title)
            .shownAs("CARD");

    static final Slot<SkirmishState, Point> PLACE = Slot.place("Where to?", Unit.INCHES);

    /** A site is a piece of the picture, so that it can be pointed at. */
    static final Slot<SkirmishState, String> SITE = Slot.<SkirmishState>piece(
                    "Where to?",
                    words -> Kinds.of(site(words)),
                    Indices.<SkirmishState, String>listed(state -> SITES).named("site"))
            .labelled((state, site) -> CARD_WORDS.getOrElse(site, site))
            .shownAs("SITE");

    static final Slot<SkirmishState, Charge> CHARGE = Slot.<SkirmishState, Charge>oneOf(
                    "With ball or with grape?", Charge.class)
            .shownAs("ball|grape");

    private Slots() {}

    private static Slot<SkirmishState, String> name(String question) {
        return Slot.piece(question, NAMES, KEYWORDS).labelled(Slots::label);
    }

    private static Slot<SkirmishState, String> word(
            String question, String what, Indices<SkirmishState, String> indices) {
        return Slot.of(question, words -> words.name(what), word -> Words.quote(word, KEYWORDS), indices);
    }

    /** A site's name is the rest of the text. */
    private static Site site(Words words) {
        String name = words.name("a site");
        while (!words.atEnd()) {
            name += " " + words.name("a site");
        }
        return Kinds.parse("site", name, Site.class);
    }

    static Visit visit(Filled in) {
        return new Visit(Kinds.parse("site", in.get(SITE), Site.class));
    }

    private static Seq<String> cards(SkirmishState view) {
        return SkirmishPosition.of(view).isHunt() ? DeckList.of(view.rules()).ids() : Vector.empty();
    }

    /** The figures come first and then, in a hunt, the seats and the words that cards are played on. */
    private static int names(SkirmishState view) {
        SkirmishPosition state = SkirmishPosition.of(view);
        return SkirmishViewpoint.figures(state) + (state.isHunt() ? MOST_SEATS + WORDS.size() + SPARE : 0);
    }

    private static int numberOf(SkirmishState view, String name) {
        SkirmishPosition state = SkirmishPosition.of(view);
        int id = state.names().idOf(name);
        if (id >= 0) {
            return id;
        }
        int seat = state.seatNamed(name);
        if (seat != Game.NOBODY) {
            return SkirmishViewpoint.figures(state) + seat;
        }
        int word = WORDS.contains(name) ? WORDS.indexOf(name) : WORDS.size() + Math.floorMod(name.hashCode(), SPARE);
        return SkirmishViewpoint.figures(state) + MOST_SEATS + word;
    }

    /** A figure is shown with what the asked seat knows of his loyalty, and no more. */
    private static String label(SkirmishState view, String name) {
        SkirmishPosition state = SkirmishPosition.of(view);
        Piece piece = state.find(name);
        if (piece == null) {
            return CARD_WORDS.getOrElse(name, name);
        }
        int seat = Candidates.seat(state);
        if (piece.isRevealed()) {
            return piece.seat() == seat
                    ? piece.name()
                    : piece.name() + " (" + state.seat(piece.seat()).name() + ")";
        }
        if (state.belongsTo(piece, seat)) {
            return piece.name() + " (secretly yours)";
        }
        return piece.name()
                + (state.seat(seat).memory().suspects().contains(piece.id()) && piece.standing() == Standing.UNKNOWN
                        ? " (a suspect)"
                        : "");
    }

    private static String title(SkirmishState state, String id) {
        return capital(Aims.held(state, id).map(Card::title).getOrElse(id));
    }

    private static String capital(String title) {
        return title.isEmpty() ? title : Character.toUpperCase(title.charAt(0)) + title.substring(1);
    }
}
