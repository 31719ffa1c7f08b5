package io.github.broadside.fleet;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.fleet.Battles.atTheGuns;
import static io.github.broadside.fleet.Battles.sea;
import static io.github.broadside.fleet.Fleet.end;
import static io.github.broadside.fleet.Fleet.ship;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Hint;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.FleetAction.Fire;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GunneryTest {
    /** Lynx has Viper 4 inches off her port beam, and Jackal 2 inches off her starboard beam. All have three masts. */
    private static final FleetSetup BETWEEN_TWO = sea().side("Navy", s -> s.commandShip("Lynx", 3, at(20, 10), EAST))
            .side("Pirates", s -> s.ship("Viper", 3, at(20, 15), WEST).ship("Jackal", 3, at(20, 7), WEST));

    @Test
    void eachHitTakesAMastAndEachMastLostADie() {
        var match = atTheGuns(BETWEEN_TWO, 3, 4, 6).then(ship("Lynx").fireAt("Viper"));

        assertThat(match.latestEvents().map(Event::sentence))
                .startsWith("Lynx fires 3 dice at Viper, 4 inches off.")
                .endsWith("Viper loses 2 masts, and has 1 left.");
        assertThat(match.state().dice("Viper")).isEqualTo(1);
        assertThat(match.state().turnAllowance("Viper")).isEqualTo(3);
        assertThat(match.state().moveAllowance("Viper")).isEqualTo(inches(6));
    }

    @Test
    void splitFireRollsForEachTargetAtItsOwnRange() {
        var state = atTheGuns(BETWEEN_TWO, 3, 2, 2)
                .then(ship("Lynx").fire(1, "Viper").and(2, "Jackal"))
                .state();

        assertThat(state.ship("Viper").masts()).isEqualTo(3);
        assertThat(state.ship("Jackal").masts()).isEqualTo(1);
    }

    @Test
    void realDiceAreAskedForOneTargetAtATime() {
        var atTheGuns = BETWEEN_TWO
                .start(Dice.real())
                .give(6)
                .get()
                .give(1)
                .get()
                .then(end())
                .then(end());
        var firing = atTheGuns.then(ship("Lynx").fire(1, "Viper").and(2, "Jackal"));

        assertThat(firing.give(4, 4).isLeft()).isTrue();
        FleetState state = firing.give(4).get().give(2, 2).get().state();
        assertThat(state.ship("Viper").masts()).isEqualTo(2);
        assertThat(state.ship("Jackal").masts()).isEqualTo(1);
    }

    @Test
    void aShotThatIsTooLongGivesItsDistanceAndTheGunsRange() {
        var match = atTheGuns(sea().side("Navy", s -> s.ship("Lynx", 3, at(20, 10), EAST))
                .side("Pirates", s -> s.ship("Viper", 3, at(20, 18), WEST).ship("Jackal", 3, at(20, 7), WEST)));
        Json refusal = match.check(ship("Lynx").fireAt("Viper")).get().toJson();

        assertThat(refusal.get("distance").integer()).isEqualTo(7);
        assertThat(refusal.get("range").integer()).isEqualTo(6);
    }

    @Test
    void theMenuHasEveryTargetAndEverySplit() {
        assertThat(atTheGuns(BETWEEN_TWO).menu().toVector().map(Fleet.GAME::text))
                .containsExactly(
                        "fire Lynx at Viper",
                        "fire Lynx at Jackal",
                        "fire Lynx 1 at Viper and 2 at Jackal",
                        "fire Lynx 2 at Viper and 1 at Jackal",
                        "end");
        assertThat(Fleet.GAME.hints(atTheGuns(BETWEEN_TWO).state()))
                .contains(
                        Hint.of("Lynx", "fire").at(Vector.of("Viper", "Jackal")).upTo(3, "dice"));
    }

    @Test
    void diceAreSharedOutWholeBetweenAtMostTwoEnemies() {
        var match = atTheGuns(BETWEEN_TWO);

        assertThat(match.check(ship("Lynx").fire(1, "Viper").and(1, "Jackal").and(1, "Gull")))
                .contains(new FleetRefusal.TooManyTargets("Lynx", 3, 2));
        assertThat(match.check(ship("Lynx").fire(2, "Viper").and(2, "Jackal")))
                .contains(new FleetRefusal.WrongDice("Lynx", Vector.of(2, 2), 3));
        assertThat(match.check(ship("Lynx").fire(3, "Viper").and(0, "Jackal")))
                .contains(new FleetRefusal.WrongDice("Lynx", Vector.of(3, 0), 3));
        assertThat(match.check(new Fire("Lynx", Vector.empty())))
                .contains(new FleetRefusal.WrongDice("Lynx", Vector.empty(), 3));
        assertThat(match.check(ship("Lynx").fire(2, "Viper").and(1, "viper")))
                .contains(new FleetRefusal.RepeatedTarget("Viper"));
        assertThat(match.check(ship("Lynx").fireAt("Lynx"))).contains(new FleetRefusal.NotAnEnemy("Lynx"));
        assertThat(match.check(ship("Lynx").port())).contains(new FleetRefusal.WrongPhase(Phase.FIRING));
    }

    @Test
    void gunsReachSixInchesBetweenTheHulls() {
        var match = atTheGuns(sea().side("Navy", s -> s.ship("Lynx", 3, at(20, 10), EAST))
                .side("Pirates", s -> s.ship("Viper", 3, at(11, 10), WEST).ship("Gull", 3, at(20, 17.4), WEST)));

        assertThat(match.check(ship("Lynx").fireAt("Viper"))).isEmpty();
        assertThat(match.check(ship("Lynx").fireAt("Gull")).get().message())
                .isEqualTo("Gull is 6.4 inches away; guns reach 6");
    }

    @ParameterizedTest
    @CsvSource({"19.9, true", "20, true", "20.1, false"})
    void halfTheTargetMustBeInSight(double headland, boolean seen) {
        var match = atTheGuns(BETWEEN_TWO.island(Shape.rectangle(at(15, 12), at(headland, 13))));

        assertThat(match.check(ship("Lynx").fireAt("Viper")).map(Refusal::kind))
                .isEqualTo(seen ? Option.none() : Option.some("out-of-sight"));
    }

    /** Wren, a friend, hides Gull from Lynx, and Imp hides Viper. */
    private static final FleetSetup SCREENED = sea().side(
                    "Navy", s -> s.ship("Lynx", 3, at(20, 10), EAST).ship("Wren", 1, at(20, 8.5), EAST))
            .side(
                    "Pirates",
                    s -> s.ship("Imp", 1, at(20, 11.5), WEST)
                            .ship("Viper", 3, at(20, 14), WEST)
                            .ship("Gull", 2, at(20, 5), WEST));

    @Test
    void friendsAndEnemiesHideWhatIsBehindThem() {
        var state = atTheGuns(SCREENED).state();

        assertThat(state.targets("Lynx").map(Ship::name)).containsExactly("Imp");
        assertThat(state.visibleFraction("Lynx", "Gull")).isZero();
        assertThat(state.visibleFraction("Lynx", "Imp")).isOne();
    }

    /** Imp lies between Lynx and Viper, and Swift has a clear shot at Imp. */
    private static final FleetSetup UNCOVERING = sea().side(
                    "Navy", s -> s.ship("Lynx", 3, at(20, 10), EAST).ship("Swift", 2, at(24, 11.5), WEST))
            .side("Pirates", s -> s.ship("Imp", 1, at(20, 11.5), WEST).ship("Viper", 3, at(20, 14), WEST));

    @Test
    void aHulkStillHidesAndOneMoreHitSinksIt() {
        var match = atTheGuns(UNCOVERING, 6, 1, 1, 1, 2).then(ship("Swift").fireAt("Imp"));

        assertThat(match.state().ship("Imp").condition()).isEqualTo(Condition.HULK);
        assertThat(match.check(ship("Lynx").fireAt("Viper")).get()).isInstanceOf(FleetRefusal.OutOfSight.class);
        assertThat(match.check(ship("Swift").fireAt("Imp")))
                .contains(new FleetRefusal.AlreadyOrdered("Swift", Phase.FIRING));
        assertThat(match.then(ship("Lynx").fireAt("Imp")).state().ship("Imp").isAfloat())
                .isFalse();
    }

    @Test
    void aSinkingUncoversWhatWasBehind() {
        var match = atTheGuns(UNCOVERING).then(ship("Swift").fireAt("Imp"));

        assertThat(match.menu()).containsExactly(ship("Lynx").fireAt("Viper"), end());
        assertThat(match.check(ship("Lynx").fireAt("Imp"))).contains(new FleetRefusal.AlreadySunk("Imp"));
    }

    @Test
    void wastedSurplusHitsLeaveAHulkThatTakesNoOrdersAndBlocksTheWay() {
        var match = atTheGuns(UNCOVERING.rules(r -> r.withSurplusHits(FleetRules.SurplusHits.WASTED)))
                .then(ship("Swift").fireAt("Imp"))
                .then(end());
        assertThat(match.check(ship("Imp").fireAt("Lynx"))).contains(new FleetRefusal.IsAHulk("Imp"));

        var piratesMove = match.then(end());
        assertThat(piratesMove.check(ship("Imp").port())).contains(new FleetRefusal.IsAHulk("Imp"));
        assertThat(piratesMove
                        .then(end())
                        .check(ship("Swift").sail(inches(6)))
                        .get()
                        .message())
                .startsWith("Swift would run into Imp");
    }

    @Test
    void aCommandShipHasOneMoreDieWhileItHasAMast() {
        var match = atTheGuns(BETWEEN_TWO.rules(FleetRules::withCommandShips), 6, 6, 1, 6, 1, 1);
        assertThat(atTheGuns(BETWEEN_TWO).state().dice("Lynx")).isEqualTo(3);
        assertThat(match.state().dice("Lynx")).isEqualTo(4);
        assertThat(match.state().dice("Viper")).isEqualTo(3);

        var oneMast = match.then(end()).then(ship("Viper").fireAt("Lynx"));
        assertThat(oneMast.state().dice("Lynx")).isEqualTo(2);
        assertThat(oneMast.then(ship("Jackal").fireAt("Lynx")).state().dice("Lynx"))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        // masts, hits, command ships, then the move and the turns
        "4, 1, off, 6, 2",
        "4, 2, off, 3, 1",
        "3, 1, off, 6, 3",
        "3, 2, off, 3, 1",
        "5, 2, off, 6, 1",
        "5, 3, off, 3, 1",
        "2, 1, off, 3, 1",
        "2, 1, on, 3, 2"
    })
    void losingHalfItsMastsCripplesAShip(int masts, int hits, String commandShips, int move, int turns) {
        var setup = sea().rules(FleetRules::withCrippledShips)
                .rule("command-ships", commandShips)
                .side("Navy", s -> s.ship("Lynx", 3, at(20, 10), EAST))
                .side("Pirates", s -> s.commandShip("Viper", masts, at(20, 14), WEST));
        var nextTurn = atTheGuns(setup, 6, hits > 1 ? 6 : 1, hits > 2 ? 6 : 1)
                .then(ship("Lynx").fireAt("Viper"))
                .then(end());

        assertThat(nextTurn.check(ship("Viper").sail(inches(7)))).contains(new FleetRefusal.TooFar("Viper", 7, move));
        assertThat(nextTurn.state().turnAllowance("Viper")).isEqualTo(turns);
        assertThat(nextTurn.events().contains(new FleetEvent.Crippled("Viper"))).isEqualTo(move == 3);
    }
}
