package io.github.broadside.skirmish.forms;

import static io.github.broadside.skirmish.forms.Slots.AIM;
import static io.github.broadside.skirmish.forms.Slots.CARD;

import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.cards.Cards;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;

/**
 * What may be added to a card's aim. It knows no card: it tries every figure that might be named, and the words and places
 * of the card's own {@link Card#aims}, and keeps what {@link Card#check} allows. So a caller's cards are asked for just as
 * the game's are.
 */
final class Aims {
    /** How far from a figure places are tried, in inches. */
    private static final double A_THROW = 6;

    private Aims() {}

    /** The card of this id in the asked seat's hand. */
    static Option<Card> held(SkirmishState state, String id) {
        return Names.find(id, state.handOf(seat(state)), Card::id);
    }

    private static int seat(SkirmishState state) {
        return Candidates.seat(SkirmishPosition.of(state));
    }

    static Seq<String> hand(SkirmishState state) {
        return state.handOf(seat(state)).map(Card::id);
    }

    /** The next words that make a legal aim, alone or with a place. */
    static Iterator<String> words(SkirmishState state, Filled in) {
        Vector<String> said = in.all(AIM).toVector();
        Card card = held(state, in.get(CARD)).getOrNull();
        if (card == null || !Cards.mayTakeWords(card, said.size() + 1)) {
            return Iterator.empty();
        }
        Seq<Aim> usual = card.aims(state, seat(state));
        var tried = new ArrayList<String>();
        usual.forEach(aim -> aim.words().forEach(tried::add));
        SkirmishPosition position = SkirmishPosition.of(state);
        if (Cards.mayName(position, seat(state), card, said.size())) {
            position.living(Trait.ALIVE).forEach(piece -> tried.add(piece.name()));
        }
        return Iterator.ofAll(tried).filter(word -> {
            Vector<String> words = said.isEmpty() ? Vector.of(word) : said.append(word);
            return !said.exists(earlier -> Names.same(earlier, word))
                    && (allows(state, card, new Aim(words, Option.none()))
                            || (Cards.mayTakePlace(card)
                                    && places(state, card, usual, words).hasNext()));
        });
    }

    static Iterator<Point> places(SkirmishState state, Filled in) {
        Card card = held(state, in.get(CARD)).getOrNull();
        return card == null || !Cards.mayTakePlace(card)
                ? Iterator.empty()
                : places(state, card, card.aims(state, seat(state)), in.all(AIM));
    }

    /** A card that takes some place here is open to any other. */
    static Option<Free> anyPlace(SkirmishState state, Filled in) {
        return Option.when(
                places(state, in).hasNext(), () -> Candidates.anywhere(state.table(), origin(state, in.all(AIM))));
    }

    private static Iterator<Point> places(SkirmishState state, Card card, Seq<Aim> usual, Seq<String> words) {
        return usual.iterator()
                .filter(aim -> aim.words().equals(words))
                .flatMap(Aim::place)
                .concat(Candidates.around(origin(state, words), A_THROW).iterator())
                .filter(place -> allows(state, card, new Aim(words, Option.some(place))));
    }

    /** The figure that is named first, or else the middle of the table. */
    private static Point origin(SkirmishState state, Seq<String> words) {
        return words.headOption()
                .flatMap(state::findFigure)
                .map(Figure::at)
                .getOrElse(Point.at(state.table().width() / 2, state.table().depth() / 2));
    }

    private static boolean allows(SkirmishState state, Card card, Aim aim) {
        return card.check(state, seat(state), aim).isEmpty();
    }
}
