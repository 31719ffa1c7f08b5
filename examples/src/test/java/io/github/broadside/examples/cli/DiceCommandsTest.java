package io.github.broadside.examples.cli;

import static io.github.broadside.examples.Ran.command;
import static io.github.broadside.examples.Ran.typing;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Ran;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class DiceCommandsTest {
    private static final String SHOT = "musket.shot distance=40 cover=soft";

    @Test
    void aRollAddsUpItsDiceAndShowsTheSeedThatRepeatsIt() {
        Json roll = command("roll 4d6kh3 + 2 --json").json();

        Vector<Integer> dice = roll.get("dice").items().map(Json::integer);
        assertThat(dice).hasSize(4).allMatch(face -> face >= 1 && face <= 6);
        assertThat(roll.get("total").integer())
                .isEqualTo(dice.sorted().tail().sum().intValue() + 2);
        assertThat(command("roll 4d6kh3+2 --json --seed", roll.get("seed")).json())
                .isEqualTo(roll);
    }

    @Test
    void oddsAreExactFractionsByLabel() {
        assertThat(command("odds 2d4kl1 --json").text())
                .isEqualTo("{\"outcomes\":{\"1\":\"7/16\",\"2\":\"5/16\",\"3\":\"3/16\",\"4\":\"1/16\"}}\n");
        assertThat(command("odds --json " + SHOT).json().get("outcomes"))
                .isEqualTo(Json.object()
                        .with("miss", "39/100")
                        .with("no-effect", "61/300")
                        .with("near-miss", "61/200")
                        .with("killed", "61/600"));
    }

    @Test
    void oddsForPeopleAreATableWithBars() {
        assertThat(command("odds 2D6").text())
                .containsPattern("7 +1/6 +16.67% +#{40}\n")
                .endsWith("mean 7.000\n");
    }

    @Test
    void oddsOverBudgetAreRefusedButCanBeEstimated() {
        assertThat(command("odds 9000d1000").refusal()).contains("--samples");

        Json estimate = command("odds 9000d1000 --samples 20 --seed 1 --json").json();
        Json counts = estimate.get("counts");
        assertThat(estimate.find("outcomes")).isEmpty();
        assertThat(counts.keys().map(total -> counts.get(total).integer()).sum())
                .isEqualTo(20L);
    }

    @Test
    void badNotationIsPointedAt() {
        assertThat(command("roll 2d6+x").refusal()).startsWith("2d6+x\n    ^ Dice notation, column 5");
    }

    @Test
    void aRuleIsResolvedOnGivenDiceWithItsWorking() {
        assertThat(command("resolve --dice 57,6 " + SHOT).text())
                .contains("D100 shows 57, needing 40+: made", "D6 shows 6")
                .endsWith("killed\n");
        assertThat(outcome(command("resolve --json --dice 39 " + SHOT))).isEqualTo("miss");
    }

    @Test
    void aRuleOnASeedGivesOneOfTheLabelsOfItsOdds() {
        Json resolved = command("resolve --json " + SHOT).json();

        assertThat(resolved.get("outcome").text()).isIn("miss", "no-effect", "near-miss", "killed");
        assertThat(command("resolve --json " + SHOT + " --seed", resolved.get("seed"))
                        .json())
                .isEqualTo(resolved);
    }

    @Test
    void realDiceAreAskedForAgainUntilTheyMakeSense() {
        Ran ran = typing("many\n101\n57 6\n00\r\n6\n", "resolve --real-dice --json " + SHOT);

        assertThat(outcome(ran)).isEqualTo("killed");
        assertThat(ran.out()).contains("D100 shows 100");
        assertThat(ran.err()).contains("Roll D100 (to hit)", "\"many\" is not one", "1 to 100, not 101", "one face");
    }

    @Test
    void inputThatEndsTooSoonSaysWhatIsWanted() {
        Ran ran = typing("57\n", "resolve --real-dice " + SHOT);

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("still wants D6");
    }

    private static String outcome(Ran ran) {
        return ran.json().get("outcome").text();
    }
}
