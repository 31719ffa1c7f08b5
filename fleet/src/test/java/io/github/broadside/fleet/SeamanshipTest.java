package io.github.broadside.fleet;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH;
import static io.github.broadside.core.table.Angle.SOUTH;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.fleet.Battles.atTheGuns;
import static io.github.broadside.fleet.Battles.sea;
import static io.github.broadside.fleet.Battles.start;
import static io.github.broadside.fleet.Fleet.end;
import static io.github.broadside.fleet.Fleet.ship;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Match;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.TreeSearch;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** Positions, and what any captain would do in them. The Navy has the initiative. */
class SeamanshipTest {
    private static final TreeSearch<FleetState, FleetAction> SEARCH = Bots.treeSearch(300);

    private static Match<FleetState, FleetAction> ordered(Match<FleetState, FleetAction> match) {
        return match.then(Fleet.heuristic().choose(match.decision(1)));
    }

    private static double range(Match<FleetState, FleetAction> match, String ship, String target) {
        return match.state().range(ship, target).value();
    }

    @Test
    void withTheInitiativeItGoesForTheShipThatCannotRun() {
        var match = ordered(start(sea().side("Navy", s -> s.ship("Lynx", 3, at(20, 18), EAST))
                .side("Pirates", s -> s.ship("Revenge", 5, at(26, 25), SOUTH).ship("Viper", 3, at(26, 12), SOUTH))));

        assertThat(range(match, "Lynx", "Revenge")).isLessThan(2);
    }

    @Test
    void withoutItItRunsOutOfRange() {
        var match = ordered(start(sea().side("Navy", s -> s.ship("Lynx", 3, at(20, 18), EAST))
                        .side("Pirates", s -> s.ship("Viper", 3, at(25, 18), WEST)))
                .then(end()));

        assertThat(range(match, "Lynx", "Viper")).isGreaterThan(6);
    }

    @Test
    void itJoinsInAgainstAnEnemyWhoseGunsAreBoundForAFriend() {
        var match = ordered(start(sea().side("Navy", s -> s.ship("Lynx", 3, at(20, 18), EAST))
                        .side(
                                "Pirates",
                                s -> s.ship("Revenge", 5, at(20, 20), EAST).ship("Viper", 3, at(20, 9), NORTH)))
                .then(end())
                .then(ship("Revenge").hold()));

        assertThat(match.state().targets("Viper").map(Ship::name)).contains("Lynx");
    }

    @Test
    void itFiresFromBehindAnIsletWhereItCannotBeAnswered() {
        var match = ordered(start(sea().island(Shape.circle(at(24, 18), 1.2))
                        .side("Navy", s -> s.ship("Lynx", 3, at(20, 18), NORTH))
                        .side("Pirates", s -> s.ship("Viper", 3, at(27, 24), SOUTH)))
                .then(end()));

        assertThat(match.state().targets("Viper")).hasSize(1);
        assertThat(match.state().targets("Lynx")).isEmpty();
    }

    @Test
    void itKeepsOutOfReachOfAnEnemyWhoWillMoveAndFire() {
        var match = ordered(start(sea().rule("sequence", "side-by-side")
                .side("Navy", s -> s.ship("Lynx", 3, at(14, 18), EAST))
                .side("Pirates", s -> s.ship("Viper", 3, at(31, 18), WEST))));

        assertThat(range(match, "Lynx", "Viper")).isGreaterThan(12);
    }

    @Test
    void underSimultaneousFireOnlyTheStrongerShipCloses() {
        assertThat(rangeChosenAgainstThreeMasts(4)).isLessThan(3);
        assertThat(rangeChosenAgainstThreeMasts(3)).isGreaterThanOrEqualTo(5);
    }

    private static double rangeChosenAgainstThreeMasts(int masts) {
        var match = start(sea().rule("sequence", "simultaneous-fire")
                .side("Navy", s -> s.ship("Lynx", 3, at(20, 18), EAST))
                .side("Pirates", s -> s.ship("Viper", masts, at(30, 18), WEST)));
        return range(ordered(match.then(end())), "Lynx", "Viper");
    }

    @Test
    void itSharesOutDiceThatOneTargetWouldWaste() {
        var match = atTheGuns(sea().side("Navy", s -> s.ship("Resolute", 4, at(20, 18), EAST))
                .side("Pirates", s -> s.ship("Imp", 1, at(20, 21), EAST).ship("Flea", 1, at(20, 15), EAST)));

        assertThat(Fleet.heuristic().choose(match.decision(1)))
                .isEqualTo(ship("Resolute").fire(2, "Imp").and(2, "Flea"));
    }

    @Test
    void itDoesNotAlwaysOpenAlike() {
        var match = start(Fleet.game().scenario("duel"));

        assertThat(Vector.range(0, 20)
                        .map(seed -> Fleet.heuristic().choose(match.decision(seed)))
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void theSearchLaysItsShipWhereTheEnemyCannotGetAway() {
        var match = start(sea().side("Navy", s -> s.ship("Lynx", 3, at(20, 18), EAST))
                .side("Pirates", s -> s.ship("Viper", 3, at(25, 20), WEST)));

        var answered = ordered(match.then(SEARCH.choose(match.decision(1))));

        assertThat(range(answered, "Lynx", "Viper")).isLessThan(3);
    }

    @Test
    void theSearchWeighsSignalsToASquadronOnlyWhenTheEnemyIsNear() {
        var far = Fleet.game().start(Dice.seeded(1));
        var near = start(sea().side(
                        "Navy", s -> s.ship("Lynx", 3, at(14, 16), EAST).ship("Swift", 2, at(14, 20), EAST))
                .side("Pirates", s -> s.ship("Revenge", 5, at(28, 18), WEST)));

        assertThat(SEARCH.analyse(far.decision(1)).iterations()).isZero();
        assertThat(SEARCH.analyse(near.decision(1)).considered().map(line -> line.plan()))
                .contains("charge", "fall back", "Swift first");
    }
}
