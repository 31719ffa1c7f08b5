package io.github.broadside.skirmish;

import static io.github.broadside.skirmish.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Result;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.WeaponFactors;
import io.github.broadside.skirmish.combat.Wound;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hand-to-hand fighting on the table. Ned stands at 10,20, and all have cutlasses unless they are armed otherwise. */
class MeleeTest {
    private static final String ATTACK = "attack Bob with Ned";

    private static Scene touching() {
        return Scene.fight().put("Bob", 11, 20);
    }

    private static Scene surrounded() {
        return touching().put("Sam", 12, 20).put("Tom", 11, 21).put("Wat", 11, 19);
    }

    @ParameterizedTest
    @CsvSource({"1, NONE", "2, YELLOW", "3, YELLOW", "4, RED", "5, RED", "6, DEAD"})
    void theDifferenceSetsTheWound(int winningFace, Wound wound) {
        assertThat(touching().woundOf("Bob", ATTACK, winningFace, 1)).isEqualTo(wound);
        assertThat(touching().woundOf("Ned", ATTACK, 1, winningFace)).isEqualTo(wound);
    }

    @Test
    void aTieHurtsNobody() {
        assertThat(touching().story(ATTACK, 3, 3))
                .containsSubsequence("Ned goes for Bob with his cutlass.", "Nobody is hurt.");
    }

    @ParameterizedTest
    @CsvSource({
        "CUTLASS, 1, 1",
        "AXE, 2, 0",
        "HALF_PIKE, 1, 2",
        "DAGGER, 0, 0",
        "CLUBBED, 1, 0",
        "PISTOL, 0, -1",
        "UNARMED, -1, -1"
    })
    void eachWeaponHasItsAttackAndDefence(Weapon weapon, int attack, int defence) {
        // Against a cutlass that throws 3, for 4, these faces tie.
        assertThat(touching().armed("Ned", ned -> ned.with(weapon)).story(ATTACK, 4 - attack, 3))
                .contains("Nobody is hurt.");
        assertThat(touching().armed("Bob", bob -> bob.with(weapon)).story(ATTACK, 3, 4 - defence))
                .contains("Nobody is hurt.");
    }

    @Test
    void theWeaponFactorsCanBeReplaced() {
        WeaponFactors keen = WeaponFactors.STANDARD.with(Weapon.CUTLASS, 10, -10);

        assertThat(Scene.fight(setup -> setup.rules(rules -> rules.withWeaponFactors(keen)))
                        .put("Bob", 11, 20)
                        .woundOf("Bob", ATTACK, 1, 6))
                .isEqualTo(Wound.DEAD);
        assertThat(keen.with(Weapon.AXE, -10, 10).of(Weapon.AXE).defence()).isEqualTo(10);
        assertThatThrownBy(() -> keen.with(Weapon.AXE, 11, 0)).hasMessageContaining("-10 to 10");
    }

    @ParameterizedTest
    @CsvSource({"PISTOL, 0", "DAGGER, 0", "CUTLASS, 1", "AXE, 1", "CLUBBED, 1", "HALF_PIKE, 2"})
    void aWeaponAttacksOnlyWithinItsReach(Weapon weapon, int reach) {
        Scene scene = Scene.fight().armed("Ned", ned -> ned.with(weapon));

        assertThat(scene.put("Bob", 11 + reach, 20).woundOf("Bob", ATTACK, 6, 1))
                .isNotEqualTo(Wound.NONE);
        assertThat(scene.put("Bob", 11.1 + reach, 20).refusal(ATTACK)).contains("inches from Ned");
    }

    @Test
    void aDefenderOutOfReachOnlyParries() {
        Scene scene =
                Scene.fight().armed("Ned", ned -> ned.with(Weapon.HALF_PIKE)).put("Bob", 13, 20);

        assertThat(scene.story(ATTACK, 1, 6)).contains("Nobody is hurt.");
    }

    @Test
    void woundsAndKnacksChangeTheScore() {
        assertThat(touching().wounded("Ned", Wound.YELLOW).story(ATTACK, 4, 3)).contains("Nobody is hurt.");
        assertThat(touching().wounded("Bob", Wound.RED).story(ATTACK, 3, 5)).contains("Nobody is hurt.");
        assertThat(touching().armed("Ned", ned -> ned.withKnack(2)).story(ATTACK, 1, 3))
                .contains("Nobody is hurt.");
    }

    @Test
    void theOutnumberedFightsEachAttackerAndHisWoundsCountAtOnce() {
        assertThat(touching().put("Sam", 12, 20).woundOf("Bob", "attack Bob with Ned, Sam", 3, 4, 3, 4))
                .isEqualTo(Wound.NONE);
        assertThat(surrounded().woundOf("Bob", "attack Bob with Ned, Sam, Tom", 3, 5, 3, 4, 3, 5))
                .isEqualTo(Wound.RED);
    }

