package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.NameIndex;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What follows from the make-up of the play deck. It is worked out once for a set of rules. */
public final class DeckList {
    /** A card, and how many of it the deck has. */
    record Entry(Card card, int copies) {}

    private final List<Entry> entries;
    private final Array<String> ids;
    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final int marooned;

    /** Cannibals may come in any number, and so may the figures of a caller's card. */
    private final boolean landsAnyNumber;

    private DeckList(SkirmishRules rules) {
        Seq<Card> deck = rules.deck().cards();
        entries = deck.distinct()
                .map(card -> new Entry(card, deck.count(card::equals)))
                .toJavaList();
        ids = Array.ofAll(Cards.ALL).appendAll(deck).map(Card::id).distinct();
        ids.forEachWithIndex(places::put);
        marooned = deck.count(MaroonedPirate.class::isInstance);
        landsAnyNumber = rules.cannibals() || deck.exists(card -> card instanceof Cannibals || !Cards.isStandard(card));
    }

    public static DeckList of(SkirmishRules rules) {
        return rules.table(DeckList.class, () -> new DeckList(rules));
    }

    List<Entry> entries() {
        return entries;
    }

    /** The ids of the cards that could turn up: the game's own, and then a caller's. */
    public Seq<String> ids() {
        return ids;
    }

    /** A card's place among the ids, or -1. */
    public int placeOf(Card card) {
        return places.getOrDefault(card.id(), -1);
    }

    /** The most figures that a hunt can come to have, which is the same throughout it. */
    public int mostFigures(SkirmishPosition state) {
        int landed = state.pieces().size();
        while (landed > 0 && state.piece(landed - 1).name().startsWith(MaroonedPirate.NAME)) {
            landed--;
        }
        return landsAnyNumber ? NameIndex.MAX_PIECES : Math.min(NameIndex.MAX_PIECES, landed + marooned);
    }
}
