package io.github.broadside.examples.learn;

import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Result;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.control.Option;

/**
 * What a learner practises on.
 *
 * @param game the rules
 * @param setUp the table before anything is rolled
 * @param opponent the bot in every other seat; with none, the learner plays them all
 * @param seat the learner's seat; with none, it takes each in turn
 * @param shaping how much of each change in the game's evaluation is added to the reward
 */
public record Course<S, A>(
        Game<S, A> game, S setUp, Option<NamedBot<S, A>> opponent, Option<Integer> seat, double shaping) {
    /** Refuses a seat that there is not, and shaping by an evaluation that the game lacks. */
    public Course {
        int seats = game.seats(setUp).size();
        if (seat.exists(wanted -> wanted < 0 || wanted >= seats)) {
            throw new BadInputException("The seats are 0 to " + (seats - 1) + ", not " + seat.get());
        }
        if (!Double.isFinite(shaping) || shaping < 0) {
            throw new BadInputException("Shaping is a number from 0 up, not " + shaping);
        }
        if (shaping > 0
                && game.evaluate(Match.start(game, setUp, Dice.seeded(0)).state(), 0)
                        .isEmpty()) {
            throw new BadInputException("The game " + game.name() + " has no evaluation to shape rewards by");
        }
    }

    int seats() {
        return game.seats(setUp).size();
    }

    /** A guess at a seat's result, from -1 to 1. It is made from the view, since a reward must not tell a secret. */
    double prospects(Situation<S, A> now, int seat) {
        if (shaping == 0 || now.result().isDefined()) {
            return 0;
        }
        return 2
                        * game.evaluate(game.sample(now.view(seat), seat, Dice.seeded(0)), seat)
                                .getOrElse(0.5)
                - 1;
    }

    /** 1 for a win, -1 for a loss, and 0 when nobody has won. */
    static double resultFor(Option<Result> ending, int seat) {
        return ending.fold(() -> 0.0, result -> 2 * result.score(seat) - 1);
    }
}
