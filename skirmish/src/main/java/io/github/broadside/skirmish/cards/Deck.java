package io.github.broadside.skirmish.cards;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The make-up of the play deck: how many there are of each card. */
public final class Deck implements JsonValue {
    private static final int MOST_OF_A_KIND = 100;
    private static final Deck EMPTY = new Deck(Array.empty());
    private static final Deck STANDARD = EMPTY.with(Cards.AAAH_JIM_LAD, 2)
            .with(Cards.PARROT, 1)
            .with(Cards.RUM, 1)
            .with(Cards.TRAP, 4)
            .with(Cards.PIRATE_ALIGNS, 2)
            .with(Cards.BLANK, 8)
            .with(Cards.MAKE_HASTE, 2)
            .with(Cards.ABANDON_TASK, 2)
            .with(Cards.MAROONED_PIRATE, 1)
            .with(Cards.TREACHEROUS_ACT, 2)
            .with(Cards.EMPTY_CHEST, 1)
            .with(Cards.DEAD_MANS_CHEST, 1)
            .with(Cards.THEM_THAT_DIES, 1)
            .with(Cards.YO_HO_HO, 1)
            .with(Cards.EIGHT_BELLS, 1)
            .with(Cards.ARE_YOU_WITH_ME, 1)
            .with(Cards.BARREL_OF_FUN, 1)
            .with(Cards.HAR_ME_HEARTY, 4)
            .with(Cards.BLACK_SPOT, 1)
            .with(Cards.SHIVER_ME_TIMBERS, 1);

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
        JsonReader knowing = reader.alsoKnowing(Cards.all());
        Deck deck = EMPTY;
        for (String id : json.keys()) {
            Json count = json.get(id);
            Card card = count.reading(() -> knowing.read(Json.of(id), Card.class));
            if (deck.cards.contains(card)) {
                throw count.error("The card " + card.id() + " is given twice");
            }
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
