package io.github.broadside.examples.owngame;

import io.github.broadside.core.Game;
import io.github.broadside.core.Result;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A state of {@link Boast}, or one seat's view of it. Its components are the save format.
 *
 * @param purses each seat's coins; none before the deal, or where the viewer may not know
 * @param boast the latest boast
 * @param toAct the seat that must raise it or call it
 * @param result how the game ended, if it has
 */
public record Round(Seq<Option<Integer>> purses, int boast, int toAct, Option<Result> result) {
    Round withPurse(int seat, Option<Integer> coins) {
        return new Round(purses.update(seat, coins), boast, toAct, result);
    }

    Round raised() {
        return new Round(purses, boast + 1, 1 - toAct, result);
    }

    Round wonBy(int seat, String reason) {
        return new Round(purses, boast, Game.NOBODY, Option.some(Result.win(seat, reason)));
    }
}
