package io.github.broadside.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Vector;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d6+1            | 3 4       | 8
            d%               | 100       | 100
            D3               | 3         | 3
            d66              | 3 5       | 35
            2d68             | 6 8 1 2   | 80
            d88              | 8 7       | 87
            d666             | 1 2 3     | 123
            d(66)            | 40        | 40
            d86              | 40        | 40
            4dF              | 1 2 3 3   | 1
            (1+1)d(2*3)      | 6 5       | 11
            2xD6             | 3 4       | 7
            2 × D6 + 1       | 3 4       | 8
            2*d6             | 3         | 6
            d6 x 10          | 3         | 30
            2d6x5            | 3 4       | 35
            4D6 KH 3         | 1 6 3 5   | 14
            4d6k3            | 1 6 3 5   | 14
            2d20kl           | 17 4      | 4
            4d6dl1           | 1 6 3 5   | 14
            4d6d1            | 1 6 3 5   | 14
            4d6dh1           | 1 6 3 5   | 9
            4d6dh1dl1        | 1 6 3 5   | 8
            2d6ro1           | 1 4 1     | 5
            2d6r1            | 1 4 1 1 2 | 6
            2d6rr<=2         | 2 1 3 6   | 9
            2d6r             | 1 2 3     | 5
            3d6r1kh2         | 1 2 3 6   | 9
            2d6!             | 6 2 6 1   | 15
            d6!>=5           | 5 6 4     | 15
            2d6!!kh1         | 6 5 2     | 8
            3d6min3          | 1 2 6     | 12
            3d6ma5mi2        | 1 3 6     | 10
            4+               | 4         | 1
            4+               | 3         | 0
            3d6 5+           | 5 4 6     | 2
            2d20kh 15+       | 15 4      | 1
            2d6! 5+          | 6 2 5     | 2
            2d6!! 8+         | 6 6 1 2   | 1
            5d6>=4           | 4 3 6 1 4 | 3
            3d6>4            | 4 5 6     | 2
            3d6<=2           | 1 2 3     | 2
            3d6<2            | 1 2 3     | 1
            3d6=6            | 6 5 6     | 2
            2d6 1+           | 1 1       | 2
            d20>=21          | 20        | 0
            3d6kl2>=4        | 6 5 1     | 1
            2d6>=4+1d8>=4    | 4 1 8     | 2
            (2d6>=4)+10      | 4 1       | 11
            1+(4+)           | 6         | 2
            1d20+3>=15       | 12        | 1
            1d20+3>=15       | 11        | 0
            (2d6)>=8         | 4 4       | 1
            (2d6) 9+         | 4 4       | 0
            d20+5>d20+3      | 9 10      | 1
            2+3*d4           | 4         | 14
            (2+3)*d4         | 4         | 20
            10-d4-d6         | 1 6       | 3
            -d6*-2           | 5         | 10
            d6/2             | 5         | 2
            (d6-6)/2         | 3         | -2
            floor(d6/2)      | 5         | 2
            ceil(d6/2)       | 5         | 3
            ceil(floor(d6/2)) | 5        | 2
            ceil(floor(d8/2)/2) | 7      | 2
            round(d6/4)      | 6         | 2
            round(d6/4)      | 5         | 1
            abs(d6-d6)       | 2 5       | 3
            max(1, d6-3)     | 2         | 1
            min(d6, d8, 4)   | 5 3       | 3
            {d6+1, d8}kh1    | 5 3       | 6
            {d6+1, d8}kl     | 5 3       | 3
            {d6, d8}         | 5 3       | 8
            d6 [fire] + 1    | 5         | 6
            'd6 # not +1'    | 5         | 5
            """)
    void readsTheFacesThrown(String text, String faces, long total) {
        int[] thrown = faces(faces);
        Notation notation = Notation.parse(text);

        assertThat(notation.given(thrown)).isEqualTo(total);
        assertThat(notation.withFaces().given(thrown).total()).isEqualTo(total);
        assertThat(notation.withFaces().given(thrown).faces()).isEqualTo(Vector.ofAll(thrown));
        assertThat(notation.withRealDice().give(thrown).result()).contains(total);
        assertThat(Notation.parse(notation.toString()).given(thrown)).isEqualTo(total);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4d6kh3     | 3 1 6 3 | 3, 1 (dropped), 6, 3
            3d6r1dh1   | 1 2 3 6 | 1 (re-rolled), 2, 3, 6 (dropped)
            2d6!       | 6 2 4   | 6 (exploded), 2, 4
            2d6!!kl1   | 6 2 4   | 6 (exploded, dropped), 2, 4 (dropped)
            d66+2dF    | 3 5 1 2 | 35 (thrown as 3 and 5), -1, 0
            2d6min2    | 1 2     | 2 (thrown as 1), 2
            """)
    void saysWhatBecameOfEachDie(String text, String faces, String dice) {
        Notation.Thrown thrown = Notation.parse(text).withFaces().given(faces(faces));

        assertThat(thrown.dice().mkString(", ")).isEqualTo(dice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '\ufeff 4 D 6 Kh 3\t'            | 4d6kh3
            2\u00a0×\u202fD6\u200b − 1       | 2d6-1
            D6 × 6 ÷ 2 – 1 ≥ 3               | d6*6/2-1>=3
            ３Ｄ６　５＋                     | 3d6 5+
            d6‼ [fire]                       | d6!!
            """)
    void spellingDoesNotMatter(String typed, String tidy) {
        assertThat(Notation.parse(typed)).isEqualTo(Notation.parse(tidy)).hasToString(tidy);
    }

    @Test
    void realDiceAreAskedForPoolByPool() {
        Attempt<Long> attempt = Notation.parse("2d6+d4").withRealDice().give(3, 5);

        assertThat(attempt.wanted().get()).hasToString("D4 (2d6+d4)");
        assertThat(attempt.give(2).result().get()).isEqualTo(10);
        assertThatThrownBy(() -> attempt.give(5)).hasMessageContaining("1 to 4, not 5");
    }

    @Test
    void realDiceAreToldWhatEachThrowIsFor() {
        assertThat(wanted("d68")).hasToString("D6 (d68: tens)");
        assertThat(wanted("d68", 2)).hasToString("D8 (d68: units)");
        assertThat(wanted("2d6r1", 1, 4)).hasToString("D6 (re-roll)");
        assertThat(wanted("2d6!", 6, 4)).hasToString("D6 (explosion)");
        assertThat(wanted("4dF")).hasToString("4D3 (4df: 1 for minus, 2 for blank, 3 for plus)");
    }

    @Test
    void loadedDiceCannotMakeARollEndless() {
        Dice alwaysSix = roll -> Faces.of(6);

        assertThatThrownBy(() -> Notation.parse("d6!").roll(alwaysSix)).hasMessageContaining("never stood");
        assertThatThrownBy(() -> Notation.parse("d6r6").roll(alwaysSix)).hasMessageContaining("never stood");
    }

    @Property(seed = "1", tries = 5_000)
    void anyTextPrintsBackAndRollsWithinItsRangeOrIsRefusedWithAColumn(@ForAll("signs") List<String> signs) {
        String text = "3d6" + String.join("", signs);
        Notation notation;
        try {
            notation = Notation.parse(text);
        } catch (NotationException e) {
            assertThat(e.column()).isBetween(1, text.length() + 1);
            return;
        }
        Notation.Thrown thrown = notation.withFaces().roll(Dice.seeded(1));
        assertThat(thrown.total()).isBetween(notation.least(), notation.most());
        assertThat(notation.roll(Dice.seeded(1))).isEqualTo(thrown.total());
        assertThat(Notation.parse(notation.toString()).withFaces().roll(Dice.seeded(1)))
                .isEqualTo(thrown);
    }

    @Provide
    Arbitrary<List<String>> signs() {
        return Arbitraries.of(
                        "1", "2", "6", " ", " ", "d", "k", "h", "l", "r", "o", "!", "x", "×", "+", "-", "/", "(", ")",
                        "≥", "=", "5+", "min", "[a]", "#")
                .list()
                .ofMaxSize(5);
    }

    private static Request wanted(String text, int... thrown) {
        return Notation.parse(text).withRealDice().give(thrown).wanted().get();
    }

    private static int[] faces(String text) {
        return Vector.of(text.split(" ", -1))
                .toJavaStream()
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({"(2d6)<=7, 1, 1, 0", "(2d6)<7, 1, 0, 0", "(2d6)=7, 0, 1, 0"})
    void aTotalIsComparedBelowAtAndAboveItsTarget(String text, long below, long at, long above) {
        Notation notation = Notation.parse(text);

        assertThat(notation.roll(Dice.given(3, 3))).isEqualTo(below);
        assertThat(notation.roll(Dice.given(3, 4))).isEqualTo(at);
        assertThat(notation.roll(Dice.given(4, 4))).isEqualTo(above);
    }
}
