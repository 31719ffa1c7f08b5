package io.github.broadside.boats;

import static io.github.broadside.boats.Harbour.piece;
import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.Result;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The heuristic plays the first seat, against a rival that only ends its turns. */
class CoxswainTest {
    private static final Result HOME = Result.win(0, "home");

    private static Match<BoatsState, BoatsAction> playUntil(int round, Match<BoatsState, BoatsAction> start) {
        Match<BoatsState, BoatsAction> match = start;
        while (match.result().isEmpty() && match.state().round() < round) {
            var decision = match.decision(1);
            match = match.then(decision.seat() == 0 ? Boats.heuristic().choose(decision) : Boats.endTurn());
        }
        return match;
    }

    private static Match<BoatsState, BoatsAction> playUntil(int round, Setup<BoatsState, BoatsAction> setup) {
        return playUntil(round, setup.start(Dice.seeded(1)));
    }

    /** The usual table, with a side of our own against a rival that has two boats on deck. */
    private static BoatsSetup ours(UnaryOperator<Force> force) {
        return Boats.game()
                .rules(rules -> rules.withDrownOn(0))
                .side(
                        "Us",
                        side -> force.apply(side.ship("Anne", at(32, 9), EAST).hands(12)))
                .side(
                        "Them",
                        side -> side.ship("Mary", at(32, 27), EAST)
                                .hands(12)
                                .boat("Punt", inches(4))
                                .boat("Dory", inches(4)))
                .firstTurn(0);
    }

    /** The Resolute is loaded and ready to be towed, with the Skiff across her bow. */
    private static BoatsEdit blocked() {
        return Boats.edit()
                .cargo("Resolute", Cargo.loads(18).plus(Cargo.LIGHT_CANNON))
                .way("Resolute", Ship.Way.UNDER_WAY)
                .hands("Resolute", 3)
                .move("Launch", at(26.5, 12.5))
                .face("Launch", EAST)
                .hands("Launch", 6)
                .tied("Launch", true)
                .move("Cutter", at(24, 8))
                .face("Cutter", EAST)
                .hands("Cutter", 5)
                .tied("Cutter", true)
                .hands("Gull", 16)
                .move("Skiff", at(38, 9))
                .face("Skiff", NORTH)
                .hands("Skiff", 4)
                .turnOf(0, false);
    }

    @Test
    void leftAloneItIsHomeInEightRounds() {
        // Two rounds out, three back for the Cutter, and three to tow 17 inches at 6.75 a round.
        var match = playUntil(9, Boats.game().firstTurn(0));

        assertThat(match.events().map(Event::kind)).doesNotContain("capsized");
        assertThat(match.result()).containsExactly(HOME);
    }

    @Test
    void theSecondBoatIsLoadedByTheHandsThatTheFirstLeftAshore() {
        var match = playUntil(4, Boats.game().firstTurn(0));

        assertThat(piece(match, "Launch").boat().cargo().goods()).isEqualTo(10);
        assertThat(piece(match, "Cutter").boat().cargo().goods()).isEqualTo(8);
        assertThat(piece(match, "Cutter").boat().figures()).isEqualTo(5);
    }

    @Test
    void itRowsOutToAnEmptyBoatThatItNeedsForTheTow() {
        var match = playUntil(
                30,
                ours(side -> side.hold(Cargo.loads(18))
                        .boat("Gig", inches(4))
                        .boat("Waif", inches(4), boat -> boat.afloat(at(16, 6), NORTH, 0))));

        assertThat(match.events().map(Event::kind)).containsSubsequence("got-out", "boarded", "towed");
        assertThat(match.result()).containsExactly(HOME);
    }

    @Test
    void itRecoversAnEmptyBoatThatHasTheSalvageInIt() {
        var match = playUntil(
                30,
                ours(side -> side.withSails()
                                .hold(Cargo.loads(10))
                                .boat("Gig", inches(4))
                                .boat(
                                        "Waif",
                                        inches(5),
                                        boat -> boat.afloat(at(20, 5), WEST, 0).carrying(Cargo.loads(8))))
                        .openSea());

        assertThat(match.result()).containsExactly(HOME);
    }

    @Test
    void aHandDivesToRightABoatThatIsCapsizedAlongside() {
        var setup = ours(side -> side.boat("Gig", inches(4)).boat("Waif", inches(4)))
                .conditions(Conditions.CALM)
                .edited(Boats.edit().move("Waif", at(32, 13)).face("Waif", EAST).status("Waif", Status.CAPSIZED));

        assertThat(piece(playUntil(4, setup), "Waif").status()).isEqualTo(Status.AFLOAT);
    }

    @Test
    void itBringsOffTheHandsThatItNeedsForTheOars() {
        BoatsEdit marooned = Boats.edit();
        for (int hand = 0; hand < 5; hand++) {
            marooned = marooned.outside("Anne", at(6, 6 + hand));
        }
        var setup = ours(side ->
                        side.hold(Cargo.loads(18)).boat("Gig", inches(4)).boat("Yawl", inches(5)))
                .edited(marooned);

        assertThat(playUntil(30, setup).result()).containsExactly(HOME);
    }

