package io.github.broadside.dice;

import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * A rule being resolved with real dice: it has its result, or says what it still wants. It is a value, and giving it
 * faces makes a new one, by running the rule again from the start.
 *
 * <pre>{@code
 * var attempt = shot.withRealDice();
 * attempt.wanted();                       // D100 (to hit), needing 40+
 * attempt.give(57).give(6).result();      // KILLED
 * }</pre>
 *
 * @param <T> the rule's result
 */
public final class Attempt<T> {
    private final Resolver<T> rule;
    private final RealDice dice;
    private final Vector<Integer> faces;
    private final Vector<String> cards;
    private final Either<Request, T> progress;
    private final RealDice diceAfter;

    Attempt(Resolver<T> rule, RealDice dice, Vector<Integer> faces, Vector<String> cards) {
        this.rule = rule;
        this.dice = dice;
        this.faces = faces;
        this.cards = cards;
        Option<StreamDice> draws = dice.draws().map(DiceStream::dice);
        GivenDice given = GivenDice.of(faces, cards);
        this.progress = run(rule, draws.isEmpty() ? given : given.drawingFrom(draws.get()));
        this.diceAfter = draws.isEmpty() ? dice : RealDice.drawingFrom(draws.get().stream());
    }

    private static <T> Either<Request, T> run(Resolver<T> rule, GivenDice given) {
        Either<Request, T> progress;
        try {
            progress = Either.right(rule.roll(given));
        } catch (DiceWantedException e) {
            progress = Either.left(e.wanted());
        }
        given.requireSpent();
        return progress;
    }

    /** The roll or draw that the rule is waiting for, unless it is done. */
    public Option<Request> wanted() {
        return progress.swap().toOption();
    }

    /** The result, once the rule wants nothing more. */
    public Option<T> result() {
        return progress.toOption();
    }

    /** Goes on with the faces thrown. Impossible faces, or too many, are an {@link IllegalArgumentException}. */
    public Attempt<T> give(int... thrown) {
        return give(Vector.ofAll(thrown), Vector.empty());
    }

    /** Goes on with several rolls and draws at once. */
    public Attempt<T> give(Iterable<Integer> thrown, Iterable<String> drawn) {
        return new Attempt<>(rule, dice, faces.appendAll(thrown), cards.appendAll(drawn));
    }

    /** Goes on with the card drawn. One that is not in the pile is an {@link IllegalArgumentException}. */
    public Attempt<T> giveCard(String name) {
        return give(Vector.empty(), Vector.of(name));
    }

    /** The faces given so far. */
    public Vector<Integer> faces() {
        return faces;
    }

    /** The cards given so far. */
    public Vector<String> cards() {
        return cards;
    }

    /** The dice to use for the next rule: their private source of draws has moved past those that this one made. */
    public RealDice diceAfter() {
        return diceAfter;
    }

    @Override
    public String toString() {
        return progress.fold(wanted -> "waiting for " + wanted, String::valueOf);
    }
}
