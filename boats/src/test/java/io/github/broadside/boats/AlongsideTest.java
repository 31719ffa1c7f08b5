package io.github.broadside.boats;

import static io.github.broadside.boats.Harbour.afloat;
import static io.github.broadside.boats.Harbour.nextRound;
import static io.github.broadside.boats.Harbour.piece;
import static io.github.broadside.boats.Harbour.play;
import static io.github.broadside.boats.Harbour.refusal;
import static io.github.broadside.boats.Harbour.where;
import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.Match;
import io.github.broadside.core.Result;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.form.Free;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class AlongsideTest {
    private static final String LOWER = "lower AnneA 30,13 east with 4";

    @Test
    void loweringAtAnchorIsSafeButTakesTheTurn() {
        var match = Harbour.with(side -> side).start(Dice.given());

        var lowered = play(match, LOWER);

        assertThat(lowered.state().ship(0).crew()).isEqualTo(8);
        assertThat(refusal(lowered, "row AnneA ahead 1")).isEqualTo(new BoatsRefusal.TurnSpent("AnneA"));
        assertThat(refusal(match, "lower AnneA 30,14 east with 4").kind()).isEqualTo("not-alongside");
        assertThat(refusal(match, "lower AnneA 30,13 east with 9")).isEqualTo(new BoatRefusal.Overloaded(9, 0, 8));
    }

    @Test
    void abandonShipRollsEvenAtAnchorAndTheBoatRowsAtOnce() {
        var match = Harbour.with(side -> side).start(Dice.given(2));

        var away = play(match, "abandon-ship AnneA 30,13 east with 4", "row AnneA ahead 6");

        assertThat(where(away, "AnneA")).isEqualTo(at(36, 13));
        assertThat(away.events().count(event -> event instanceof Rolled)).isEqualTo(1);
    }

    @Test
    void afterACapsizeSwimmersMayDrownRightTheBoatAndClimbIn() {
        var capsized = play(Harbour.with(side -> side).start(Dice.given(1)), "weigh-anchor", LOWER);
        assertThat(piece(capsized, "AnneA").status()).isEqualTo(Status.CAPSIZED);

        var next = nextRound(capsized, 2, 6, 3, 1);
        assertThat(next.state().figures(0).map(BoatsState.FigurePiece::name))
                .containsExactly("Anne-1", "Anne-2", "Anne-3");
        assertThat(refusal(next, "board AnneA Anne-2"))
                .isEqualTo(new BoatsRefusal.WrongStatus("AnneA", Status.CAPSIZED));
        assertThat(refusal(next, "go Anne-1 29,17").kind()).isEqualTo("out-of-reach");

        var righted = play(next, "right AnneA by Anne-1", "board AnneA Anne-2 Anne-3");
        assertThat(piece(righted, "AnneA").boat().figures()).isEqualTo(2);
        assertThat(refusal(righted, "board AnneA Anne-1")).isEqualTo(new BoatsRefusal.TurnSpent("Anne-1"));
    }

    private static BoatsSetup laden(Way way) {
        return Harbour.with(side -> side.way(way)
                .hold(Cargo.MEDIUM_CANNON)
                .boat("Gig", inches(4), boat -> boat.afloat(at(30, 13), EAST, 2).carrying(Cargo.loads(5))));
    }

    @Test
    void hoistingBringsAllAboardOrSpillsIt() {
        var hoisted = play(laden(Way.HOVE_TO).start(Dice.given()), "hoist Gig");
        var spilt = play(laden(Way.UNDER_WAY).start(Dice.given(1)), "hoist Gig");

        assertThat(hoisted.state().ship(0).crew()).isEqualTo(14);
        assertThat(piece(hoisted, "Gig").boat().cargo())
                .as("until stevedores shift it")
                .isEqualTo(Cargo.loads(5));
        assertThat(play(hoisted, "unload Gig 5 loads by 5")
                        .state()
                        .ship(0)
                        .hold()
                        .goods())
                .isEqualTo(5);
        assertThat(refusal(hoisted, "lower Gig 30,13 east with 1")).isEqualTo(new BoatsRefusal.TurnSpent("Gig"));
        assertThat(spilt.state().figures(0)).hasSize(2);
        assertThat(spilt.state().ship(0).hold().goods()
                        + piece(spilt, "Gig").boat().cargo().goods())
                .isZero();
    }

    @Test
    void stevedoresShiftALoadEachAndDoNothingElse() {
        var match = laden(Way.ANCHORED).start(Dice.given());

        var unloaded = play(match, "unload Gig 5 loads by 5");

        assertThat(unloaded.state().ship(0).hold().goods()).isEqualTo(5);
        assertThat(refusal(unloaded, "row Gig ahead 1").kind()).isEqualTo("too-far");
        assertThat(refusal(unloaded, "load Gig 1 medium cannon by 10")).isEqualTo(new BoatRefusal.TooFewFigures(10, 9));
    }

    @Test
    void aBoatMayRowBeforeOrAfterOtherHandsUnloadIt() {
        var match = laden(Way.ANCHORED).start(Dice.given());

        assertThat(play(match, "row Gig ahead 1", "unload Gig 5 loads by 5")
                        .state()
                        .ship(0)
                        .hold()
                        .goods())
                .isEqualTo(5);
        assertThat(where(play(match, "unload Gig 5 loads by 5 ships-hands", "row Gig ahead 3"), "Gig"))
                .isEqualTo(at(33, 13));
    }

    @Test
    void aBoatThatIsOnlyUnloadedDriftsUnlessALiftHoldsIt() {
        var match = laden(Way.ANCHORED)
                .conditions(Conditions.CALM.withCurrent(Current.GENTLE, EAST))
                .start(Dice.given());

        assertThat(where(nextRound(play(match, "unload Gig 5 loads by 5")), "Gig"))
                .isEqualTo(at(31, 13));
        assertThat(where(nextRound(play(match, "load Gig 1 medium cannon by 2")), "Gig"))
                .isEqualTo(at(30, 13));
    }

    @Test
    void aBoatCanBeLoadedOnDeckAndLoweredLaden() {
        var lowered = play(
                laden(Way.ANCHORED).start(Dice.given()),
                "load AnneA 1 medium cannon by 4",
                "lower AnneA 30,7 east with 4");

        assertThat(piece(lowered, "AnneA").boat().cargo()).isEqualTo(Cargo.MEDIUM_CANNON);
    }

    @Test
    void workOnACannonCarriesOverUnlessTheBoatMoves() {
        String half = "load Gig 1 medium cannon by 2";
        var begun = nextRound(play(laden(Way.ANCHORED).start(Dice.given()), half));

        assertThat(piece(play(begun, half), "Gig").boat().cargo().mediumCannon())
                .isEqualTo(1);
        assertThat(piece(play(nextRound(play(begun, "row Gig ahead 1")), half), "Gig")
                        .boat()
                        .cargo()
                        .mediumCannon())
                .isZero();
    }

    @Test
    void aFigureThatHasJustClimbedInDoesNotRow() {
        var match = play(Harbour.with(afloat("Gig", 4, at(30, 13), EAST, 1)).start(Dice.given()), "embark Gig 3");

        assertThat(refusal(match, "row Gig ahead 2").kind()).isEqualTo("too-far");
        assertThat(where(play(nextRound(match), "row Gig ahead 6"), "Gig")).isEqualTo(at(36, 13));
    }

    private static Match<BoatsState, BoatsAction> onTheLines(int inGig, int loads) {
        var setup = Harbour.with(side -> side.hold(Cargo.loads(loads))
                .boat("Gig", inches(4), boat -> boat.afloat(at(33, 13), EAST, inGig))
                .boat("Cutter", inches(5), boat -> boat.afloat(at(33, 7), EAST, 5)));
        return play(
                setup.finish(inches(41), 18).start(Dice.given()), "fix-lines Gig", "fix-lines Cutter", "weigh-anchor");
    }

    @Test
    void aTowIsOfferedOnlyTheHeadingsAndInchesThatItCanPayFor() {
        var dialogue = nextRound(onTheLines(5, 0)).options().get();

        assertThat(dialogue.after(Vector.of("tow", "east", "1.5", "east")).get().free())
                .as("of 8 MA, 2 for the first pull")
                .containsExactly(Free.number(0, 4.5, "inches"));
        assertThat(dialogue.after(Vector.of("tow", "east", "6")).get().free())
                .as("all 8 are spent")
                .isEmpty();
    }

    @Test
    void boatsTowFromTheNextTurnAtTheSpeedOfTheSlowest() {
        var fixed = onTheLines(5, 0);
        assertThat(refusal(fixed, "tow east 1")).isEqualTo(new BoatRefusal.TooFewTugs(0, 2, 4));

        var ready = nextRound(fixed);
        assertThat(refusal(ready, "tow east 6.1").kind()).isEqualTo("too-far");
        var towed = ready.then(Boats.tow(EAST, inches(6)));

        assertThat(towed.state().ship(0).ship().hull().centre()).isEqualTo(at(36, 10));
        assertThat(where(towed, "Cutter")).isEqualTo(at(39, 7));
        assertThat(towed.isOver()).as("at the line, but with no salvage").isFalse();
    }

    @Test
    void theShipSwingsAboutHerStern() {
        var swung = onTheLines(4, 0);
        for (int heading = 30; heading <= 90; heading += 30) {
            swung = play(nextRound(swung), "tow " + heading + " 0");
        }

        assertThat(swung.state().ship(0).ship().hull().centre().rounded()).isEqualTo(at(25, 15));
        assertThat(where(swung, "Gig")).isEqualTo(at(22, 18));
    }

    @Test
    void aTowNeedsItsRowersItsLinesAndTheAnchorUp() {
        var ready = nextRound(onTheLines(4, 0));

        assertThat(refusal(nextRound(onTheLines(3, 0)), "tow east 1")).isEqualTo(new BoatRefusal.TooFewTugs(1, 2, 4));
        assertThat(refusal(play(ready, "cast-off Gig"), "tow east 1")).isEqualTo(new BoatRefusal.TooFewTugs(1, 2, 4));
        assertThat(refusal(play(ready, "drop-anchor"), "tow east 1")).isEqualTo(new BoatRefusal.Anchored());
        assertThat(refusal(ready, "row Gig ahead 6").kind()).isEqualTo("lines-too-short");
        assertThat(refusal(nextRound(play(ready, "tow -30 0")), "tow -60 0").kind())
                .isEqualTo("off-table");
    }

    @Test
    void theFirstShipAtTheLineWithHerSalvageWins() {
        assertThat(play(nextRound(onTheLines(4, 18)), "tow east 6").result()).containsExactly(Result.win(0, "home"));
    }

    @Test
    void twoSmallBoatsWithFourRowersEachCanTow() {
        var fixed = play(smallTugs(Way.UNDER_WAY), "fix-lines Punt", "fix-lines Dory");
        var ready = nextRound(fixed);

        assertThat(refusal(ready, "tow east 4.6").kind()).isEqualTo("too-far");
        assertThat(piece(play(ready, "tow east 4.5"), "Punt").freeHands()).isZero();
    }

    @Test
    void aShipThatIsTowedIsNoLongerHoveTo() {
        var ready = nextRound(play(smallTugs(Way.HOVE_TO), "fix-lines Punt", "fix-lines Dory"));

        assertThat(play(ready, "tow east 1").state().ship(0).ship().way()).isEqualTo(Way.UNDER_WAY);
    }

    private static Match<BoatsState, BoatsAction> smallTugs(Way way) {
        return Harbour.with(side -> side.way(way)
                        .boat("Punt", inches(3), boat -> boat.afloat(at(33, 13), EAST, 4))
                        .boat("Dory", inches(3), boat -> boat.afloat(at(33, 7), EAST, 4)))
                .start(Dice.given());
    }

    @Test
    void aFigureClimbsFromVesselToVesselForTwoMaEachAndLeavesTheRowersFree() {
        var match = Harbour.with(side -> side.hands(0)
                        .boat("Gig", inches(4), boat -> boat.afloat(at(30, 13), EAST, 1))
                        .boat("Punt", inches(4), boat -> boat.afloat(at(30, 7), EAST, 2)))
                .start(Dice.given());
        var across = play(match, "disembark Gig 1", "embark Punt 1");
        var back = play(across, "disembark Punt 1");

        assertThat(piece(across, "Punt").boat().figures()).isEqualTo(3);
        assertThat(piece(back, "Punt").freeHands()).isEqualTo(2);
        assertThat(refusal(back, "embark Gig 1"))
                .as("his 6 MA are spent")
                .isEqualTo(new BoatRefusal.TooFewFigures(1, 0));
    }
}
