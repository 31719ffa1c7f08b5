package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.RefusedException;
import io.github.broadside.dice.Fraction;
import org.junit.jupiter.api.Test;

/** The rolls alone, with no match round them. */
class ResolversTest {
    @Test
    void skillsAddUpOverSeveralCalls() {
        HarmRoll fall = BloodBowl.knockDown().by(Skills.CLAW).against(9).by(Skills.MIGHTY_BLOW);
        BlockRoll block = BloodBowl.block()
                .against(Skills.DODGE)
                .by(Skills.BLOCK)
                .against(Skills.BLOCK)
                .by(Skills.FEND);

        assertThat(fall.odds().of(Wound.CASUALTY)).isEqualTo(Fraction.of(31, 216));
        assertThat(block.given(2)).isEqualTo(BlockResult.NO_EFFECT);
        assertThat(block.given(5)).isEqualTo(BlockResult.PUSHED);
    }

    @Test
    void aDodgeCountsSkillsAndIsRolledAgainOnlyOnce() {
        DodgeRoll marked = BloodBowl.dodge().tackleZones(2);

        assertThat(marked.odds().of(DodgeResult.SUCCEEDS)).isEqualTo(Fraction.of(1, 3));
        assertThat(marked.by(Skills.TWO_HEADS)
                        .by(Skills.DODGE)
                        .withReRoll(true)
                        .odds()
                        .of(DodgeResult.SUCCEEDS))
                .isEqualTo(Fraction.of(3, 4));
        assertThat(marked.by(Skills.DODGE).given(4, 5)).isEqualTo(DodgeResult.SUCCEEDS);
    }

    @Test
    void aPassCountsSkillsAndTheWaterAndIsRolledAgainUnlessAccurate() {
        PassRoll quick = BloodBowl.pass();

        assertThat(quick.fromTheWater(true).given(3)).isEqualTo(PassResult.INACCURATE);
        assertThat(quick.by(Skills.ACCURATE).by(Skills.PASS).given(1, 2)).isEqualTo(PassResult.ACCURATE);
        assertThat(quick.withReRoll(true).given(2, 1)).isEqualTo(PassResult.FUMBLE);
        assertThat(quick.withReRoll(true).given(3)).isEqualTo(PassResult.ACCURATE);
        assertThat(quick.range(PassRange.LONG_BOMB).tackleZones(3).given(6)).isEqualTo(PassResult.ACCURATE);
    }

    @Test
    void aBlockIsRolledAgainOnlyIfTheAttackerWouldFall() {
        BlockRoll block = BloodBowl.block().withReRoll(true);

        assertThat(block.given(2, 1)).isEqualTo(BlockResult.ATTACKER_DOWN);
        assertThat(block.given(3)).isEqualTo(BlockResult.PUSHED);
        assertThat(block.strengths(3, 4).given(6, 3)).isEqualTo(BlockResult.PUSHED);
    }

    @Test
    void figuresThatNoPlayerCouldHaveAreRejected() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BloodBowl.dodge().agility(0))
                .withMessage("Agility runs from 1 to 10, so it cannot be 0");
        assertThatIllegalArgumentException().isThrownBy(() -> BloodBowl.pass().tackleZones(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> BloodBowl.sniper().against(11));
        assertThatIllegalArgumentException().isThrownBy(() -> BloodBowl.foul().assists(9));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BloodBowl.knockDown().assists(1));
        assertThatIllegalArgumentException().isThrownBy(() -> BloodBowl.block().strengths(3, 0));
        assertThatThrownBy(() -> BloodBowl.pass().in(Weather.PERFECT_STORM)).isInstanceOf(RefusedException.class);
    }
}
