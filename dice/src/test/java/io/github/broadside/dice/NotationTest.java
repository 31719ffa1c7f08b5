package io.github.broadside.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.vavr.collection.Vector;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d6+1         | 3 4       | 8
            d%            | 100       | 100
            4D6 KH 3      | 1 6 3 5   | 14
            2d20kl        | 17 4      | 4
            5d6>=4        | 4 3 6 1 4 | 3
            3d6>4         | 4 5 6     | 2
            3d6<=2        | 1 2 3     | 2
            3d6<2         | 1 2 3     | 1
            3d6=6         | 6 5 6     | 2
            3d6kl2>=4     | 6 5 1     | 1
            2d6>=4+10     | 4 1       | 11
            2+3*d4        | 4         | 14
            (2+3)*d4      | 4         | 20
            10-d4-d6      | 1 6       | 3
            -d6*-2        | 5         | 10
            2\u00d7d6\u00a0\u22121 | 5 | 9
            """)
    void readsTheFacesThrown(String text, String faces, long total) {
        int[] thrown = Vector.of(faces.split(" "))
                .toJavaStream()
                .mapToInt(Integer::parseInt)
                .toArray();
        Notation notation = Notation.parse(text);

        assertThat(notation.given(thrown)).isEqualTo(total);
        assertThat(notation.withFaces().given(thrown)).isEqualTo(new Notation.Thrown(total, Vector.ofAll(thrown)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                     | 1  | found the end
            2d                     | 3  | the number of sides
            2d6+                   | 5  | found the end
            2d6 x 3                | 5  | found "x"
            1 2d6                  | 3  | expected +, - or *
            (d6                    | 4  | closing bracket
            d6)                    | 3  | found ")"
            1.5d6                  | 2  | found "."
            0d6                    | 1  | at least 1 die
            d0                     | 2  | 1 to 1,000,000 sides
            d1000001               | 2  | 1 to 1,000,000 sides
            10001d6                | 1  | 10,000 dice
            6000d6+4001d6          | 8  | 10,000 dice in all
            4294967297d6           | 1  | 10,000 dice
            4d6k3                  | 5  | h or l
            4d6kh5                 | 6  | keep 1 to 4
            4d6kh0                 | 6  | keep 1 to 4
            3d6>=                  | 6  | a face
            9223372036854775808    | 1  | overflow
            9223372036854775807+d2 | 20 | overflow
            -(-9223372036854775807-1) | 1 | overflow
            d1000000*d1000000*d1000000*d10 | 27 | overflow
            """)
    void anErrorGivesItsColumnAndCause(String text, int column, String cause) {
        NotationException error = errorIn(text);

        assertThat(error.column()).isEqualTo(column);
        assertThat(error).hasMessageContaining("column " + column).hasMessageContaining(cause);
    }

    @Test
    void anErrorPointsAtTheFaultAndCannotCommandATerminal() {
        assertThat(errorIn("2d6 + x").pointer()).isEqualTo("2d6 + x\n      ^");
        assertThat(errorIn("d6\u001b[2J").pointer()).isEqualTo("d6?[2J\n  ^");
        assertThat(errorIn("d6\u001b[2J")).hasMessageEndingWith("found U+001B");
    }

    @Test
    void eachLimitCanBeReachedButNotPassed() {
        String longest = "1+".repeat(499) + "11";
        assertThat(Notation.parse(longest).given()).isEqualTo(510);
        assertThat(errorIn(longest + "1")).hasMessageContaining("1,000 characters");

        String deepest = "(".repeat(32) + "7" + ")".repeat(32);
        assertThat(Notation.parse(deepest + "+" + deepest).given()).isEqualTo(14);
        assertThat(errorIn("(" + deepest + ")").column()).isEqualTo(33);

        Notation.Thrown most = Notation.parse("10000d1000000").withFaces().roll(Dice.seeded(1));
        assertThat(most.faces().size()).isEqualTo(10_000);
        assertThat(most.total()).isEqualTo(most.faces().sum().longValue()).isGreaterThan(Integer.MAX_VALUE);
    }

    @Test
    void spellingDoesNotMatter() {
        assertThat(Notation.parse("\ufeff 4 D 6 Kh 3\r\n"))
                .isEqualTo(Notation.parse("4d6kh3"))
                .hasToString("4d6kh3");
    }

    @Test
    void realDiceAreAskedForPoolByPool() {
        Attempt<Long> attempt = Notation.parse("2d6+d4").withRealDice().give(3, 5);

        assertThat(attempt.wanted().get()).hasToString("D4 (2d6+d4)");
        assertThat(attempt.give(2).result().get()).isEqualTo(10);
        assertThatThrownBy(() -> attempt.give(5)).hasMessageContaining("1 to 4, not 5");
    }

    @Property(seed = "1", tries = 2_000)
    void anyTextIsRolledWithinItsRangeOrRefusedWithAColumn(
            @ForAll
                    @StringLength(max = 7)
                    @Chars({'1', '2', '9', 'd', 'd', 'k', 'h', '%', '+', '-', '*', '(', ')', '>'})
                    String text) {
        try {
            Notation notation = Notation.parse(text);
            assertThat(notation.roll(Dice.seeded(1))).isBetween(notation.least(), notation.most());
        } catch (NotationException e) {
            assertThat(e.column()).isBetween(1, text.length() + 1);
        }
    }

    private static NotationException errorIn(String text) {
        return catchThrowableOfType(NotationException.class, () -> Notation.parse(text));
    }
}
