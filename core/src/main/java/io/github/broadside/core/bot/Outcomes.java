package io.github.broadside.core.bot;

import io.github.broadside.core.Game;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.OverBudgetException;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** The states that an action can lead to, with their exact odds, for as long as those prove cheap to find. */
final class Outcomes<S, A> {
    record Outcome<S>(S state, double chance) {}

    /** An action with more cases than this is better sampled. */
    private static final int MOST_CASES = 40;

    private static final int MOST_FAILURES = 4;

    /** Stops odds that have proved too long. */
    private static final class TooManyCases extends RuntimeException {
        private static final long serialVersionUID = 1L;

        TooManyCases() {
            super(null, null, false, false);
        }
    }

    private final Game<S, A> game;
    private final Runnable countCase;
    private int cases;
    private int failures;

    Outcomes(Game<S, A> game, Runnable countCase) {
        this.game = game;
        this.countCase = countCase;
    }

    /** Every outcome, or none if they are too many. */
    Seq<Outcome<S>> of(S state, A action) {
        if (failures == MOST_FAILURES) {
            return Vector.empty();
        }
        List<S> states = new ArrayList<>();
        // States that one action leads to share most of their parts, so comparing them is far cheaper than hashing.
        Resolver<Integer> place = dice -> placeAmong(states, oneCase(state, action, dice));
        cases = 0;
        try {
            Odds<Integer> odds = place.odds();
            if (odds.upTo().isEmpty()) {
                double resolved = 1 - odds.unresolved().toDouble();
                return odds.outcomes()
                        .map(at -> new Outcome<>(states.get(at), odds.of(at).toDouble() / resolved));
            }
            return giveUp();
        } catch (TooManyCases | OverBudgetException e) {
            return giveUp();
        }
    }

    private S oneCase(S state, A action, Dice dice) {
        if (cases++ == MOST_CASES) {
            throw new TooManyCases();
        }
        countCase.run();
        return game.apply(state, action, Umpire.silent(dice));
    }

    private int placeAmong(List<S> states, S state) {
        int place = states.indexOf(state);
        if (place >= 0) {
            return place;
        }
        states.add(state);
        return states.size() - 1;
    }

    private Seq<Outcome<S>> giveUp() {
        failures++;
        return Vector.empty();
    }
}
