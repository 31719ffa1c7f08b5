package io.github.broadside.core.rules;

import io.github.broadside.dice.Request;
import io.vavr.control.Option;

/**
 * For a game: what one of its resolvers has round it, and so can tell a caller's rule.
 *
 * @param rules the house rules
 * @param position the position, in a game
 * @param seat who throws, or {@link Request#NOBODY}
 * @param who the piece that acts; empty if none
 * @param whom the piece that it acts on; empty if none
 * @param <R> the game's rules class
 * @param <S> its states
 */
public record Scene<R extends HouseRules<R>, S>(R rules, Option<S> position, int seat, String who, String whom) {
    /** Some rules, and nothing else. */
    public static <R extends HouseRules<R>, S> Scene<R, S> of(R rules) {
        return new Scene<>(rules, Option.none(), Request.NOBODY, "", "");
    }

    /** Under other rules. */
    public Scene<R, S> under(R other) {
        return new Scene<>(other, position, seat, who, whom);
    }

    /** In a position, which has these rules. */
    public Scene<R, S> in(S state, R its) {
        return new Scene<>(its, Option.some(state), seat, who, whom);
    }

    /** With a thrower, and the piece that acts. */
    public Scene<R, S> by(int thrower, String piece) {
        return new Scene<>(rules, position, thrower, piece, whom);
    }

    /** With the piece that is acted on. */
    public Scene<R, S> at(String piece) {
        return new Scene<>(rules, position, seat, who, piece);
    }
}
