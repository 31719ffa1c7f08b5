package io.github.broadside.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class RollTest {
    private static final Roll<Integer> TWO_DICE = Roll.dice(2, 6, "armour");

    @Test
    void modifiersAreAddedToTheTotal() {
        Roll<Integer> roll = TWO_DICE.plus(2, "mighty").plus(0, "nothing").plus(-1, "cover");

        assertThat(roll.read(Faces.of(3, 4))).isEqualTo(8);
        assertThat(roll.natural().read(Faces.of(3, 4))).isEqualTo(7);
        assertThat(roll.modifiers().asJava()).containsExactly(new Modifier(2, "mighty"), new Modifier(-1, "cover"));
    }

    @Test
    void aTargetIsMetExactlyOnItsNumber() {
        assertThat(TWO_DICE.atLeast(7).read(Faces.of(3, 4))).isTrue();
        assertThat(TWO_DICE.atLeast(8).read(Faces.of(3, 4))).isFalse();
        assertThat(TWO_DICE.atMost(7).read(Faces.of(3, 4))).isTrue();
        assertThat(TWO_DICE.atMost(6).read(Faces.of(3, 4))).isFalse();
        assertThat(TWO_DICE.atLeast(8).plus(1, "added after").read(Faces.of(3, 4)))
                .isTrue();
    }

    @Test
    void aNaturalOneFailsAndANaturalSixPasses() {
        assertThat(Roll.d6("dodge").plus(9, "easy").atLeastOrNatural(4).read(Faces.of(1)))
                .isFalse();
        assertThat(Roll.d6("dodge").plus(-9, "hard").atLeastOrNatural(4).read(Faces.of(6)))
                .isTrue();
        assertThat(Roll.d6("dodge").plus(-9, "hard").atLeastOrNatural(4).read(Faces.of(5)))
                .isFalse();
    }

    @Test
    void hitsAreCountedWithTheModifierOnEachDie() {
        assertThat(Roll.dice(4, 6, "salvo").plus(1, "raking").hitsOn(5).read(Faces.of(3, 4, 6, 1)))
                .isEqualTo(2);
    }

    @Test
    void aRollSaysWhetherFacesPassIt() {
        Roll<Integer> salvo = Roll.dice(2, 6, "salvo").hitsOn(5);

        assertThat(salvo.passes(Faces.of(4, 5))).as("one hit is enough").isTrue();
        assertThat(salvo.passes(Faces.of(4, 4))).isFalse();
        assertThat(TWO_DICE.passes(Faces.of(1, 1))).as("with no target").isTrue();
    }

    @Test
    void onSeveralDiceANaturalIsAllOnesOrAllSixes() {
        assertThat(TWO_DICE.atLeastOrNatural(13).read(Faces.of(6, 6))).isTrue();
        assertThat(TWO_DICE.atLeastOrNatural(13).read(Faces.of(1, 2))).isFalse();
        assertThat(TWO_DICE.atLeastOrNatural(2).read(Faces.of(1, 1))).isFalse();
        assertThat(TWO_DICE.atLeastOrNatural(3).read(Faces.of(1, 2))).isTrue();
    }

    @Test
    void aRollReadsAsAPromptForThePlayer() {
        assertThat(Roll.die(100, "to hit").by(0, "Ned").plus(-10, "smoke").atLeast(41))
                .hasToString("D100 (to hit) for Ned, -10 smoke, needing 41+");
    }

    @Test
    void impossibleDiceAreRefusedWhereTheyAreMade() {
        assertThatThrownBy(() -> Roll.dice(0, 6, "test")).hasMessageContaining("1 to 10000 dice, not 0");
        assertThatThrownBy(() -> Roll.dice(10_001, 6, "test")).hasMessageContaining("not 10001");
        assertThatThrownBy(() -> Roll.die(0, "test")).hasMessageContaining("at least 1 side");
    }
}
