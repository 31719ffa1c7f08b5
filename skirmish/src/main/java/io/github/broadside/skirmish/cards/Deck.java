package io.github.broadside.skirmish.cards;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Skirmish;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The make-up of the play deck: how many there are of each card. */
public final class Deck implements JsonValue {
    private static final int MOST_OF_A_KIND = 100;
    private static final String BASE = "standard";
    private static final Deck EMPTY = new Deck(Array.empty());
    private static final Deck STANDARD = EMPTY.with("aaah-jim-lad", 2)
            .with("parrot", 1)
            .with("rum", 1)
            .with("trap", 4)
            .with("pirate-aligns", 2)
            .with("blank", 8)
            .with("make-haste", 2)
            .with("abandon-task", 2)
            .with("marooned-pirate", 1)
            .with("treacherous-act", 2)
            .with("empty-chest", 1)
            .with("dead-mans-chest", 1)
            .with("them-that-dies", 1)
            .with("yo-ho-ho", 1)
            .with("when-eight-bells-toll", 1)
            .with("are-you-with-me", 1)
            .with("barrel-of-fun", 1)
            .with("har-me-hearty", 4)
            .with("black-spot", 1)
            .with("shiver-me-timbers", 1);

    private final Array<Card> cards;

    private Deck(Array<Card> cards) {
        this.cards = cards;
    }

    /** The author's deck, of 20 kinds. */
    public static Deck standard() {
        return STANDARD;
    }

    /** A deck with no cards, to build on. */
    public static Deck empty() {
        return EMPTY;
    }

    /** This deck with exactly so many of a card, from 0 to 100, in place of any with its id. */
    public Deck with(Card card, int count) {
        if (count < 0 || count > MOST_OF_A_KIND) {
            throw new IllegalArgumentException("A deck has 0 to " + MOST_OF_A_KIND + " of a card, not " + count);
        }
        Array<Card> others = cards.filter(other -> !Names.same(other.id(), card.id()));
        return new Deck(others.appendAll(Array.fill(count, card)).sortBy(Card::id));
    }

    private Deck with(String id, int count) {
        return with(Skirmish.card(id), count);
    }

    /** Every card, in order of id. */
    public Seq<Card> cards() {
        return cards;
    }

    @Override
    public Json toJson() {
        return cards.distinct()
                .foldLeft(Json.object(), (json, card) -> json.with(card.id(), cards.count(card::equals)));
    }

    static Deck fromJson(Json json, JsonReader reader) {
        JsonReader knowing = reader.alsoKnowing(Skirmish.GAME.components());
        // A card's count is a number, so this cannot be taken for a card of that id.
        boolean onStandard = json.find(BASE).contains(Json.of(true));
        Deck deck = onStandard ? STANDARD : EMPTY;
        Seq<Card> given = Array.empty();
        for (String id : (onStandard ? json.without(BASE) : json).keys()) {
            Json count = json.get(id);
            Card card = count.reading(() -> knowing.read(Json.of(id), Card.class));
            if (given.contains(card)) {
                throw count.error("The card " + card.id() + " is given twice");
            }
            given = given.append(card);
            deck = deck.with(card, count.integer());
        }
        return deck;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Deck that && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
        return cards.size();
    }

    @Override
    public String toString() {
        return toJson().toString();
    }
}
