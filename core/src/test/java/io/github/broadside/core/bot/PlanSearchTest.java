package io.github.broadside.core.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.bot.Matchsticks.Heap;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.ArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanSearchTest {
    /** Matchsticks whose heuristic always takes one, and whose guess knows nothing. */
    private static class Planned extends Matchsticks implements Playbook<Heap, Integer> {
        private final Function<Decision<Heap, Integer>, Portfolio<Heap, Integer>> plans;

        Planned(int sticks, Function<Decision<Heap, Integer>, Portfolio<Heap, Integer>> plans) {
            super(sticks);
            this.plans = plans;
        }

        @Override
        public Bot<Heap, Integer> heuristic() {
            return decision -> 1;
        }

        @Override
        public Option<Double> evaluate(Heap heap, int seat) {
            return Option.some(0.5);
        }

        @Override
        public Option<Playbook<Heap, Integer>> playbook() {
            return Option.some(this);
        }

        @Override
        public Option<Portfolio<Heap, Integer>> portfolio(Decision<Heap, Integer> decision, int iterations) {
            return Option.some(plans.apply(decision));
        }

        @Override
        public Weights heuristicWeights() {
            return Weights.guessed();
        }

        @Override
        public Bot<Heap, Integer> heuristic(Weights weights) {
            return heuristic();
        }

        @Override
        public Weights evaluationWeights() {
            return Weights.guessed();
        }

        @Override
        public double[] features(Heap heap, int seat) {
            return new double[0];
        }
    }

    /** Taking three sticks is done only on a 6; otherwise one is taken. The fewer sticks are left, the better the guess. */
    private static final class Slippery extends Planned {
        Slippery(Portfolio<Heap, Integer> plans) {
            super(20, decision -> plans);
        }

        @Override
        public Heap apply(Heap heap, Integer taken, Umpire umpire) {
            return super.apply(heap, taken < 3 || umpire.roll(Roll.d6("grip").atLeast(6)) ? taken : 1, umpire);
        }

        @Override
        public Option<Double> evaluate(Heap heap, int seat) {
            return Option.some(1 - heap.sticks() / 20.0);
        }
    }

    private record Plans(Intention<Heap, Integer> only, int carriedOut, int answered, double exactDownTo)
            implements Portfolio<Heap, Integer> {
        @Override
        public Iterable<Intention<Heap, Integer>> intentions() {
            return Vector.of(only);
        }

        @Override
        public boolean isCarriedOut(Heap heap, int decisions) {
            return decisions >= carriedOut;
        }

        @Override
        public boolean isAnswered(Heap heap, int decisions) {
            return decisions >= answered;
        }
    }

    private static Intention<Heap, Integer> always(int taken) {
        return new Intention<>("always " + taken, taken, (decision, played) -> taken);
    }

    private static Analysis<Integer> search(Matchsticks game, int iterations) {
        return Bots.<Heap, Integer>treeSearch(iterations)
                .analyse(game.start(Dice.seeded(1)).decision(1));
    }

    private static double valueOf(Analysis<Integer> analysis, int taken) {
        return analysis.considered().find(line -> line.action() == taken).get().value();
    }

    /** Of 8 sticks, against an enemy who takes 1 each time, taking 1 each time loses; 2, 2 and 2 wins. */
    @Test
    void followsAPlanToItsEndAndNamesIt() {
        Analysis<Integer> analysis = search(new Planned(8, decision -> new Plans(always(2), 1, 8, 1)), 100);

        assertThat(analysis.choice()).isEqualTo(2);
        assertThat(valueOf(analysis, 2)).isEqualTo(1);
        assertThat(valueOf(analysis, 1)).isZero();
        assertThat(analysis.table(2)).contains("always 2; chosen");
    }

    @Test
    void seesNoFurtherThanThePortfolioSays() {
        assertThat(search(new Planned(8, decision -> new Plans(always(2), 1, 4, 1)), 100)
                        .choice())
                .isEqualTo(1);
    }

    /** Of 6 sticks she takes 3 and he takes 1. She may not take 3 of the last 2, so she takes 1 and loses. */
    @Test
    void theHeuristicAnswersWhereThePlanIsRefused() {
        assertThat(valueOf(search(new Planned(6, decision -> new Plans(always(3), 9, 9, 1)), 100), 3))
                .isZero();
    }

    /** She takes 8/6 sticks on average, twice, and he takes 1: 11/3 of the 20. */
    @Test
    void aPlanWithFewOutcomesIsWorkedOutExactlyAndNeedsNoTrials() {
        Analysis<Integer> analysis = search(new Slippery(new Plans(always(3), 3, 3, 0.01)), 1_000);

        assertThat(valueOf(analysis, 3)).isCloseTo(11.0 / 3 / 20, within(1e-12));
        assertThat(analysis.choice()).isEqualTo(3);
        assertThat(analysis.iterations()).isLessThan(20);
    }

    @Test
    void whatIsNotWorkedOutIsSampled() {
        Analysis<Integer> analysis = search(new Slippery(new Plans(always(3), 1, 3, 1)), 1_000);

        assertThat(valueOf(analysis, 3)).isCloseTo(11.0 / 3 / 20, within(0.002));
        assertThat(analysis.iterations()).isGreaterThan(100);
    }

    /** Of 20 sticks he is left 17 or 19. If she has no plan she takes 1, and is asked again at 18. */
    @Test
    void whereLinesMeetTheHeuristicIsAskedOnceInEachState() {
        var asked = new ArrayList<Integer>();
        var meeting = new Portfolio<Heap, Integer>() {
            @Override
            public Iterable<Intention<Heap, Integer>> intentions() {
                return Vector.of(always(3));
            }

            @Override
            public boolean isAnswered(Heap heap, int decisions) {
                return decisions >= 3;
            }

            @Override
            public boolean linesMeet() {
                return true;
            }

            @Override
            public Integer playOn(Decision<Heap, Integer> decision) {
                asked.add(decision.view().sticks());
                return 1;
            }
        };

        Analysis<Integer> analysis = search(new Slippery(meeting), 1_000);

        assertThat(asked).containsExactlyInAnyOrder(17, 18, 19);
        assertThat(valueOf(analysis, 3)).isCloseTo(11.0 / 3 / 20, within(0.002));
    }

    @Test
    void whatThePortfolioForeseesIsTakenOnTrustForAnIterationEach() {
        var seer = new Portfolio<Heap, Integer>() {
            @Override
            public Iterable<Intention<Heap, Integer>> intentions() {
                return Vector.of(always(3), always(2));
            }

            @Override
            public Option<Double> foresee(Intention<Heap, Integer> intention) {
                return Option.some(intention.first() == 2 ? 0.75 : 0.25);
            }
        };

        Analysis<Integer> analysis = search(new Planned(20, decision -> seer), 1_000);

        assertThat(analysis.choice()).isEqualTo(2);
        assertThat(valueOf(analysis, 2)).isEqualTo(0.75);
        assertThat(analysis.iterations()).isEqualTo(3);
    }

    @Test
    void withNoIntentionsItPlaysTheHeuristicAtOnce() {
        Analysis<Integer> analysis = search(new Planned(3, decision -> Vector::empty), 1_000);

        assertThat(analysis.choice()).isEqualTo(1);
        assertThat(analysis.iterations()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void theSmallestBudgetsStillGiveAnAction(int iterations) {
        assertThat(search(new Slippery(new Plans(always(3), 1, 9, 1)), iterations)
                        .choice())
                .isIn(1, 3);
    }

    @Test
    void whenTimeIsUpBeforeAnyLineEndsItPlaysTheHeuristic() {
        var game = new Planned(8, decision -> new Plans(always(2), 1, 8, 1));

        Analysis<Integer> analysis = Bots.<Heap, Integer>treeSearch(Duration.ofNanos(1))
                .analyse(game.start(Dice.seeded(1)).decision(1));

        assertThat(analysis.choice()).isEqualTo(1);
    }
}
