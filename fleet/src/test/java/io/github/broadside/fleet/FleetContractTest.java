package io.github.broadside.fleet;

import static io.github.broadside.fleet.Fleet.end;
import static io.github.broadside.fleet.Fleet.ship;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Bot;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.contract.Coverage;
import io.github.broadside.core.contract.Playthrough;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games. {@code -Dgames=N} plays more of them. */
class FleetContractTest {
    private static final int GAMES = Integer.getInteger("games", 1);

    private static Contract<FleetState, FleetAction> contract(FleetSetup setup) {
        return Contract.of(setup).always("Every hull is on clear water", Battles::allClear);
    }

    static Vector<FleetSetup> everyCombinationOfHouseRules() {
        return Vector.of(Fleet.game().scenario("club-night"))
                .flatMap(setup -> each(setup, "sequence", "phased", "side-by-side", "simultaneous-fire"))
                .flatMap(setup -> each(setup, "surplus-hits", "carry-over", "wasted"))
                .flatMap(setup -> each(setup, "command-ships", "off", "on"))
                .flatMap(setup -> each(setup, "crippled-ships", "off", "on"));
    }

    private static Vector<FleetSetup> each(FleetSetup setup, String rule, String... values) {
        return Vector.of(values).map(value -> setup.rule(rule, value));
    }

    @ParameterizedTest
    @ValueSource(strings = {"duel", "squadrons", "club-night"})
    void randomPlayKeepsTheContract(String scenario) {
        FleetSetup setup = Fleet.game().scenario(scenario).rule("round-cap", "12");

        assertThat(contract(setup).games(2 * GAMES).closelyEvery(30).verify().decisions())
                .isPositive();
    }

    @Test
    void everyActionAndEventOccurs() {
        FleetSetup setup = Fleet.game().rule("sequence", "simultaneous-fire").rule("crippled-ships", "on");
        Bot<FleetState, FleetAction> careless =
                decision -> switch (decision.dice().below(10)) {
                    case 0 -> end();
                    case 1, 2, 3 -> decision.menu().pick(decision.dice());
                    default -> Fleet.heuristic().choose(decision);
                };
        Coverage coverage = contract(setup)
                .playedBy(careless)
                .games(10 * GAMES)
                .closelyEvery(40)
                .verify();

        assertThat(coverage.actions()).containsExactly("End", "Fire", "Sail", "Warp");
        // Command passes only on a concession, which no bot makes.
        assertThat(coverage.events().add("command-passed"))
                .containsAll(
                        Vector.of(FleetEvent.class.getPermittedSubclasses()).map(Kinds::of));
    }

    @ParameterizedTest
    @MethodSource("everyCombinationOfHouseRules")
    void clubNightIsFoughtToItsEnd(FleetSetup setup) {
        for (int seed = 0; seed < GAMES; seed++) {
            var match = setup.start(Dice.seeded(seed));
            while (!match.isOver()) {
                match = match.then(Fleet.heuristic().choose(match.decision(seed)));
                assertThat(Battles.allClear(match.state())).isTrue();
            }
            assertThat(match.result().get().reason()).isEqualTo("dismasted");
        }
    }

    @Property(seed = "1", tries = 10)
    void theMenuOffersExactlyTheTargetsThatTheRulesAllow(@ForAll long seed) {
        var match = Fleet.game().start(Dice.seeded(seed));
        for (; !match.isOver(); match = match.then(Fleet.heuristic().choose(match.decision(seed)))) {
            if (match.state().phase() == Phase.FIRING) {
                var now = match;
                Seq<String> names = now.state().ships().map(Ship::name);
                Seq<FleetAction> shots = names.flatMap(firer -> names.map(ship(firer)::fireAt));

                assertThat(now.menu().toVector().filter(shots::contains))
                        .isNotEmpty()
                        .isEqualTo(shots.filter(shot -> now.check(shot).isEmpty()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"duel", "squadrons", "club-night"})
    void playthroughsStayAsRecorded(String scenario) {
        var file = Path.of("src/test/resources/playthroughs", scenario + ".txt");
        FleetSetup setup = Fleet.game().scenario(scenario);

        Playthrough.verify(
                scenario.equals("club-night")
                        ? setup.rules(r -> r.withCommandShips().withCrippledShips())
                        : setup,
                1,
                file);
    }
}
