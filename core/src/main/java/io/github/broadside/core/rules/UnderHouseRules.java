package io.github.broadside.core.rules;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/** A state that holds its house rules. It lets saves, the contract kit and the table find a caller's own among them. */
public interface UnderHouseRules {
    /** The house rules. */
    HouseRules<?> rules();

    /** The names of all the pieces that a rule could be {@linkplain OwnRule#givenTo given to}. */
    Seq<String> pieceNames();

    /** The callers' own rules that any game's state is played under. */
    static Seq<OwnRule> ownRules(Object state) {
        return state instanceof UnderHouseRules ruled ? ruled.rules().own() : Vector.empty();
    }

    /** A game's glossary, with the sentence of each of those rules under its id. */
    static <S> Map<String, String> glossary(Game<S, ?> game, S view) {
        return ownRules(view).foldLeft(game.glossary(view), (words, rule) -> words.put(rule.id(), rule.about()));
    }

    /** Any game's state, unless one of its rules is given to a piece that it does not have. */
    static <S> Either<Refusal, S> checked(S state) {
        Seq<String> given = ownRules(state).flatMap(OwnRule::pieces);
        if (given.isEmpty()) {
            return Either.right(state);
        }
        SortedSet<String> present =
                TreeSet.ofAll(((UnderHouseRules) state).pieceNames().map(Names::key));
        return given.find(name -> !present.contains(Names.key(name)))
                .fold(() -> Either.right(state), name -> Either.left(new Refusals.NoSuchPiece(name)));
    }
}
