package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a coach may not do in the middle of an action, and why not. */
class RefusalsTest {
    private static final String SCRUM = "H1 at 10,8: ball; H2 at 9,8; H3 at 9,9: prone; A1 at 11,8; A2 at 11,9: prone";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            H1 move     | throw 14,8   | not-in-this-action
            H1 move     | hand-off H2  | not-in-this-action
            H1 move     | foul A2      | not-in-this-action
            H1 move     | block A1     | not-in-this-action
            H2 pass     | throw 14,8   | no-ball
            H2 hand-off | hand-off H1  | no-ball
            H1 pass     | throw 10,0   | off-the-raft
            H1 pass     | throw 25,8   | out-of-range
            H1 hand-off | hand-off H3  | bad-target
            H1 blitz    | block H2     | bad-target
            H1 blitz    | block A2     | bad-target
            H1 foul     | foul A1      | bad-target
            H1 foul     | foul H3      | bad-target
            """)
    void anActionAllowsOnlyItsOwnDeedsOnFitTargets(String declared, String deed, String refusal) {
        assertThat(Scene.of(SCRUM).play(declared).refusal(deed).kind()).isEqualTo(refusal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            H1 at 10,8; H2 at 11,8        | H1 block     | nobody-to-block
            H1 at 10,8; A1 at 11,8: prone | H1 block     | nobody-to-block
            home: cannonball; H1 at 10,8  | cannonball 10,0 | off-the-raft
            home: sniper; H1 at 10,8      | snipe A7     | no-such-piece
            """)
    void anAttackNeedsSomeoneToAttack(String position, String attack, String refusal) {
        assertThat(Scene.of(position).refusal(attack).kind()).isEqualTo(refusal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            H1 at 10,8: 6/4/3/8; A1 at 11,8           | H1 block; block A1  | 1+3 | die defender-down | not-on-offer
            H1 at 10,8: 6/4/3/8; A1 at 11,8           | H1 block; block A1  | 1+3 | end turn          | not-an-answer
            home: rerolls 1; H1 at 10,8; A1 at 11,8   | H1 move; step 9,8   | 1   | reroll dodge      | not-on-offer
            home: rerolls 1; H1 at 10,8; A1 at 11,8   | H1 move; step 9,8   | 1   | end turn          | not-an-answer
            """)
    void aQuestionTakesOnlyItsOwnAnswers(String position, String script, String dice, String answer, String refusal) {
        assertThat(Scene.of(position).play(script, dice).refusal(answer).kind()).isEqualTo(refusal);
    }
}
