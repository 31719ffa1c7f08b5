package io.github.broadside.core;

import io.github.broadside.core.form.Dialogue;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * All that a bot is handed: its seat's view, and dice of its own.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Decision<S, A> {
    /** Hides the stream, from which a bot could read the seed that its dice were derived from. */
    private record OwnDice(Dice hidden) implements Dice {
        @Override
        public Faces faces(Roll<?> roll) {
            return hidden.faces(roll);
        }

        @Override
        public int below(int bound) {
            return hidden.below(bound);
        }
    }

    private final Game<S, A> game;
    private final S view;
    private final int seat;
    private final Dice dice;
    private final int number;
    private final IntFunction<Seq<Event>> news;

    private Decision(Game<S, A> game, S state, Dice dice, int number, IntFunction<Seq<Event>> news) {
        this.number = number;
        this.news = news;
        this.game = game;
        this.seat = game.toAct(state);
        if (seat == Game.NOBODY) {
            throw new IllegalStateException("The game is over, so there is no decision");
        }
        this.view = game.view(state, seat);
        this.dice = dice;
    }

    /** The decision in a state, with dice derived from a bot seed, the seat and the decision's number. */
    public static <S, A> Decision<S, A> in(Game<S, A> game, S state, long botSeed, int number) {
        return in(game, state, botSeed, number, seat -> Vector.empty());
    }

    /** The same, with what a seat has seen since it last decided, which is worked out only if its bot asks. */
    public static <S, A> Decision<S, A> in(
            Game<S, A> game, S state, long botSeed, int number, IntFunction<Seq<Event>> news) {
        long seatSeed = DiceStream.derive(botSeed, game.toAct(state));
        return new Decision<>(game, state, new OwnDice(Dice.seeded(DiceStream.derive(seatSeed, number))), number, news);
    }

    /** The decision in a state, with these dice: for a search that plays other bots forward. */
    public static <S, A> Decision<S, A> in(Game<S, A> game, S state, Dice dice) {
        return new Decision<>(game, state, dice, 0, seat -> Vector.empty());
    }

    /** The rules, for trying things out. */
    public Game<S, A> game() {
        return game;
    }

    /** What the seat sees. */
    public S view() {
        return view;
    }

    /** The seat that must decide. */
    public int seat() {
        return seat;
    }

    /** How many decisions came before it. In a search it is 0. */
    public int number() {
        return number;
    }

    /** What the seat has seen happen since it was last asked, or from the start. In a search there is nothing. */
    public Seq<Event> events() {
        return news.apply(seat);
    }

    /** A match with no history, from a full state that fits the view, on these dice. */
    public Match<S, A> imagine(Dice luck) {
        return Match.from(game, game.sample(view, seat, luck), luck);
    }

    /** The bot's own dice. They say nothing of the match's. */
    public Dice dice() {
        return dice;
    }

    /** The actions on offer. */
    public Menu<A> menu() {
        return game.menu(view);
    }

    /** The decision as a dialogue, at its first question. */
    public Dialogue<A> options() {
        return Dialogue.of(game, view);
    }

    /** Why an action is not allowed, if it is not. */
    public Option<Refusal> check(A action) {
        return game.check(view, action);
    }

    /**
     * The exact odds of a question about what the seat would see after a legal action. One that is too much work is an
     * {@link io.github.broadside.dice.OverBudgetException}.
     */
    public <T> Odds<T> odds(A action, Function<? super S, ? extends T> question) {
        check(action).forEach(refusal -> {
            throw new RefusedException(refusal);
        });
        var forecast = new Forecast<>(game, view);
        Resolver<T> outcome = any -> question.apply(game.view(forecast.run(view, action, any, any::countWork), seat));
        return outcome.odds();
    }

    @Override
    public String toString() {
        return "decision " + number + " of " + game.name() + ", for seat " + seat;
    }
}