    @Test
    void theOddsStayAsTheyWereWhenAnAttackerFalls() {
        Scene scene = surrounded().wounded("Ned", Wound.RED);
        SkirmishState after = scene.after("attack Bob with Ned, Sam", 1, 6, 3, 3);

        assertThat(man(after, "Ned").isAlive()).isFalse();
        assertThat(man(after, "Bob").wound()).isEqualTo(Wound.YELLOW);
    }

    @Test
    void theBoutsStopWhenTheDefenderDies() {
        assertThat(surrounded().woundOf("Bob", "attack Bob with Ned, Sam, Tom", 6, 1))
                .isEqualTo(Wound.DEAD);
    }

    @Test
    void atMostThreeAttackOneFigureInATurn() {
        Scene scene = surrounded().put("Cal", 9, 20).put("Sam", 10, 21);

        assertThat(scene.refusal("attack Bob with Ned, Sam, Tom, Wat")).contains("1 to 3");
        assertThat(scene.refusal("attack Bob with Sam, Tom; attack Bob with Wat; " + ATTACK, 1, 3, 1, 3, 1, 3))
                .contains("only three");
        assertThat(scene.refusal(ATTACK + "; attack Cal with Ned", 3, 3)).contains("already acted");
        assertThat(scene.refusal("attack Sam with Ned")).contains("may not attack");
        assertThat(scene.wounded("Bob", Wound.DEAD).refusal(ATTACK)).contains("is dead");
        assertThatThrownBy(() -> Skirmish.melee(Weapon.AXE, Weapon.AXE).attackers(4))
                .hasMessageContaining("1 to 3");
    }

    @Test
    void theMenuOffersSingleAttacksAndAGang() {
        assertThat(surrounded().play("").menu().toVector().map(Skirmish.GAME::text))
                .contains("attack Bob with Wat", "attack Bob with Ned, Sam, Tom");
    }

    @Test
    void theLastSideAliveWins() {
        assertThat(touching().wounded("Cal", Wound.DEAD).play(ATTACK, 6, 1).result())
                .contains(Result.win(0, Skirmish.LAST_ALIVE));
    }

    @Test
    void aShipIsFoughtFromABoatAlongsideAndAllInTheBoatReachEachOther() {
        Scene scene = Scene.quiet().shown("Dan").afloat(36, 10, "Dan", "Ike");

        assertThat(scene.put("Hal", 36, 7).woundOf("Hal", "attack Hal with Dan", 3, 1))
                .isEqualTo(Wound.YELLOW);
        assertThat(scene.put("Hal", 36, 5).refusal("attack Hal with Dan")).contains("inches from Dan");
        assertThat(scene.woundOf("Dan", "attack Ike with Dan", 1, 2)).isEqualTo(Wound.YELLOW);
    }

    @Test
    void theRumSoakedDefendThemselvesButTheFallenDoNot() {
        Scene scene = Scene.quiet().shown("Dan").put("Dan", 30, 5).put("Hal", 31, 5);

        assertThat(scene.drunk("Hal", Drink.RUM).woundOf("Dan", "attack Hal with Dan", 1, 2))
                .isEqualTo(Wound.YELLOW);
        assertThat(scene.drunk("Hal", Drink.FALLEN).woundOf("Dan", "attack Hal with Dan", 1, 6))
                .isEqualTo(Wound.NONE);
        assertThat(scene.woundOf("Hal", "attack Hal with Dan", 3, 4)).isEqualTo(Wound.YELLOW);
    }

    @Test
    void onlyAFallenDrunkWhoIsTouchedGoesOverboard() {
        Scene scene = Scene.quiet()
                .shown("Dan")
                .put("Dan", 30, 5)
                .put("Hal", 31, 5)
                .put("Ike", 29, 5)
                .drunk("Ike", Drink.FALLEN);
        String heave = "heave Hal with Dan";

        assertThat(scene.drunk("Hal", Drink.GROG).refusal(heave)).contains("not lying drunk");
        assertThat(scene.drunk("Hal", Drink.FALLEN).story(heave))
                .containsSubsequence("Dan heaves Hal over the side.", "Hal is killed!");
        assertThat(scene.refusal(heave + "; heave Ike with Dan")).contains("already acted");
        assertThat(scene.refusal(heave + "; move Dan")).contains("too late");
        assertThat(scene.put("Hal", 31.5, 5).refusal(heave)).contains("must touch");
        assertThat(scene.shown("Eli")
                        .put("Eli", 30, 6)
                        .drunk("Eli", Drink.FALLEN)
                        .refusal("heave Eli with Dan"))
                .contains("may not attack");
    }

    @Test
    void oneAgainstThreeIsAtMinusTwoWhoeverAttacks() {
        Scene three = touching().put("Sam", 12, 20).put("Tom", 11, 21);

        assertThat(three.story(ATTACK, 3, 5)).contains("Nobody is hurt.");
        assertThat(three.turnOf(1).story("attack Ned with Bob", 5, 3)).contains("Nobody is hurt.");
        assertThat(three.put("Tom", 11, 22.1).story("attack Ned with Bob", 4, 3))
                .as("one is out of reach")
                .contains("Nobody is hurt.");
    }
}
