package io.github.broadside.core.contract;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Stalled;
import io.github.broadside.core.json.Identified;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.vavr.collection.Vector;
import java.util.function.Predicate;

/**
 * Plays seeded games and checks the promises that every game makes. One line runs it, in any test framework or none:
 *
 * <pre>{@code
 * Contract.of(Musket.game()).games(20).verify();
 * }</pre>
 *
 * <p>Every menu action is accepted and round-trips as text. A refusal changes nothing. Earlier states are untouched. A
 * seed replays. Odds add up to 1, contain what happened, and are over budget for under 1% of actions. Games end. A state
 * sampled from a view gives that view again, and the seat cannot tell it from the true one. A spectator has only what every seat has.
 * States, views and matches
 * round-trip through JSON. The dialogue has no dead end, and reaches every action on the menu. Every state is accepted as a
 * position. A caller's own house rule
 * is a plain function, and betrays no secret.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Contract<S, A> {
    private static final int LONGEST_GAME = 200_000;

    /** Under this many samples, a single case over budget would already be 1%. */
    private static final int ENOUGH_ODDS = 100;

    /** Starting from a position costs as much as a short game, so most states are only inspected. */
    private static final int GAMES_A_REHEARSAL = 10;

    private record Invariant<S>(String name, Predicate<? super S> holds) {}

    private record Run(int games, long seed, int every) {}

    private final Setup<S, A> setup;
    private final Run run;
    private final Bot<S, A> bot;
    private final Vector<Invariant<S>> invariants;
    private final Vector<Identified> components;

    private Contract(
            Setup<S, A> setup, Run run, Bot<S, A> bot, Vector<Invariant<S>> invariants, Vector<Identified> components) {
        this.setup = setup;
        this.run = run;
        this.bot = bot;
        this.invariants = invariants;
        this.components = components;
    }

    /** Ten random games from seed 1, with a close look at one decision in ten. */
    public static <S, A> Contract<S, A> of(Setup<S, A> setup) {
        return new Contract<>(setup, new Run(10, 1, 10), Bot.random(), Vector.empty(), Vector.empty());
    }

    /** Plays this many games. */
    public Contract<S, A> games(int games) {
        return with(new Run(positive(games), run.seed, run.every));
    }

    /** Derives the games' seeds from this one. */
    public Contract<S, A> seed(long seed) {
        return with(new Run(run.games, seed, run.every));
    }

    /** Looks closely at one decision in so many. The others get only the quick checks. */
    public Contract<S, A> closelyEvery(int decisions) {
        return with(new Run(run.games, run.seed, positive(decisions)));
    }

    /** Lets this bot play every seat, to reach what random play does not. */
    public Contract<S, A> playedBy(Bot<S, A> player) {
        return new Contract<>(setup, run, player, invariants, components);
    }

    /** Also checks something of the game's own in every state. */
    public Contract<S, A> always(String name, Predicate<? super S> holds) {
        return new Contract<>(setup, run, bot, invariants.append(new Invariant<>(name, holds)), components);
    }

    /** Reads JSON with a caller's own cards, skills and the like to hand. */
    public Contract<S, A> knowing(Identified... own) {
        return new Contract<>(setup, run, bot, invariants, components.appendAll(Vector.of(own)));
    }

    private Contract<S, A> with(Run other) {
        return new Contract<>(setup, other, bot, invariants, components);
    }

    private static int positive(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("The count must be at least 1, not " + count);
        }
        return count;
    }

    /** Runs the checks. Throws {@link BrokenContract} at the first broken promise. */
    public Coverage verify() {
        var odds = new OddsCheck<S, A>();
        Coverage coverage = Coverage.NONE;
        for (int number = 0; number < run.games; number++) {
            coverage =
                    coverage.and(playOne(DiceStream.derive(run.seed, number), odds, number % GAMES_A_REHEARSAL == 0));
        }
        Promise.that(
                odds.overBudget() * 100 < Math.max(odds.asked(), ENOUGH_ODDS + 1),
                "Odds are seldom over budget",
                () -> odds.overBudget() + " of " + odds.asked() + " were, such as " + odds.lastOverBudget());
        return coverage;
    }

    private Match<S, A> playOne(long seed, OddsCheck<S, A> odds, boolean rehearsed) {
        Dice sampler = Dice.seeded(~seed);
        Vector<Identified> known =
                components.appendAll(setup.layOut().toVector().flatMap(UnderHouseRules::ownRules));
        var forms = new FormCheck<>(setup.game(), known);
        var ownRules = new OwnRuleCheck<>(setup.game(), known, Dice.seeded(seed + 2));
        var play = new PlayCheck<>(setup.game(), sampler);
        var dialogue = new DialogueCheck<>(setup.game(), Dice.seeded(seed + 1));
        var position = new PositionCheck<>(setup.game(), components);
        var learner = new LearnerCheck<>(setup.game(), Dice.seeded(seed + 3));
        int decision = 0;
        try {
            Match<S, A> match = setup.start(Dice.seeded(seed));
            Match<S, A> toSave = match;
            forms.events(match, match.latestEvents());
            for (; !checkState(match); decision++) {
                Promise.that(decision < LONGEST_GAME, "Games end", () -> "this one is past " + LONGEST_GAME);
                A action = bot.choose(match.decision(seed));
                Promise.that(match.check(action).isEmpty(), "The bot's action is legal", () -> refused(action));
                if (sampler.below(run.every) == 0) {
                    ownRules.check(match.state(), action);
                    Match<S, A> next = play.closely(match, action);
                    forms.state(match.state());
                    position.quickly(next.state());
                    forms.events(next, next.latestEvents());
                    odds.contain(match, action, next);
                    dialogue.check(match, action);
                    learner.check(match.state());
                }
                match = match.then(action);
                Promise.that(
                        !match.latestEvents().exists(Stalled.class::isInstance), "Games end", () -> "a turn does not");
                play.remember(action);
                toSave = sampler.below(decision + 2) == 0 ? match : toSave;
            }
            forms.state(match.state());
            forms.save(toSave);
            position.quickly(match.state());
            if (rehearsed) {
                position.closely(toSave);
            }
            play.replays(setup.start(Dice.seeded(seed)), match);
            return match;
        } catch (BrokenContract | RuntimeException e) {
            String cause = e instanceof BrokenContract ? e.getMessage() : "Nothing throws: " + e;
            throw new BrokenContract(cause + " (seed " + seed + ", decision " + decision + ")", e);
        }
    }

    private String refused(A action) {
        return setup.game().text(action) + " was refused";
    }

    /** The quick checks, and whether the game is over. */
    private boolean checkState(Match<S, A> match) {
        S state = match.state();
        invariants.forEach(invariant -> Promise.that(invariant.holds.test(state), invariant.name));
        int seat = setup.game().toAct(state);
        boolean over = match.isOver();
        Promise.that(over == (seat == Game.NOBODY), "A seat is to act exactly while there is no result");
        Promise.that(over || !match.menu().isEmpty(), "The seat to act has an action");
        return over;
    }
}