    @Test
    void aPorterKeepsItsLoadHoweverFarOffItsBoatIs() {
        // The Launch lies off the islet, 17 inches from its hand at the heap.
        var match = Boats.game()
                .edited(Boats.edit()
                        .hands("Resolute", 13)
                        .move("Launch", at(21, 14.8))
                        .face("Launch", WEST)
                        .hands("Launch", 7)
                        .outside("Launch", at(5.5, 26.2))
                        .heap(at(5.5, 9), Cargo.NONE)
                        .turnOf(0, false))
                .start(Dice.seeded(1));

        for (int order = 0; order < 3; order++) {
            match = match.then(Boats.heuristic().choose(match.decision(1)));
        }

        assertThat(match.state().figures(0).head().laden()).isTrue();
        assertThat(match.events().map(Event::kind)).containsOnlyOnce("load-handled");
    }

    @Test
    void aShipThatFacesWestIsTowedSternFirst() {
        var setup = ours(side ->
                        side.hold(Cargo.loads(18)).boat("Gig", inches(4)).boat("Yawl", inches(5)))
                .edited(Boats.edit().face("Anne", WEST));

        var match = playUntil(8, setup);

        assertThat(match.result()).containsExactly(HOME);
        assertThat(match.state().ship(0).ship().hull().heading().isWithin(30, WEST))
                .isTrue();
    }

    @Test
    void itBeatsUpToTheLineAgainstAFoulWind() {
        var setup = ours(side -> side.withSails().hold(Cargo.loads(18)).boat("Gig", inches(4)))
                .conditions(Conditions.CALM.withWind(Conditions.Wind.FRESH, EAST));

        assertThat(playUntil(12, setup).result()).containsExactly(HOME);
    }

    @Test
    void itSinksABoatThatLiesAcrossItsBowWithBothItsGuns() {
        var match = playUntil(16, Boats.game().edited(blocked()));

        assertThat(piece(match, "Launch").boat().cargo().lightCannon()).isEqualTo(2);
        assertThat(piece(match, "Skiff").status()).isEqualTo(Status.SUNK);
        assertThat(match.result()).containsExactly(HOME);
    }

    @Test
    void withNoGunItTowsRoundTheBlocker() {
        BoatsEdit unarmed = blocked().cargo("Resolute", Cargo.loads(18)).cargo("Launch", Cargo.NONE);

        assertThat(playUntil(20, Boats.game().edited(unarmed)).result()).containsExactly(HOME);
    }

    @Test
    void itWastesNoShotOnAnEmptyBoatThatItCanTowRound() {
        var match = Boats.game().edited(blocked().hands("Skiff", 0)).start(Dice.seeded(1));

        assertThat(Boats.heuristic().choose(match.decision(1))).isInstanceOf(BoatsAction.Tow.class);
    }

    @Test
    void itsSpareBoatIsAcrossTheRivalsBowBeforeSheCanMove() {
        var match = Boats.game().firstTurn(0).start(Dice.seeded(1));
        while (match.state().round() < 6) {
            match = match.then(Boats.heuristic().choose(match.decision(1)));
        }

        Shape.Hull gull = match.state().ship(1).ship().hull();
        assertThat(gull.room(EAST, 6, piece(match, "Gig").place().get())).isLessThan(2);
    }

    @Test
    void theSearchSlipsPastABlockerThatIsTooSlowToFollow() {
        // One rower cannot keep the Skiff in her way, and the Gull would be home before the guns had sunk it.
        BoatsEdit edit = blocked()
                .move("Resolute", at(44, 9))
                .move("Skiff", at(50, 9))
                .hands("Skiff", 1)
                .cargo("Gull", Cargo.loads(18))
                .way("Gull", Ship.Way.UNDER_WAY)
                .hands("Gull", 8)
                .move("Longboat", at(23, 28.2))
                .face("Longboat", EAST)
                .hands("Longboat", 6)
                .tied("Longboat", true)
                .move("Pinnace", at(24, 26))
                .face("Pinnace", EAST)
                .hands("Pinnace", 5)
                .tied("Pinnace", true);
        var match = Boats.game().conditions(Conditions.CALM).edited(edit).start(Dice.seeded(1));

        var analysis = Bots.<BoatsState, BoatsAction>treeSearch(100).analyse(match.decision(1));

        assertThat(analysis.considered().map(line -> line.plan())).contains("work the ship round");
        assertThat(analysis.choice()).isInstanceOf(BoatsAction.Tow.class);
    }

    @Test
    void theSearchLeavesOpenWaterToTheCoxswain() {
        var opening = Boats.game().firstTurn(0).start(Dice.seeded(1)).decision(1);

        assertThat(Bots.<BoatsState, BoatsAction>treeSearch(1_000)
                        .analyse(opening)
                        .iterations())
                .isZero();
    }
}
