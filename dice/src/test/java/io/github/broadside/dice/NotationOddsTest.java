package io.github.broadside.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationOddsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d6+1     | 3 1/36, 4 1/18, 5 1/12, 6 1/9, 7 5/36, 8 1/6, 9 5/36, 10 1/9, 11 1/12, 12 1/18, 13 1/36
            4d6kh3    | 3 1/1296, 4 1/324, 5 5/648, 6 7/432, 7 19/648, 8 31/648, 9 91/1296, 10 61/648, \
            11 37/324, 12 167/1296, 13 43/324, 14 10/81, 15 131/1296, 16 47/648, 17 1/24, 18 7/432
            2d4kl1    | 1 7/16, 2 5/16, 3 3/16, 4 1/16
            3d6>=4    | 0 1/8, 1 3/8, 2 3/8, 3 1/8
            (d3-1)*d2 | 0 1/3, 1 1/6, 2 1/3, 4 1/6
            d2*3+d2   | 4 1/4, 5 1/4, 7 1/4, 8 1/4
            d2-d3     | -2 1/6, -1 1/3, 0 1/3, 1 1/6
            3d6>=7    | 0 1
            10000d1   | 10000 1
            """)
    void givesTheKnownOddsLowestFirst(String text, String odds) {
        assertThat(Notation.parse(text).odds()).hasToString(odds);
    }

    @Property(seed = "2", tries = 400)
    void aPoolAgreesWithThrowingEveryFace(@ForAll("pools") String text) {
        assertAgreesWithEveryThrow(text);
    }

    @Property(seed = "3", tries = 100)
    void anExpressionAgreesWithThrowingEveryFace(@ForAll("expressions") String text) {
        assertAgreesWithEveryThrow(text);
    }

    private static void assertAgreesWithEveryThrow(String text) {
        Notation notation = Notation.parse(text);
        Odds<Long> everyThrow = notation.withFaces().map(Notation.Thrown::total).odds();
        Resolver<Long> insideAnotherRule = dice -> notation.roll(dice) + 1;

        assertThat(notation.odds()).isEqualTo(everyThrow);
        assertThat(insideAnotherRule.odds().map(total -> total - 1)).isEqualTo(everyThrow);
        assertThat(notation.least()).isEqualTo(everyThrow.outcomes().min().get());
        assertThat(notation.most()).isEqualTo(everyThrow.outcomes().max().get());
    }

    @Provide
    Arbitrary<String> pools() {
        return pools(4, 5);
    }

    @Provide
    Arbitrary<String> expressions() {
        Arbitrary<String> term = Arbitraries.oneOf(pools(2, 3), Arbitraries.of("0", "3", "-2"));
        Arbitrary<String> sign = Arbitraries.of("+", "-", "*");
        Arbitrary<String> shape = Arbitraries.of("%s%s%s%s%s", "(%s%s%s)%s%s", "%s%s-(%s%s%s)");
        return Combinators.combine(shape, term, sign, term, sign, term)
                .as((form, a, first, b, second, c) -> form.formatted(a, first, b, second, c));
    }

    private static Arbitrary<String> pools(int mostDice, int mostSides) {
        return Arbitraries.integers().between(1, mostDice).flatMap(count -> {
            Arbitrary<String> keep = suffix(Arbitraries.of("", "kh", "kl"), 1, count);
            Arbitrary<String> hits = suffix(Arbitraries.of(">=", ">", "<=", "<", "="), 0, mostSides + 1);
            return Combinators.combine(
                            Arbitraries.integers().between(1, mostSides),
                            keep,
                            Arbitraries.oneOf(Arbitraries.just(""), hits))
                    .as((sides, kept, counted) -> count + "d" + sides + kept + counted);
        });
    }

    private static Arbitrary<String> suffix(Arbitrary<String> word, int least, int most) {
        return Combinators.combine(word, Arbitraries.integers().between(least, most))
                .as((text, number) -> text.isEmpty() ? "" : text + number);
    }

    @Test
    void aHundredDiceAreCountedNotListed() {
        Odds<Long> odds = Notation.parse("100d6").odds();
        BigInteger throwsOfTheDice = BigInteger.valueOf(6).pow(100);

        assertThat(odds.outcomes().size()).isEqualTo(501);
        assertThat(odds.of(101L)).isEqualTo(Fraction.of(BigInteger.valueOf(100), throwsOfTheDice));
        assertThat(odds.mean(total -> total)).isEqualTo(Fraction.of(350, 1));
        assertThat(Notation.parse("100d6")
                        .map(total -> total > 100)
                        .map(more -> !more)
                        .odds()
                        .of(true))
                .isEqualTo(Fraction.of(BigInteger.ONE, throwsOfTheDice));
    }

    @Test
    void theBestFiveOfTwentyAreAllTensWhenFiveOrMoreDiceAre() {
        Odds<Long> kept = Notation.parse("20d10kh5").odds();

        assertThat(kept.of(50L)).isEqualTo(Notation.parse("20d10=10").odds().chance(tens -> tens >= 5));
        assertThat(kept.of(5L)).isEqualTo(Fraction.of(BigInteger.ONE, BigInteger.TEN.pow(20)));
        assertThat(kept.chance(any -> true)).isEqualTo(Fraction.ONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10000d1000000",
                "10000d6",
                "1000d100kh500",
                "10000d1000kh1",
                "d1000000*d1000000",
                "d100000*d100000",
                "10000d1000000>=500000",
                "10000d6kh5000=3",
                "5000d2+5000d2"
            })
    void workPastTheBudgetIsRefused(String text) {
        assertThatThrownBy(() -> Notation.parse(text).odds())
                .isInstanceOf(OverBudgetException.class)
                .hasMessageContaining("estimate");
    }

    @Test
    void theBudgetIsTheCallers() {
        Notation notation = Notation.parse("d100");

        assertThat(notation.odds(Budget.standard().withCases(100)).of(7L)).isEqualTo(Fraction.of(1, 100));
        assertThatThrownBy(() -> notation.odds(Budget.standard().withCases(99)))
                .isInstanceOf(OverBudgetException.class);
    }

    @Test
    void anEstimateOfManyDiceTakesFewerSamplesAndSaysSo() {
        Estimate<Long> estimate = Notation.parse("10000d1000000").estimate(Integer.MAX_VALUE, 1);

        assertThat(estimate.samples()).isBetween(1_000, 2_000);
        assertThat(estimate.interval(total -> total > 5_000_005_000L).contains(0.5))
                .isTrue();
        assertThat(estimate.outcomes().asJava()).isSorted();
        assertThat(Notation.parse("2d6").estimate(5_000, 1).samples()).isEqualTo(5_000);
    }
}
