package io.github.broadside.bloodbowl.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.core.bot.Analysis;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** What the search finds that the heuristic does not, and what it leaves alone. */
class SearchTest {
    private static Analysis<BloodBowlAction> search(String position, String... opening) {
        var match = Vector.of(opening)
                .foldLeft(
                        BloodBowl.game().position(position).start(Dice.seeded(1)),
                        (soFar, text) -> soFar.playText(text).get());
        return Bots.<BloodBowlState, BloodBowlAction>treeSearch(1_000).analyse(match.decision(1));
    }

    private static Square destination(Analysis<BloodBowlAction> analysis) {
        return analysis.choice() instanceof BloodBowlAction.RunAlong run
                ? run.squares().last()
                : Square.at(0, 0);
    }

    @Test
    void scoresOnTheLastTurn() {
        var analysis = search("half: 2; home: turn 8; away: turn 7; H1 at 21,8: ball; A1 at 5,5", "H1 move");

        assertThat(destination(analysis).isGoalOf(0)).isTrue();
    }

    @Test
    void weighsWhomToBlitzAndNamesEachPlan() {
        var analysis = search("H1 at 10,8: block; H2 at 10,5; A1 at 13,8: ball; A2 at 12,3; A3 at 12,12");

        assertThat(analysis.table(20)).contains("blitz A2", "blitz A3");
    }

    @Test
    void spendsNoThoughtOnAMoveFarFromTheBall() {
        var analysis = search("H1 at 2,2; H2 at 3,3; A1 at 24,13: ball", "H1 move");

        assertThat(analysis.iterations()).isZero();
    }
}
