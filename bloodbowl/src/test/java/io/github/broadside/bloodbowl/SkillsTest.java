package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowlRefusal.ForbiddenBySkill;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotYourPlayer;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SkillsTest {
    static Vector<SkillCase> cases() {
        return LearnedSkillCases.ALL.appendAll(ExtraordinarySkillCases.ALL);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theSamePlayWithAndWithout(SkillCase test) {
        Scene with = Scene.of(test.position().replace("?", test.skill().id()));
        Scene without = Scene.of(test.position().replace("?", ""));

        assertThat(with.attempt(test.script(), test.dice())).isEqualTo(test.with());
        assertThat(without.attempt(test.script(), test.dice())).isEqualTo(test.without());
    }

    @Test
    void everySkillHasACase() {
        assertThat(cases().map(SkillCase::skill)).containsExactlyElementsOf(Skills.all());
    }

    @Test
    void everySkillButSneakyGitChangesSomething() {
        assertThat(cases().filter(test -> test.with().equals(test.without())).map(SkillCase::skill))
                .containsExactly(Skills.SNEAKY_GIT);
    }

    /** A caller's own skill. */
    private enum Own implements Skill {
        SEA_LEGS;

        @Override
        public String id() {
            return "sea-legs";
        }

        @Override
        public String title() {
            return "Sea Legs";
        }

        @Override
        public SkillCategory category() {
            return SkillCategory.AGILITY;
        }

        @Override
        public int modifier(Feat feat) {
            return feat.roll() == RollKind.DEEP_WATER ? 2 : 0;
        }

        @Override
        public boolean reRolls(RollKind roll) {
            return roll == RollKind.GO_FOR_IT;
        }
    }

    @Test
    void aCallersSkillActsThroughItsHooks() {
        BloodBowlSetup setup = BloodBowl.game()
                .knowing(Own.SEA_LEGS)
                .position("H1 at 5,1: 1/3/3/8, sea legs; H2 at 9,9; A1 at 20,8; ball: 15,8");

        Scene scene = Scene.of(setup).play("H1 move; step 6,1; step 7,1; reroll sea legs; step 7,0", "1 2 2 2 1");

        assertThat(scene.player("H1").status()).isEqualTo(PlayerStatus.SWIMMING);
        assertThat(Contract.of(setup)
                        .knowing(Own.SEA_LEGS)
                        .games(1)
                        .closelyEvery(20)
                        .verify()
                        .games())
                .isOne();
    }

    @Test
    void aSkillThatIsUsedUnaskedCanBeWaivedAndRestored() {
        Scene scene = Scene.of("H1 at 10,8: block, loner; A1 at 11,8: block");

        assertThat(scene.attempt("waive H1 block; H1 block; block A1", "2"))
                .isEqualTo("H1 prone 10,8; A1 11,8; turnover");
        assertThat(scene.attempt("waive H1 block; H1 block; restore H1 block; block A1", "2"))
                .isEqualTo("H1 10,8; A1 11,8");
        assertThat(scene.refusal("waive H1 loner")).isInstanceOf(ForbiddenBySkill.class);
        assertThat(scene.refusal("waive A1 block")).isInstanceOf(NotYourPlayer.class);
    }

    @Test
    void standingAnswersUseASkillOrDoWithoutIt() {
        var match = BloodBowl.game()
                .position("H1 at 10,8: block; H2 at 2,2; A1 at 11,8: wrestle")
                .start(Dice.given(2, 2, 2))
                .then(BloodBowl.declare("H1", ActionType.BLOCK))
                .then(BloodBowl.block("A1"));

        assertThat(match.follow(Answers.always(Skills.WRESTLE))
                        .state()
                        .player("H1")
                        .status())
                .isEqualTo(PlayerStatus.PRONE);
        assertThat(match.follow(Answers.never(Skills.WRESTLE).or(Answers.standard()))
                        .state()
                        .player("H1")
                        .status())
                .isEqualTo(PlayerStatus.STANDING);
    }
}
