package io.github.broadside.boats;

import static io.github.broadside.boats.Boats.boat;
import static io.github.broadside.boats.Boats.course;
import static io.github.broadside.boats.Harbour.afloat;
import static io.github.broadside.boats.Harbour.nextRound;
import static io.github.broadside.boats.Harbour.piece;
import static io.github.broadside.boats.Harbour.play;
import static io.github.broadside.boats.Harbour.refusal;
import static io.github.broadside.boats.Harbour.where;
import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class AfloatTest {
    private static final Conditions EBB = Conditions.CALM.withCurrent(Current.GENTLE, WEST);

    @Test
    void anyCourseThatCanBePaidForIsRowedOnceATurn() {
        var match = Harbour.with(afloat("Gig", 4, at(20, 20), EAST, 5)).start(Dice.given());

        var rowed =
                match.then(boat("Gig").row(course().ahead(inches(1.3)).port(90).ahead(inches(1.7))));

        assertThat(where(rowed, "Gig")).isEqualTo(at(21.3, 21.7));
        assertThat(piece(rowed, "Gig").freeHands())
                .as("three rowers pay for 6 MA")
                .isEqualTo(2);
        assertThat(refusal(rowed, "row Gig ahead 0.5")).isEqualTo(new BoatsRefusal.TurnSpent("Gig"));
        assertThat(refusal(match, "row Gig ahead 6 port 45").message())
                .isEqualTo("That course costs 9 MA, and the boat has 8 MA (8 for rowers)");
    }

    @Test
    void aCourseMayNotPassThroughAVesselOrOverTheEdge() {
        var match = Harbour.with(afloat("Gig", 4, at(30, 4), NORTH, 4)).start(Dice.given());

        assertThat(refusal(match, "row Gig ahead 3")).isEqualTo(new BoatsRefusal.Collision("Gig", "Anne"));
        assertThat(refusal(match, "row Gig astern 2.5")).isEqualTo(new BoatsRefusal.OffTable("Gig"));
        assertThat(refusal(match, "row MaryA ahead 1")).isEqualTo(new BoatsRefusal.NotYours("MaryA", "boats"));
    }

    @Test
    void beachingEndsTheMoveAndTheRelaunchIsAtHalfRate() {
        var match = Harbour.with(afloat("Gig", 4, at(12, 20), WEST, 4)).start(Dice.given());

        var beached = nextRound(play(match, "row Gig ahead 4 port 45"));

        assertThat(piece(beached, "Gig").status()).isEqualTo(Status.BEACHED);
        assertThat(piece(beached, "Gig").place().get().heading()).isEqualTo(WEST);
        assertThat(refusal(beached, "row Gig astern 1.6").kind()).isEqualTo("too-far");
        assertThat(where(play(beached, "row Gig astern 1.5"), "Gig")).isEqualTo(at(10.5, 20));
    }

    @Test
    void aBoatThatStandsOffHoldsItsPlaceAndLeavesAtFullRate() {
        var match = Harbour.with(afloat("Gig", 4, at(10, 20), EAST, 4))
                .conditions(EBB)
                .start(Dice.given());

        assertThat(where(play(nextRound(match), "row Gig ahead 5.25"), "Gig")).isEqualTo(at(15.25, 20));
    }

    @Test
    void anIdleBoatDriftsUntilItIsBeached() {
        var match = Harbour.with(afloat("Gig", 4, at(10.5, 20), EAST, 0))
                .conditions(EBB)
                .start(Dice.given());

        assertThat(where(nextRound(match), "Gig")).isEqualTo(at(9.5, 20));
        assertThat(piece(nextRound(nextRound(match)), "Gig").status()).isEqualTo(Status.BEACHED);
    }

    @Test
    void aBoatThatTurnedOnTheSpotDoesNotDrift() {
        var match = Harbour.with(afloat("Gig", 4, at(20, 20), EAST, 1))
                .conditions(EBB)
                .start(Dice.given());

        assertThat(where(nextRound(play(match, "row Gig port 45")), "Gig")).isEqualTo(at(20, 20));
    }

    private static BoatsSetup flotilla(int inCutter, boolean captain) {
        return Harbour.with(side -> side.boat("Gig", inches(4), boat -> boat.afloat(at(20, 20), EAST, 6))
                        .boat(
                                "Cutter",
                                inches(5),
                                boat -> (captain ? boat.captain() : boat).afloat(at(20, 23), EAST, inCutter)))
                .conditions(EBB);
    }

    @Test
    void aFlotillaOfTwelveMovesAtThePaceOfItsSlowestWithNoRoll() {
        var match = flotilla(6, false).start(Dice.given());

        assertThat(refusal(match, "row-together Gig Cutter ahead 6").kind()).isEqualTo("too-far");
        assertThat(where(play(match, "row-together Gig Cutter ahead 5.25"), "Cutter"))
                .isEqualTo(at(25.25, 23));
    }

    @Test
    void pastTwelveItMaySquabbleAndDriftUnlessTheCaptainIsThere() {
        String order = "row-together Gig Cutter ahead 3";

        assertThat(where(play(flotilla(7, false).start(Dice.given(2)), order, "end"), "Gig"))
                .isEqualTo(at(19, 20));
        assertThat(where(play(flotilla(7, false).start(Dice.given(3)), order, "end"), "Gig"))
                .isEqualTo(at(23, 20));
        assertThat(where(play(flotilla(7, true).start(Dice.given()), order, "end"), "Gig"))
                .isEqualTo(at(23, 20));
    }

    private static BoatsSetup gunboat(End gun, int figures, Point target) {
        return Harbour.with(
                side -> side.boat(
                        "Barge",
                        inches(6),
                        boat -> boat.afloat(at(15, 20), EAST, figures).gun(gun)),
                side -> side.boat(
                        "Prey",
                        inches(4),
                        boat -> boat.afloat(target, EAST, 3)
                                .carrying(Cargo.loads(2))
                                .damaged(10)));
    }

    @Test
    void aCannonFiresTwelveInchesAlongTheKeelFromItsOwnEnd() {
        String order = "fire Barge at Prey";

        var hit = play(gunboat(End.PROW, 2, at(32, 20)).start(Dice.given(4, 5)), order);

        assertThat(piece(hit, "Prey").boat().strength()).isEqualTo(1);
        assertThat(refusal(hit, order)).isEqualTo(new BoatsRefusal.AlreadyFired("Barge"));
        for (BoatsSetup blind : List.of(
                gunboat(End.PROW, 2, at(32.1, 20)),
                gunboat(End.PROW, 2, at(25, 21)),
                gunboat(End.STERN, 2, at(25, 20)))) {
            assertThat(refusal(blind.start(Dice.given()), order).kind()).isEqualTo("does-not-bear");
        }
    }

    @Test
    void landMasksAShot() {
        var match = gunboat(End.PROW, 2, at(28, 20))
                .land(Shape.circle(at(22, 20), 1))
                .start(Dice.given());

        assertThat(refusal(match, "fire Barge at Prey")).isEqualTo(new BoatsRefusal.Masked("Prey", "the land"));
    }

    @Test
    void oneGunnerFiresEveryOtherTurnAndTwoEveryTurn() {
        var second = nextRound(play(gunboat(End.PROW, 2, at(28, 20)).start(Dice.given(1)), "fire Barge at Prey"));
        var oneAtTheOars = play(second, "row Barge ahead 1");

        assertThat(piece(play(second.withDice(Dice.given(1)), "fire Barge at Prey"), "Barge")
                        .freeHands())
                .isZero();
        assertThat(refusal(oneAtTheOars, "fire Barge at Prey")).isEqualTo(new BoatRefusal.TooFewFigures(2, 1));
        assertThat(play(nextRound(oneAtTheOars), "row Barge ahead 1")
                        .check(boat("Barge").fireAt("Prey")))
                .isEmpty();
    }

    @Test
    void aSunkBoatLeavesItsCrewSwimming() {
        var sunk = play(gunboat(End.PROW, 2, at(28, 20)).start(Dice.given(6, 6)), "fire Barge at Prey");

        assertThat(piece(sunk, "Prey").status()).isEqualTo(Status.SUNK);
        assertThat(piece(sunk, "Prey").boat().cargo()).isEqualTo(Cargo.NONE);
        assertThat(sunk.state().figures(1)).hasSize(3).allMatch(figure -> figure.swimming() && figure.ma() == 2);
    }

    @Test
    void eachCannonFiresOnceFromTheEndAtWhichItWasStowed() {
        var setup = Harbour.with(
                side -> side.hold(Cargo.LIGHT_CANNON)
                        .boat(
                                "Barge",
                                inches(6),
                                boat -> boat.afloat(at(30, 13), EAST, 4).gun(End.PROW)),
                side -> afloat("Ahead", 4, at(40, 13), EAST, 1)
                        .andThen(afloat("Astern", 4, at(20, 13), EAST, 1))
                        .apply(side));
        var fired =
                play(setup.start(Dice.given(1, 4, 2)), "load Barge 1 light cannon by 2 stern", "fire Barge at Ahead");

        assertThat(refusal(fired, "fire Barge at Ahead").kind()).isEqualTo("does-not-bear");
        assertThat(piece(play(fired, "fire Barge at Astern"), "Astern").boat().strength())
                .isEqualTo(14);
    }
}
