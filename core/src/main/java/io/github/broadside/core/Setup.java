package io.github.broadside.core;

import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.control.Either;

/**
 * A game ready to be started: a scenario or a position of one's own, and house rules. Each game's fluent builder is one.
 * It is immutable, so it can start any number of matches.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public interface Setup<S, A> {
    /** The rules. */
    Game<S, A> game();

    /** The table before anything is rolled, or why this set-up is not allowed. */
    Either<Refusal, S> layOut();

    /** This set-up with a house rule changed by name, as a person would type it. */
    Setup<S, A> rule(String name, String value);

    /**
     * This set-up with so many pieces for one seat, for balance questions. A smaller force loses its last pieces. What
     * the game cannot do, such as find room for more, is a {@link BadInputException}.
     */
    default Setup<S, A> forceSize(int seat, int pieces) {
        throw new BadInputException("The size of a force cannot be changed in " + game().name());
    }

    /** Starts a match. A set-up that is not allowed is a {@link RefusedException}; {@link #tryStart} returns it as data. */
    default Match<S, A> start(Dice dice) {
        return tryStart(dice).getOrElseThrow(RefusedException::new);
    }

    /** Starts a match, or says why this set-up is not allowed. */
    default Either<Refusal, Match<S, A>> tryStart(Dice dice) {
        return layOut().flatMap(UnderHouseRules::checked).map(setUp -> Match.start(game(), setUp, dice));
    }
}
