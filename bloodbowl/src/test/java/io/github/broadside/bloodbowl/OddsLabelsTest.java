package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Step;
import io.github.broadside.dice.Budget;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.OverBudgetException;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outcomes that differ have labels that differ. */
class OddsLabelsTest {
    private static final int SEEDS = Integer.getInteger("games", 3);
    private static final int DECISIONS = 200;
    private static final Budget SMALL = Budget.standard().withCases(20_000).withNegligible(1e-3);

    private static void assertLabelsDiffer(Odds<Step<BloodBowlState>> odds) {
        odds.outcomes()
                .groupBy(Step::story)
                .forEach((label, alike) -> assertThat(
                                alike.map(Step::state).distinct().size())
                        .as(label)
                        .isOne());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        H1 at 10,8; A1 at 11,8                                | H1 move  | step 9,8
        H1 at 10,8; A1 at 11,8: diving tackle                 | H1 move  | step 9,8
        H1 at 10,8: 6/4/1/8, break tackle; A1 at 11,8         | H1 move  | step 9,8
        H1 at 10,8; A1 at 11,8; ball: 2,8                     | H1 move  | run 2,8
        H1 at 10,8: 1/3/3/8, leap, sprint                     | H1 move; step 9,8 | leap 7,8
        H1 at 10,8: 6/4/3/8; A1 at 11,8                       | H1 block | block A1
        H1 at 10,8: piling on, mighty blow; A1 at 11,8        | H1 block; block A1; no; square 12,8 | yes
        H1 at 5,8: ball; H2 at 13,8                           | H1 pass  | throw 13,8
        H1 at 10,8: 1/7/1/8, ball and chain; A1 at 12,7; A2 at 12,9 | H1 move | swing east
        home: rerolls 1, lifebuoy; H1 at 10,1                 | H1 move  | step 10,0
        """)
    void aRollThatWaitsForADecisionSaysHowItCameOut(String position, String script, String action) {
        String reRolls = position.startsWith("home") ? "" : "home: rerolls 1; ";
        var start = BloodBowl.game().position(reRolls + position).start(Dice.given(6));
        var match = Vector.of(script.split("; ", -1))
                .foldLeft(start, (soFar, text) -> soFar.playText(text).get());

        assertLabelsDiffer(match.outlook(BloodBowl.GAME.parse(action)).get().odds());
    }

    @Test
    void soDoesEveryActionOfCrewsWithRandomSkills() {
        int tooLarge = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            var match = RandomMatchesTest.gifted(seed).start(Dice.seeded(seed));
            while (!match.isOver() && match.decisions() < DECISIONS) {
                BloodBowlAction action = RandomMatchesTest.EAGER.choose(match.decision(seed));
                try {
                    assertLabelsDiffer(match.outlook(action).get().odds(SMALL));
                } catch (OverBudgetException e) {
                    tooLarge++;
                }
                match = match.then(action);
            }
        }

        assertThat(tooLarge).as("actions left unchecked").isLessThan(SEEDS * DECISIONS / 20);
    }
}
