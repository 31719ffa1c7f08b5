package io.github.broadside.core;

import io.github.broadside.core.json.Identified;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/**
 * A game ready to be started: a scenario or a position of one's own, and house rules. Each game's fluent builder is one.
 * It is immutable, so it can start any number of matches.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public interface Setup<S, A> {
    /** A game that goes on from a state, such as another match's. One that is impossible is refused when it is started. */
    static <S, A> Setup<S, A> of(Game<S, A> game, S position) {
        return MidGame.at(game, () -> new Inspector<>(game).accept(position));
    }

    /** The same from JSON, as a save's {@code state} is written, with any cards, skills and the like of the caller's own. */
    static <S, A> Setup<S, A> read(Game<S, A> game, Json position, Identified... own) {
        JsonReader reader = JsonReader.plain().knowing(game.components()).knowing(Vector.of(own));
        return MidGame.at(game, () -> new Inspector<>(game, reader).read(position));
    }

    /** The rules. */
    Game<S, A> game();

    /** The table before anything is rolled, or why this set-up is not allowed. */
    Either<Refusal, S> layOut();

    /** Whether what it lays out is a game already under way, which has no opening. */
    default boolean isUnderWay() {
        return false;
    }

    /**
     * A game that starts in the middle: this one after its opening, and then edited. The opening is rolled and dealt on seed 0
     * whatever the match's dice, so that the position is always the same.
     */
    default Setup<S, A> edited(Edit<S, ?> edit) {
        return MidGame.edited(this, edit);
    }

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
        return layOut().flatMap(UnderHouseRules::checked)
                .map(setUp -> isUnderWay() ? Match.from(game(), setUp, dice) : Match.start(game(), setUp, dice));
    }
}
