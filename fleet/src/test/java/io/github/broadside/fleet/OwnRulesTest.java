package io.github.broadside.fleet;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.fleet.Battles.atTheGuns;
import static io.github.broadside.fleet.Battles.sea;
import static io.github.broadside.fleet.Battles.start;
import static io.github.broadside.fleet.Fleet.ship;
import static io.github.broadside.fleet.FleetParts.GUNS;
import static io.github.broadside.fleet.FleetParts.INITIATIVE;
import static io.github.broadside.fleet.FleetParts.INITIATIVE_DIE;
import static io.github.broadside.fleet.FleetParts.MOVE;
import static io.github.broadside.fleet.FleetParts.RANGE;
import static io.github.broadside.fleet.FleetParts.SALVO;
import static io.github.broadside.fleet.FleetParts.TURNS;
import static io.github.broadside.fleet.FleetParts.VICTORY;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Result;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class OwnRulesTest {
    /** Lynx lies 4 inches dead astern of Viper, and 3 inches off Jackal's beam. */
    private static final FleetSetup ASTERN = sea().side("Navy", s -> s.ship("Lynx", 3, at(20, 10), EAST))
            .side("Pirates", s -> s.ship("Viper", 3, at(20, 16), NORTH).ship("Jackal", 3, at(20, 6), EAST));

    private static final OwnRule STERN_RAKE =
            rule().modifying(SALVO, 2, "stern rake", salvo -> salvo.offTheBow() >= 150);
    private static final OwnRule FRIGATE = rule().setting(MOVE, 9)
            .modifying(TURNS, 1, "handy")
            .setting(GUNS, 8)
            .setting(RANGE, 9)
            .modifying(SALVO, 3, "long guns");

    private static OwnRule rule() {
        return OwnRule.named("ours", "A rule of the club.");
    }

    private static FleetSetup under(OwnRule rule) {
        return ASTERN.rules(r -> r.with(rule));
    }

    @Test
    void aModifierGoesOnEachDieOfTheSalvoThatEarnsIt() {
        var match = atTheGuns(under(STERN_RAKE), 1, 2, 2)
                .then(ship("Lynx").fire(2, "Viper").and(1, "Jackal"));

        assertThat(match.latestEvents().map(Event::sentence))
                .contains(
                        "Lynx, to hit: 2D6 shows 1, 2 (+2 stern rake), needing 4+ on each: 1 hit",
                        "Lynx, to hit: D6 shows 2, needing 3+ on each: 0 hits");
    }

    @Test
    void aWrapperCanAddDice() {
        OwnRule doubleShotted =
                rule().wrapping(SALVO, (salvo, dice, usual) -> usual.resolve(salvo.withDice(2 * salvo.dice()), dice));
        Salvo salvo =
                Fleet.salvo(4).under(FleetRules.standard().with(doubleShotted)).at(inches(4));

        assertThat(salvo.hits().odds().of(8)).isEqualTo(Fraction.of(1, 256));
    }

    @Test
    void theBotPrefersTheShotThatTheRuleFavours() {
        assertThat(Fleet.heuristic().choose(atTheGuns(ASTERN).decision(1)))
                .isEqualTo(ship("Lynx").fireAt("Jackal"));
        assertThat(Fleet.heuristic().choose(atTheGuns(under(STERN_RAKE)).decision(1)))
                .isEqualTo(ship("Lynx").fireAt("Viper"));
    }

    @Test
    void aKindOfShipHasFiguresOfItsOwn() {
        FleetState state = start(under(FRIGATE.givenTo("Jackal", "Lynx")))
                .then(ship("Lynx").sail(inches(9)))
                .state();

        assertThat(state.ships().map(one -> state.dice(one.name()))).containsExactly(8, 3, 8);
        assertThat(state.turnAllowance("Lynx")).isEqualTo(4);
        assertThat(state.targets("Lynx").map(Ship::name)).containsExactlyInAnyOrder("Viper", "Jackal");
        assertThat(state.targets("Viper")).isEmpty();
    }

    @Test
    void theInitiativeCanBeModifiedOrFixed() {
        FleetRules gauge = FleetRules.standard()
                .with(rule().modifying(INITIATIVE_DIE, 1, "weather gauge", die -> die.side() == 1));

        assertThat(Fleet.initiative().under(gauge).odds().of(1)).isEqualTo(Fraction.of(21, 31));
        assertThat(under(rule().setting(INITIATIVE, 1))
                        .start(Dice.given())
                        .state()
                        .initiative())
                .isEqualTo(1);
    }

    @Test
    void aSideWinsTogetherByAnotherWay() {
        FleetSetup allies = sea().side(
                        "Navy",
                        s -> s.squadron("Van")
                                .ship("Lynx", 3, at(5, 5), EAST)
                                .squadron("Rear")
                                .ship("Gull", 3, at(5, 10), EAST))
                .side("Pirates", s -> s.ship("Viper", 3, at(40, 30), EAST))
                .rules(r -> r.with(rule().winning(VICTORY, (battle, side) -> battle.masts(side) >= 6)));

        assertThat(atTheGuns(allies).then(Fleet.end()).result()).contains(new Result(Vector.of(0, 2), "ours"));
    }

    @Test
    void theContractHolds() {
        FleetSetup setup = under(FRIGATE.givenTo("Lynx")).rules(r -> r.withRoundCap(4));

        assertThat(Contract.of(setup).games(3).closelyEvery(3).verify().events())
                .contains("fired");
    }
}
