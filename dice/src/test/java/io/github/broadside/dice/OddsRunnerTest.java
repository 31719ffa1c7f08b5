package io.github.broadside.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.vavr.collection.Vector;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class OddsRunnerTest {
    private static final Roll<Integer> D6 = Roll.d6("test");

    /** Counts the sixes before anything else is thrown. */
    private static final Resolver<Integer> RUN_OF_SIXES = dice -> {
        int sixes = 0;
        while (dice.roll(D6.atLeast(6))) {
            sixes++;
            dice.mayGoOnForEver();
        }
        return sixes;
    };

    private static boolean winsRollOff(Dice dice, int bonus) {
        return dice.repeatUntil(() -> dice.roll(D6) + bonus - dice.roll(D6), lead -> lead != 0) > 0;
    }

    @Test
    void aLaterRollCountsOnlyWhereItIsMade() {
        Resolver<String> shot = dice -> {
            if (!dice.roll(Roll.die(100, "to hit").atLeast(40))) {
                return "missed";
            }
            return dice.roll(D6.atLeast(6)) ? "killed" : "saved";
        };

        assertThat(shot.odds()).hasToString("missed 39/100, saved 61/120, killed 61/600");
    }

    @Test
    void facesThatReadAlikeAreOneCase() {
        var runs = new AtomicInteger();
        Resolver<Boolean> rule = dice ->
                runs.incrementAndGet() > 0 && dice.roll(Roll.dice(3, 6, "test").atLeast(11));

        assertThat(rule.odds().of(true)).isEqualTo(Fraction.of(1, 2));
        assertThat(runs).hasValue(2);
    }

    @Property(seed = "6")
    void everyReadingAgreesWithReadingEachThrow(
            @ForAll @IntRange(min = 1, max = 3) int count,
            @ForAll @IntRange(min = 1, max = 6) int sides,
            @ForAll @IntRange(min = -3, max = 3) int bonus,
            @ForAll @IntRange(min = -1, max = 12) int target) {
        Roll<Integer> base = Roll.dice(count, sides, "test").plus(bonus, "test");
        Vector<Roll<?>> readings = Vector.of(
                base, base.atLeast(target), base.atMost(target), base.atLeastOrNatural(target), base.hitsOn(target));
        for (Roll<?> reading : readings) {
            Resolver<Object> merged = dice -> dice.roll(reading);
            Resolver<Object> eachThrow = dice -> reading.read(dice.roll(base.eachFace()));
            assertThat(merged.odds()).isEqualTo(eachThrow.odds());
        }
    }

    /** An event that is told while odds are worked out shows these faces. */
    @Test
    void theThrowThatStandsForACaseIsOneThatTheDiceCouldShow() {
        Roll<Integer> three = Roll.dice(3, 6, "test");
        for (Roll<Integer> roll : Vector.of(three, three.hitsOn(4))) {
            Resolver<Boolean> possible = dice -> {
                Faces faces = dice.faces(roll);
                return Vector.range(0, 3).map(faces::get).forAll(face -> face >= 1 && face <= 6);
            };
            assertThat(possible.odds().of(true)).isEqualTo(Fraction.ONE);
        }
    }

    @Test
    void equalCardsAddUp() {
        Resolver<String> draw = dice -> dice.draw(Draw.from("deck", Vector.of("ace", "two", "ace"), card -> card));

        assertThat(draw.odds()).hasToString("ace 2/3, two 1/3");
    }

    /** At +1, 21 throws win, 10 lose and 5 tie. */
    @Test
    void tiesAreSharedOutExactly() {
        Odds<Boolean> odds = Resolver.of(dice -> winsRollOff(dice, 1)).odds();

        assertThat(odds.of(true)).isEqualTo(Fraction.of(21, 31));
        assertThat(odds.unresolved()).isEqualTo(Fraction.ZERO);
    }

    @Test
    void tiesCanComeBetweenOtherRollsAndInARow() {
        Resolver<Boolean> all = dice ->
                dice.roll(D6.atLeast(5)) && winsRollOff(dice, 1) && winsRollOff(dice, 0) && dice.roll(D6.atLeast(2));

        assertThat(all.odds().of(true)).isEqualTo(Fraction.of(21 * 5, 3 * 31 * 2 * 6));
    }

    /** Two roll-offs are fought again until one side takes both. */
    @Test
    void tiesCanBeNested() {
        Resolver<Integer> both = dice -> dice.repeatUntil(
                () -> (winsRollOff(dice, 1) ? 1 : 0) + (winsRollOff(dice, 1) ? 1 : 0), wins -> wins != 1);

        assertThat(both.odds().of(2)).isEqualTo(Fraction.of(21 * 21, 21 * 21 + 10 * 10));
    }

    @Test
    void aTieThatCannotBeBrokenIsAnError() {
        assertThatThrownBy(() -> Resolver.of(dice -> dice.repeatUntil(() -> dice.roll(D6), face -> face > 6))
                        .odds())
                .hasMessageContaining("whatever the dice show");
    }

    /** Seven sixes running is the first run less likely than 1 in 100,000. */
    @Test
    void anEndlessLoopLeavesItsExactRemainderUnresolved() {
        Odds<Integer> odds = RUN_OF_SIXES.odds();

        assertThat(odds.of(2)).isEqualTo(Fraction.of(5, 216));
        assertThat(odds.unresolved()).isEqualTo(Fraction.of(1, 279_936));
        assertThat(odds.chance(any -> true).plus(odds.unresolved())).isEqualTo(Fraction.ONE);
        assertThat(RUN_OF_SIXES.odds(Budget.standard().withNegligible(0.1)).unresolved())
                .isEqualTo(Fraction.of(1, 36));
        assertThat(RUN_OF_SIXES.odds(Budget.standard().withDepth(3)).unresolved())
                .isEqualTo(Fraction.of(1, 216));
    }

    @Test
    void theBudgetCountsCases() {
        Resolver<Integer> pair = dice -> dice.roll(D6) * dice.roll(D6);

        assertThat(pair.odds(Budget.standard().withCases(36)).of(12)).isEqualTo(Fraction.of(1, 9));
        assertThatThrownBy(() -> pair.odds(Budget.standard().withCases(35))).isInstanceOf(OverBudgetException.class);
    }

    @Test
    void oneHugeRollIsRefusedBeforeItIsListed() {
        Roll<Integer> huge = Roll.dice(10_000, 6, "test");
        for (Roll<?> roll :
                Vector.<Roll<?>>of(huge, huge.hitsOn(4), huge.eachFace(), Roll.die(2_000_000_000, "test"))) {
            assertThatThrownBy(() -> Resolver.of(dice -> dice.roll(roll)).odds())
                    .isInstanceOf(OverBudgetException.class);
        }
    }

    @Test
    void fewCasesOfCostlyRollsAreRefusedToo() {
        Roll<Boolean> costly = Roll.dice(4, 6, "test").eachFace().map(faces -> faces.get(0) > 3);
        Resolver<Integer> tenOfThem =
                dice -> Vector.fill(10, () -> dice.roll(costly)).count(high -> high);

        assertThatThrownBy(() -> tenOfThem.odds(Budget.standard().withCases(2_000)))
                .isInstanceOf(OverBudgetException.class);
    }

    @Test
    void aRuleThatChangesItsMindHasNoOdds() {
        var runs = new AtomicInteger();
        Resolver<Integer> fickle = dice -> runs.getAndIncrement() == 0 ? dice.roll(D6) : 0;

        assertThatThrownBy(fickle::odds).hasMessageContaining("different things on the same dice");
    }

    @Test
    void sampledFrequenciesAgreeWithTheOdds() {
        Resolver<Integer> rule = dice -> winsRollOff(dice, 1)
                ? dice.roll(Roll.dice(4, 6, "test").hitsOn(5))
                : -RUN_OF_SIXES.roll(dice) - dice.draw(Draw.from("deck", Vector.of(1, 1, 2), String::valueOf));
        Odds<Integer> odds = rule.odds();
        Estimate<Integer> estimate = rule.estimate(40_000, 1);

        for (int outcome : odds.outcomes()) {
            double chance = odds.of(outcome).toDouble();
            double fourDeviations = 4 * Math.sqrt(chance * (1 - chance) / estimate.samples());
            assertThat(estimate.frequency(seen -> seen == outcome)).isCloseTo(chance, within(fourDeviations));
        }
    }
}
