package io.github.broadside.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.vavr.collection.Vector;
import java.math.BigInteger;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class OddsTest {
    private static final Odds<Long> D4 = Notation.parse("d4").odds();

    @Test
    void questionsAreAnsweredExactly() {
        assertThat(D4.map(face -> face % 3)).hasToString("1 1/2, 2 1/4, 0 1/4");
        assertThat(D4.chance(face -> face > 1)).isEqualTo(Fraction.of(3, 4));
        assertThat(D4.of(5L)).isEqualTo(Fraction.ZERO);
        assertThat(D4.mean(face -> -face)).isEqualTo(Fraction.of(-5, 2));
        assertThat(Notation.parse("4d6kh3").odds().mean(total -> total)).isEqualTo(Fraction.of(15_869, 1_296));
        assertThat(D4.sorted(Comparator.reverseOrder()).outcomes().asJava()).containsExactly(4L, 3L, 2L, 1L);
    }

    @Test
    void aSecondStepDependsOnTheFirst() {
        Odds<Long> odds = D4.flatMap(sides -> Notation.parse("d" + sides).odds());

        assertThat(odds).hasToString("1 25/48, 2 13/48, 3 7/48, 4 1/16");
    }

    @Test
    void whatIsUnresolvedInEitherStepStaysSo() {
        Resolver<Integer> twoCoins = dice -> dice.roll(Roll.d6("test").atLeast(4)) ? dice.roll(Roll.d6("test")) : 0;
        Odds<Integer> half = twoCoins.odds(Budget.standard().withDepth(1));

        assertThat(half.flatMap(any -> half)).hasToString("0 1/4, unresolved 3/4");
        assertThat(half.map(any -> "done").table()).contains("unresolved  1/2");
    }

    @Test
    void weightsLeaveOutWhatIsImpossible() {
        assertThat(Odds.weighted(Vector.of(0L, 1L, 3L), BigInteger::valueOf)).hasToString("1 1/4, 3 3/4");
        assertThatThrownBy(() -> Odds.weighted(Vector.of(-1L, 3L), BigInteger::valueOf))
                .hasMessageContaining("negative");
    }

    @Test
    void theTableHasBarsInProportion() {
        assertThat(Notation.parse("2d2").odds().table().lines())
                .containsExactly(
                        "2  1/4   25.00%  " + "#".repeat(20),
                        "3  1/2   50.00%  " + "#".repeat(40),
                        "4  1/4   25.00%  " + "#".repeat(20));
    }

    @Test
    void fractionsAreInLowestTermsWhereverTheSignIs() {
        assertThat(Fraction.of(2, -4))
                .isEqualTo(Fraction.of(-1, 2))
                .hasSameHashCodeAs(Fraction.of(-1, 2))
                .hasToString("-1/2")
                .isLessThan(Fraction.of(-1, 3));
        assertThat(Fraction.of(61, 600).percent()).isEqualTo("10.17%");
        assertThat(Notation.parse("500d6>=4").odds().of(250L).toDouble()).isCloseTo(0.035665, within(1e-6));
    }

    @Test
    void intervalsAreWilsons() {
        assertThat(Interval.wilson(81, 263).low()).isCloseTo(0.2553, within(1e-4));
        assertThat(Interval.wilson(81, 263).high()).isCloseTo(0.3662, within(1e-4));
        assertThat(Interval.wilson(0, 20)).hasToString("0.000 to 0.161");
        assertThat(Interval.wilson(0, 0)).isEqualTo(new Interval(0, 1));
    }
}
