package io.github.broadside.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Vector;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The fixed vectors were worked out in Python, from the published algorithms and its {@code hmac} module. */
class StreamTest {
    private static final byte[] KEY = HexFormat.of().parseHex("000102030405060708090a0b0c0d0e0f");

    @Test
    void aSeedGivesTheNumbersOfSplitMix64() {
        assertThat(LongStream.range(0, 5)
                        .map(DiceStream.seeded(1_234_567).numbers())
                        .mapToObj(Long::toUnsignedString))
                .containsExactly(
                        "6457827717110365317",
                        "3203168211198807973",
                        "9817491932198370423",
                        "4593380528125082431",
                        "16408922859458223821");
    }

    @Property(seed = "4")
    void everySeedAgreesWithTheJdksSplitMix64(@ForAll long seed) {
        LongUnaryOperator ours = DiceStream.seeded(seed).numbers();
        var theirs = new SplittableRandom(seed);
        for (int position = 0; position < 4; position++) {
            assertThat(ours.applyAsLong(position)).isEqualTo(theirs.nextLong());
        }
    }

    @Test
    void aSeedGivesFixedFaces() {
        Dice dice = Dice.seeded(42);

        assertThat(dice.faces(Roll.dice(10, 6, "test"))).isEqualTo(Faces.of(5, 1, 2, 3, 1, 6, 2, 5, 3, 4));
        assertThat(dice.faces(Roll.dice(3, 100, "test"))).isEqualTo(Faces.of(21, 50, 52));
        assertThat(DiceStream.derive(1, 7)).isEqualTo(0x3f391c8a76d960bbL);
    }

    @Test
    void aKeyGivesTheHmacOfEachPosition() {
        assertThat(LongStream.range(0, 3).map(DiceStream.keyed(KEY).numbers()))
                .containsExactly(0xc6b0c5d1fb645370L, 0x0825399ee1cbb62bL, 0xa5981fc85f1532fcL);
        assertThat(Dice.keyed(KEY).faces(Roll.dice(6, 100, "test"))).isEqualTo(Faces.of(78, 4, 65, 29, 11, 62));
    }

    @Test
    void aKeyIsLongEnoughCopiedAndNeverPrinted() {
        byte[] key = KEY.clone();
        DiceStream stream = DiceStream.keyed(key);
        Arrays.fill(key, (byte) 9);
        Arrays.fill(stream.key().get(), (byte) 9);

        assertThat(stream).isEqualTo(DiceStream.keyed(KEY)).hasToString("a keyed stream at 0");
        assertThat(stream.seed().isEmpty()).isTrue();
        assertThat(Dice.keyed().stream()).isNotEqualTo(Dice.keyed().stream());
        assertThatThrownBy(() -> Dice.keyed(new byte[15])).hasMessageContaining("at least 16 bytes");
    }

    @Property(seed = "5", tries = 30)
    void diceOpenedAtAPositionGoOnAsTheFirstWould(
            @ForAll boolean keyed, @ForAll @IntRange(min = 1, max = 20) int rolled) {
        StreamDice first = keyed ? Dice.keyed(KEY) : Dice.seeded(3);
        first.roll(Roll.dice(rolled, 6, "before"));
        DiceStream position = first.stream();
        Faces next = first.faces(Roll.dice(20, 6, "after"));

        assertThat(position.position()).isEqualTo(rolled);
        assertThat(position.dice().faces(Roll.dice(20, 6, "after"))).isEqualTo(next);
    }

    /** Scaling 32 bits to 3 * 2^29 without trying again would give the remainders by 3 in the ratio 3 : 3 : 2. */
    @Test
    void aBoundThatDoesNotDivideTheRangeFavoursNothing() {
        Dice dice = Dice.seeded(6);

        assertThat(chiSquared(3, () -> dice.below(3 << 29) % 3)).isLessThan(13.8);
    }

    /** 20.5 is passed by one fair six-sided die in a thousand. */
    @Test
    void everySourceRollsAFairDie() {
        for (Dice dice : Vector.of(Dice.seeded(7), Dice.keyed(KEY), Dice.from(new SplittableRandom(7)))) {
            assertThat(chiSquared(6, () -> dice.roll(Roll.d6("test")) - 1)).isLessThan(20.5);
        }
    }

    @Test
    void derivedSeedsDoNotCollideBetweenNeighbouringRoots() {
        assertThat(LongStream.range(0, 10_000)
                        .map(n -> DiceStream.derive(n / 100, n % 100))
                        .distinct()
                        .count())
                .isEqualTo(10_000);
    }

    private static double chiSquared(int kinds, IntSupplier source) {
        int samples = 30_000;
        int[] counts = new int[kinds];
        for (int sample = 0; sample < samples; sample++) {
            counts[source.getAsInt()]++;
        }
        double expected = (double) samples / kinds;
        return Arrays.stream(counts)
                .mapToDouble(count -> (count - expected) * (count - expected) / expected)
                .sum();
    }
}
