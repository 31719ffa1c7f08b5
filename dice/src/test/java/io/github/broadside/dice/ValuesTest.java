package io.github.broadside.dice;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Vector;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** The small values that callers compare, keep in maps and print. */
class ValuesTest {
    private static void assertIsAValue(IntFunction<Object> make) {
        assertThat(make.apply(2)).isEqualTo(make.apply(2)).hasSameHashCodeAs(make.apply(2));
        assertThat(make.apply(2)).isNotEqualTo(make.apply(3)).doesNotHaveSameHashCodeAs(make.apply(3));
        assertThat(make.apply(2)).isNotEqualTo("something else");
    }

    @Test
    void alikeValuesAreEqualAndOthersAreNot() {
        assertIsAValue(face -> Faces.of(1, face));
        assertIsAValue(sides -> Fraction.of(1, sides));
        assertIsAValue(sides -> Notation.parse("d" + sides));
        assertIsAValue(sides -> Notation.parse("d" + sides).odds());
        assertIsAValue(seed -> Dice.seeded(seed).stream());
    }

    @Test
    void anIntervalHoldsItsEnds() {
        var interval = new Interval(0.25, 0.5);

        assertThat(Vector.of(0.24, 0.25, 0.5, 0.51).map(interval::contains).asJava())
                .containsExactly(false, true, true, false);
    }

    @Test
    void aDrawIsSecretUnlessItIsFaceUp() {
        Draw<String> draw = Draw.from("deck", Vector.of("ace"), card -> card).by(2);

        assertThat(draw.seat()).isEqualTo(2);
        assertThat(draw.isFaceUp()).isFalse();
        assertThat(draw.faceUp().isFaceUp()).isTrue();
    }

    @Test
    void belowCountsFromZeroOnAnyDice() {
        assertThat(Dice.given(4).below(6)).isEqualTo(3);
    }

    @Test
    void anEstimateSaysThatItIsOne() {
        Estimate<Long> certain = Notation.parse("7").estimate(50, 1);

        assertThat(certain.toString()).contains("7", "50");
        assertThat(certain.table()).contains("7", "100");
    }
}
