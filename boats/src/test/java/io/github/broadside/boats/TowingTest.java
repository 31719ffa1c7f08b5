package io.github.broadside.boats;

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
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Wind;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.Match;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.table.Angle;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TowingTest {
    private static final Conditions WESTERLY = Conditions.CALM.withWind(Wind.LIGHT, WEST);

    /** A ship of 12 inches whose stern is at 34,24, with two boats of 8 MA ahead of her, 14.5 inches from it. */
    private static Match<BoatsState, BoatsAction> tugsAhead(Conditions conditions) {
        var setup = Boats.game()
                .openSea()
                .table(inches(72), inches(48))
                .conditions(conditions)
                .finish(inches(66), 0)
                .side(
                        "Navy",
                        side -> side.ship("Resolute", inches(12), at(40, 24), EAST)
                                .hands(8)
                                .way(Way.HOVE_TO)
                                .boat("Gig", inches(4), boat -> boat.afloat(at(48.5, 25), EAST, 4))
                                .boat("Cutter", inches(4), boat -> boat.afloat(at(48.5, 23), EAST, 4)))
                .side("Pirates", side -> side.ship("Revenge", at(14, 44), EAST).hands(8))
                .firstTurn(0);
        return nextRound(play(setup.start(Dice.given()), "fix-lines Gig", "fix-lines Cutter"));
    }

    @Test
    void boatsCannotSwingAShipFurtherThanTheirOarsPayFor() {
        assertThat(refusal(tugsAhead(Conditions.CALM), "tow west 3").message())
                .as("4 points, half a circle of 45.7 inches, and 3 more")
                .isEqualTo("That course costs 69 MA, and the boat has 8 MA (8 for rowers)");
    }

    @Test
    void aSwingIsPaidForAsHeadway() {
        // A point of turn leaves 5.25 inches, and 10 degrees of swing take 2.54 of them.
        var match = tugsAhead(Conditions.CALM);

        assertThat(refusal(match, "tow 10 2.72").kind()).isEqualTo("too-far");
        assertThat(play(match, "tow 10 2.71").state().ship(0).ship().hull().heading())
                .isEqualTo(Angle.degrees(10));
        assertThat(refusal(match, "tow 21 0").kind()).isEqualTo("too-far");
        assertThat(match.options().get().after(Vector.of("tow", "10")).get().free())
                .containsExactly(Free.number(0, 2.713, "inches"));
    }

    @Test
    void aSwingIntoTheWindMeetsIt() {
        var match = tugsAhead(Conditions.CALM.withWind(Wind.FRESH, NORTH));

        assertThat(refusal(match, "tow 20 0").message()).contains("6 MA (8 for rowers, −2 fresh wind)");
        assertThat(match.check(Boats.GAME.parse("tow -20 0"))).isEmpty();
    }

    @Property(seed = "1", tries = 200)
    void noTowTakesABoatOrTheShipBeyondTheOars(
            @ForAll @IntRange(min = -40, max = 40) int swing,
            @ForAll @IntRange(min = -40, max = 40) int then,
            @ForAll @IntRange(max = 12) int quarters) {
        var match = tugsAhead(Conditions.CALM);
        var pulls = Vector.of(swing, then)
                .map(degrees -> new BoatsAction.Pull(Angle.degrees(degrees / 2.0), quarters / 4.0));
        var after = match.play(new BoatsAction.Tow(pulls)).getOrElse(match);

        assertThat(where(after, "Gig").distanceTo(at(48.5, 25))).isLessThanOrEqualTo(6);
        assertThat(where(after, "Cutter").distanceTo(at(48.5, 23))).isLessThanOrEqualTo(6);
        assertThat(after.state().ship(0).ship().hull().bow().distanceTo(at(46, 24)))
                .isLessThanOrEqualTo(6);
    }

    private static BoatsSetup twoBoats() {
        return Harbour.with(side -> side.way(Way.HOVE_TO)
                .boat(
                        "Gig",
                        inches(6),
                        boat -> boat.afloat(at(33, 14.5), EAST, 6).carrying(Cargo.loads(2)))
                .boat("Cutter", inches(6), boat -> boat.afloat(at(27, 7), EAST, 6)));
    }

    @Test
    void aTowTakesOnlyTheRowersThatItNeeds() {
        var ready = nextRound(play(twoBoats().start(Dice.given()), "fix-lines Gig", "fix-lines Cutter"));

        assertThat(piece(play(ready, "tow east 1"), "Gig").freeHands()).isEqualTo(2);
        assertThat(piece(play(ready, "tow east 7"), "Gig").freeHands()).isEqualTo(1);
    }

    @Test
    void theFirstLinesGoToEitherEnd() {
        var astern = play(twoBoats().start(Dice.given()), "fix-lines Gig stern");

        assertThat(astern.latestEvents()).containsExactly(new VesselEvent.LinesFixed("Gig", "Anne", End.STERN));
        assertThat(refusal(astern, "fix-lines Cutter prow")).isEqualTo(new BoatsRefusal.WrongEnd("Cutter", End.STERN));
    }

    @Test
    void aBoatOnTheLinesIsPartOfTheShipAtOnce() {
        var match = twoBoats().start(Dice.given());

        assertThat(refusal(match, "unload Gig 2 loads by 2").kind()).isEqualTo("not-alongside");
        assertThat(play(match, "fix-lines Gig", "unload Gig 2 loads by 2")
                        .state()
                        .ship(0)
                        .hold())
                .isEqualTo(Cargo.loads(2));
    }

    private static Match<BoatsState, BoatsAction> boatInTow() {
        var setup = Harbour.with(side -> side.boat("Gig", inches(4), boat -> boat.afloat(at(20, 20), EAST, 5))
                .boat("Punt", inches(4), boat -> boat.afloat(at(14, 20), EAST, 2)));
        return play(setup.start(Dice.given()), "take-in-tow Gig Punt");
    }

    @Test
    void aBoatTowsABoatAtHalfRate() {
        var towed = play(boatInTow(), "row Gig ahead 3");

        assertThat(refusal(boatInTow(), "row Gig ahead 3.1").message())
                .endsWith("4 MA (8 for rowers, halved for the tow)");
        assertThat(where(towed, "Punt")).isEqualTo(at(17, 20));
        assertThat(refusal(towed, "row Punt ahead 1")).isEqualTo(new BoatsRefusal.TurnSpent("Punt"));
    }

    @Test
    void aBoatThatHasRowedIsNotTowedAsWell() {
        assertThat(refusal(play(boatInTow(), "row Punt ahead 1"), "row Gig ahead 3"))
                .isEqualTo(new BoatsRefusal.TurnSpent("Punt"));
    }

    @Test
    void eitherBoatMayCastOff() {
        for (String boat : Vector.of("Gig", "Punt")) {
            assertThat(where(play(boatInTow(), "cast-off " + boat, "row Gig ahead 6"), "Punt"))
                    .isEqualTo(at(14, 20));
        }
    }

    private static Match<BoatsState, BoatsAction> underSail(Conditions conditions) {
        return Harbour.with(side -> afloat("Gig", 4, at(30, 13), EAST, 1)
                        .apply(side.withSails().way(Way.UNDER_WAY)))
                .conditions(conditions)
                .start(Dice.given());
    }

    @Test
    void aShipUnderSailTakesABoatWithHerInTheTurnThatLinesAreFixed() {
        var sailed = play(underSail(WESTERLY), "fix-lines Gig", "sail ahead 6");

        assertThat(where(sailed, "Gig")).isEqualTo(at(36, 13));
        assertThat(refusal(sailed, "sail ahead 1")).isEqualTo(new BoatsRefusal.TurnSpent("Anne"));
    }

    @Test
    void aShipNeedsAWindAndCannotSailIntoIt() {
        assertThat(refusal(underSail(Conditions.CALM), "sail ahead 1").message())
                .isEqualTo("Anne has no wind");
        assertThat(refusal(underSail(WESTERLY.withWind(Wind.LIGHT, EAST)), "sail ahead 1")
                        .kind())
                .isEqualTo("no-headway");
        assertThat(refusal(underSail(WESTERLY), "sail ahead 6.1"))
                .isEqualTo(new BoatsRefusal.TooFarToSail("Anne", 9, 8));
    }

    @Test
    void aShipThatHeavesToLowersHerBoatsWithNoRoll() {
        assertThat(piece(play(underSail(WESTERLY), "heave-to", "lower AnneA 30,7 east with 4"), "AnneA")
                        .status())
                .isEqualTo(Status.AFLOAT);
    }

    /** Anne lies two inches ahead of Mary, whose one hand is in a boat alongside. */
    static BoatsSetup aPrize(int onBoard) {
        return Boats.game()
                .conditions(WESTERLY)
                .side(
                        "Us",
                        side -> side.ship("Anne", at(36, 10), EAST)
                                .hands(6)
                                .withSails()
                                .way(Way.UNDER_WAY))
                .side(
                        "Them",
                        side -> side.ship("Mary", at(24, 10), EAST)
                                .hands(onBoard)
                                .boat("Punt", inches(4), boat -> boat.afloat(at(27, 7), EAST, 1)))
                .firstTurn(0);
    }

    @Test
    void aShipThatTowsAPrizeLosesAD6EachTurn() {
        var taken = play(aPrize(0).start(Dice.given(4)), "take-prize");

        assertThat(refusal(taken, "sail ahead 3.1")).isEqualTo(new BoatsRefusal.TooFarToSail("Anne", 5, 4));
        assertThat(play(taken, "sail ahead 3")
                        .state()
                        .ship(1)
                        .ship()
                        .hull()
                        .centre()
                        .rounded())
                .isEqualTo(at(27, 10));
        assertThat(play(taken.withDice(Dice.given(6, 1, 1)), "end-turn", "end-turn")
                        .latestEvents())
                .contains(new VesselEvent.HeldBack("Anne", "Mary", 7));
    }

    @Test
    void aPrizeIsADesertedShipAndHerCrewCanWinHerBack() {
        var retaken = play(
                aPrize(0).start(Dice.given(4, 6, 1)),
                "take-prize",
                "end-turn",
                "disembark Punt 1",
                "slip-tow",
                "end-turn");

        assertThat(refusal(aPrize(1).start(Dice.given()), "take-prize"))
                .isEqualTo(new BoatsRefusal.Defended("Mary", 1));
        assertThat(play(retaken, "sail ahead 6").state().ship(1).ship().hull().centre())
                .isEqualTo(at(24, 10));
    }

    @Test
    void theHeadingsOfATowRunFromBelowZeroWhenEastIsAmongThem() {
        // A swing of 20 degrees is paid for, and one of 21 is not.
        var headings = tugsAhead(Conditions.CALM).options().get().after("tow").get();

        assertThat(headings.free()).containsExactly(Free.number(-21, 21, "degrees"));
        assertThat(headings.after(Vector.of("-20", "0")).get().action()).containsExactly(Boats.GAME.parse("tow 340 0"));
    }
}
