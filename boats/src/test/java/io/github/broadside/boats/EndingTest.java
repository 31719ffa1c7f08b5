package io.github.broadside.boats;

import static io.github.broadside.boats.Harbour.nextRound;
import static io.github.broadside.boats.Harbour.play;
import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.core.Match;
import io.github.broadside.core.Result;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class EndingTest {
    /** Two ships with so many loads of the 4 that are needed. The second side has one boat, and so cannot tow. */
    private static BoatsSetup race(int ours, int ourBoats, int theirs) {
        return Boats.game()
                .conditions(Conditions.CALM)
                .finish(inches(54), 4)
                .side(
                        "Us",
                        side -> Vector.range(0, ourBoats)
                                .foldLeft(
                                        side.ship("Anne", at(32, 9), EAST)
                                                .hands(12)
                                                .hold(Cargo.loads(ours)),
                                        (force, boat) -> force.boat("Gig" + boat, inches(4))))
                .side(
                        "Them",
                        side -> side.ship("Mary", at(34, 27), EAST)
                                .hands(12)
                                .hold(Cargo.loads(theirs))
                                .boat("Skiff", inches(4)))
                .firstTurn(0);
    }

    private static Match<BoatsState, BoatsAction> afterARound(BoatsSetup setup) {
        return nextRound(setup.start(Dice.given()));
    }

    @Test
    void aSideThatCannotTowRacesOnAndCanWinBySalvage() {
        var capped = afterARound(race(1, 2, 2).rule("round-cap", "1"));

        assertThat(afterARound(race(1, 2, 2)).isOver()).isFalse();
        assertThat(capped.result()).containsExactly(Result.win(1, Result.ROUND_CAP));
        assertThat(capped.events().last().sentence())
                .endsWith("1 load for Us and 2 loads for Them. The race goes to Them.");
    }

    @Test
    void leavingTheRivalNoBoatsToTowWinsNothing() {
        assertThat(afterARound(race(0, 2, 0).rule("round-cap", "1")).result())
                .containsExactly(Result.draw(Result.ROUND_CAP));
    }

    @Test
    void theRaceIsJudgedOnceNeitherSideCanDoMore() {
        assertThat(afterARound(race(3, 1, 4)).isOver()).isFalse();
        assertThat(afterARound(race(3, 0, 4)).result()).containsExactly(Result.win(1, "salvage"));
    }

    @Test
    void betweenFullHoldsTheNearerShipWins() {
        assertThat(afterARound(race(9, 1, 4)).result()).containsExactly(Result.win(1, "salvage"));
    }

    @Test
    void aSideWithNothingLeftToDoIsNotAskedToEndItsTurn() {
        var match = race(0, 0, 0).forceSize(0, 1).start(Dice.given());

        assertThat(play(match, "weigh-anchor").toAct()).containsExactly(1);
    }
}
