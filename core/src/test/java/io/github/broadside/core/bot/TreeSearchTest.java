package io.github.broadside.core.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Doubloons;
import io.github.broadside.core.Doubloons.Play;
import io.github.broadside.core.Doubloons.State;
import io.github.broadside.core.bot.Matchsticks.Heap;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeSearchTest {
    private static Analysis<Integer> search(Matchsticks game, int iterations) {
        return Bots.<Heap, Integer>treeSearch(iterations)
                .analyse(game.start(Dice.seeded(1)).decision(1));
    }

    private static Decision<State, Play> decision(int ownPile, int otherPile, int otherPurse, long botSeed) {
        var state = new State(Vector.of(ownPile, otherPile), Vector.of(2, otherPurse), 0, Option.none());
        return Decision.in(new Doubloons(), state, botSeed, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 6, 7, 9, 10, 11})
    void findsTheWinningLineAgainstTheBestReplies(int sticks) {
        assertThat(search(new Matchsticks(sticks), 3_000).choice()).isEqualTo(sticks % 4);
    }

    /** From five sticks, whatever Ann leaves goes to Bob or to Cy, unless Bob would give Cy the game: she cannot win. */
    @Test
    void everySeatPlaysForItself() {
        assertThat(search(new Matchsticks(5, 3, "Ann", "Bob", "Cy"), 2_000)
                        .considered()
                        .head()
                        .value())
                .isLessThan(0.1);
    }

    /** With two sticks taken of six, her partner gets the last whatever Bob does. */
    @Test
    void countsOnAPartner() {
        Analysis<Integer> analysis = search(new Matchsticks(6, 2, "Ann", "Bob", "Cy", "Di"), 2_000);

        assertThat(analysis.choice()).isEqualTo(2);
        assertThat(analysis.considered().find(line -> line.action() == 2).get().value())
                .isGreaterThan(0.85);
    }

    @Property(seed = "8", tries = 40)
    void thinksAlikeInStatesThatItsSeatCannotTellApart(
            @ForAll @IntRange(min = 1, max = 9) int ownPile,
            @ForAll @IntRange(min = 1, max = 9) int otherPile,
            @ForAll long botSeed) {
        TreeSearch<State, Play> search = Bots.treeSearch(100);

        assertThat(search.analyse(decision(ownPile, otherPile, 1, botSeed)))
                .isEqualTo(search.analyse(decision(ownPile, otherPile, 3, botSeed)));
    }

    /** At 9 to 8 with 2 in its purse, banking wins against a purse of 1 or 2 and draws against 3. Rolling goes bust. */
    @Test
    void weighsTheSecretAndSaysWhatItConsidered() {
        Analysis<Play> analysis = Bots.<State, Play>treeSearch(2_000).analyse(decision(9, 8, 3, 1));
        Analysis.Line<Play> bank =
                analysis.considered().find(line -> line.action() == Play.BANK).get();

        assertThat(analysis.choice()).isEqualTo(Play.BANK);
        assertThat(bank.value()).isCloseTo(5.0 / 6, within(0.03));
        assertThat(analysis.iterations()).isEqualTo(2_000);
        assertThat(analysis.considered().map(Analysis.Line::visits).sum().intValue())
                .isEqualTo(2_000);
        assertThat(analysis.table(2)).containsPattern("bank +[0-9]+ +0.8[0-9]+ +chosen");
        assertThat(analysis.toJson().get("choice").text()).isEqualTo("bank");
    }

    @Test
    void keepsToTheHeuristicWhenNothingIsBetter() {
        var lostAnyway = new Matchsticks(4) {
            @Override
            public Bot<Heap, Integer> heuristic() {
                return decision ->
                        decision.view().sticks() == 4 ? 2 : decision.view().sticks();
            }

            @Override
            public Option<Double> evaluate(Heap heap, int seat) {
                return Option.some(heap.toAct() == seat ? 1.0 : 0.0);
            }
        };

        assertThat(search(lostAnyway, 10).choice()).isEqualTo(2);
    }

    /** The guess is a hundredth better for each stick more that is taken, so taking three leads one by 0.02. */
    @ParameterizedTest
    @CsvSource({"0.015, 3", "0.025, 1"})
    void leavesTheHeuristicOnlyForMoreThanTheGamesMargin(double margin, int chosen) {
        var rough = new Matchsticks(20) {
            @Override
            public Bot<Heap, Integer> heuristic() {
                return decision -> 1;
            }

            @Override
            public Option<Double> evaluate(Heap heap, int seat) {
                return Option.some(0.7 - 0.01 * heap.sticks());
            }

            @Override
            public double evaluationMargin() {
                return margin;
            }
        };

        assertThat(search(rough, 30).choice()).isEqualTo(chosen);
    }

    @Test
    void doesNotSearchWhenThereIsOneAction() {
        Analysis<Integer> forced = search(new Matchsticks(1), 1_000);

        assertThat(forced.choice()).isEqualTo(1);
        assertThat(forced.iterations()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void theSmallestBudgetsStillGiveALegalAction(int iterations) {
        assertThat(search(new Matchsticks(9), iterations).choice()).isBetween(1, 3);
    }

    @Test
    void aTimeBudgetStopsIt() {
        Analysis<Play> analysis =
                Bots.<State, Play>treeSearch(Duration.ofMillis(5)).analyse(decision(4, 4, 1, 1));

        assertThat(analysis.iterations()).isLessThan(TreeSearch.MAX_ITERATIONS);
    }

    @Test
    void theEasyBotSlipsNowAndThenAndTheHardOneFindsTheWin() {
        var takingOne = new Matchsticks(7) {
            @Override
            public Bot<Heap, Integer> heuristic() {
                return decision -> 1;
            }
        };
        Vector<Decision<Heap, Integer>> decisions = Vector.tabulate(900, takingOne.start(Dice.seeded(1))::decision);

        // One pick in six is at random, and two of the three are not the heuristic's.
        assertThat(decisions.count(decision -> Bots.<Heap, Integer>easy().choose(decision) != 1))
                .isBetween(70, 130);
        assertThat(Bots.<Heap, Integer>byName("fair").choose(decisions.head())).isEqualTo(1);
        assertThat(Bots.<Heap, Integer>byName("hard").choose(decisions.head())).isEqualTo(3);
    }

    @Test
    void beatsRandomPlayInAGameOfLuckAndSecrets() {
        Report report = Arena.of(new Doubloons().setup())
                .between(Bots.treeSearch(100), Bots.random())
                .games(200)
                .run();

        assertThat(report.bot(0).interval().low()).isGreaterThan(0.5);
    }
}
