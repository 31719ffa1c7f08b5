package io.github.broadside.boats;

import static io.github.broadside.boats.Harbour.afloat;
import static io.github.broadside.boats.Harbour.nextRound;
import static io.github.broadside.boats.Harbour.piece;
import static io.github.broadside.boats.Harbour.play;
import static io.github.broadside.boats.Harbour.refusal;
import static io.github.broadside.boats.Harbour.where;
import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.Match;
import io.github.broadside.dice.Dice;
import org.junit.jupiter.api.Test;

class AshoreTest {
    /** The bow is an inch off the shore, and three from the heap. */
    private static Match<BoatsState, BoatsAction> standingOff(int figures) {
        return Harbour.with(afloat("Gig", 4, at(10, 10), WEST, figures)).start(Dice.given());
    }

    @Test
    void gettingOutCostsTwoWadingIncluded() {
        var ashore = play(standingOff(4), "get-out Gig 6.5,10");

        assertThat(ashore.state().figures(0).head().ma()).isEqualTo(4);
        assertThat(refusal(standingOff(4), "get-out Gig 2.4,10").kind()).isEqualTo("out-of-reach");
        assertThat(refusal(ashore, "go Anne-1 8.5,12").kind()).isEqualTo("no-footing");
        assertThat(refusal(ashore, "get-out Gig 6.5,10.5").kind()).isEqualTo("collision");
    }

    @Test
    void nobodyWadesFromMoreThanAnInchOut() {
        var match = Harbour.with(afloat("Gig", 4, at(10.1, 10), WEST, 4)).start(Dice.given());

        assertThat(refusal(match, "get-out Gig 6.5,10")).isEqualTo(new BoatsRefusal.TooDeep("Gig", 1));
    }

    @Test
    void figureByFigureALoadHalvesTheMove() {
        var laden = play(standingOff(4), "get-out Gig 6,10", "pick-up Anne-1");
        assertThat(laden.state().figures(0).head().ma()).isCloseTo(1.75, within(1e-9));
        assertThat(refusal(laden, "board Gig Anne-1").message())
                .isEqualTo("That costs Anne-1 2.5 MA, with 1.8 to spend");

        var back = play(nextRound(laden), "board Gig Anne-1");

        assertThat(piece(back, "Gig").boat().cargo()).isEqualTo(Cargo.loads(1));
        assertThat(back.state().heaps().head().cargo()).isEqualTo(Cargo.loads(29));
    }

    @Test
    void aChainShiftsABoatloadInOneMove() {
        var loaded = play(standingOff(4), "chain-aboard Gig 8 loads from 5,10");

        assertThat(piece(loaded, "Gig").boat().cargo()).isEqualTo(Cargo.loads(8));
        assertThat(loaded.state().figures(0).map(figure -> figure.at().rounded()))
                .containsExactly(at(7.5, 10), at(6.5, 10), at(5.5, 10));
        assertThat(refusal(standingOff(2), "chain-aboard Gig 8 loads from 5,10"))
                .isEqualTo(new BoatRefusal.TooFewFigures(3, 2));
        assertThat(refusal(standingOff(4), "chain-aboard Gig 15 loads from 5,10"))
                .isEqualTo(new BoatRefusal.Overloaded(1, 15, 8));
    }

    @Test
    void aChainThatStillStandsCanBeUsedAgainUntilItIsBroken() {
        String ashore = "chain-ashore Gig 8 loads to 5,10";
        var standing = nextRound(play(standingOff(4), "chain-aboard Gig 8 loads from 5,10"));

        assertThat(play(standing, ashore).state().heaps().head().cargo()).isEqualTo(Cargo.loads(30));
        assertThat(refusal(play(standing, "go Anne-2 6.5,12"), ashore)).isEqualTo(new BoatRefusal.TooFewFigures(3, 1));
    }

    @Test
    void landedCargoMakesAHeapAtTheEndOfTheChain() {
        var match = Harbour.with(side -> side.boat(
                        "Gig",
                        inches(4),
                        boat -> boat.afloat(at(10, 20), WEST, 2).gun(End.PROW)))
                .start(Dice.given());

        assertThat(play(match, "chain-ashore Gig 1 light cannon to 6,20")
                        .state()
                        .heaps())
                .contains(new BoatsState.Heap(at(6, 20), Cargo.LIGHT_CANNON));
    }

    @Test
    void aSwimmerWhoFindsFootingIsSafe() {
        var match = Harbour.with(afloat("Gig", 4, at(12.5, 20), WEST, 4)).start(Dice.given());

        var ashore = play(nextRound(play(match, "get-out Gig 10,20"), 2), "go Anne-1 8,20");

        assertThat(nextRound(ashore).state().figures(0)).singleElement().matches(figure -> !figure.swimming());
    }

    @Test
    void figuresCanWalkIntoAChainAndPassABoatloadInTheSameMove() {
        var formed = play(standingOff(3), "get-out Gig 7.5,10", "get-out Gig 6.5,10", "get-out Gig 5.5,10");
        var loaded = play(formed, "chain-aboard Gig 8 loads from 5,10");

        assertThat(piece(loaded, "Gig").boat().cargo()).isEqualTo(Cargo.loads(8));
        assertThat(refusal(loaded, "chain-aboard Gig 1 load from 5,10"))
                .as("their move is spent")
                .isEqualTo(new BoatRefusal.TooFewFigures(3, 0));
    }

    @Test
    void aBoatCanRowAwayOnceAChainHasLoadedIt() {
        assertThat(where(play(standingOff(5), "chain-aboard Gig 8 loads from 5,10", "row Gig astern 1.5"), "Gig"))
                .isEqualTo(at(11.5, 10));
    }

    @Test
    void aFigureWalksOnAfterPuttingItsLoadDown() {
        assertThat(play(standingOff(4), "get-out Gig 6,10", "pick-up Anne-1", "put-down Anne-1")
                        .state()
                        .figures(0)
                        .head()
                        .ma())
                .isCloseTo(3.5, within(1e-9));
    }

    @Test
    void aChainHoldsTheBoatThatItHasEmptied() {
        var match = Harbour.with(afloat("Gig", 4, at(10, 10), WEST, 3))
                .conditions(Conditions.CALM.withCurrent(Current.GENTLE, EAST))
                .start(Dice.given());

        assertThat(where(nextRound(play(match, "chain-aboard Gig 8 loads from 5,10")), "Gig"))
                .isEqualTo(at(10, 10));
    }

    @Test
    void aPorterWhoHasPutHisLoadInTheBoatMayGetOutAgainButNotRow() {
        var laden = nextRound(play(standingOff(1), "get-out Gig 6,10", "pick-up Anne-1", "go Anne-1 6.5,10"));
        var aboard = play(laden, "board Gig Anne-1");
        var out = play(aboard, "get-out Gig 6.5,10");

        assertThat(refusal(aboard, "row Gig astern 0.3").kind()).isEqualTo("too-far");
        assertThat(refusal(aboard, "get-out Gig 6.4,10"))
                .as("2 of his 3 MA to get in, and the last is worth 2 unladen")
                .isEqualTo(new BoatRefusal.TooFewFigures(1, 0));
        assertThat(piece(out, "Gig").boat().cargo()).isEqualTo(Cargo.loads(1));
        assertThat(piece(out, "Gig").freeHands()).isZero();
        assertThat(out.state().figures(0).head().ma()).isCloseTo(0, within(1e-9));
    }
}
