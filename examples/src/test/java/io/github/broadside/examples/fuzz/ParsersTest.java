package io.github.broadside.examples.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A quick, seeded cousin of the fuzzer: it damages the clean samples in the ways that have found faults. */
class ParsersTest {
    private static final int TRIES = Integer.getInteger("games", 60);
    private static final Vector<String> TRAPS = Vector.of(
            "",
            "0",
            "-1",
            "99",
            "2147483647",
            "99999999999999999999",
            "1e308",
            "1e-320",
            "null",
            "[]",
            "{}",
            "\"\"",
            "\0");

    @ParameterizedTest
    @EnumSource
    void aDamagedSampleGivesNothingButTheDocumentedError(Parser parser) {
        Seq<String> samples = parser.samples();
        Dice dice = Dice.seeded(1);
        // Each visit opens a table on the disk.
        for (int tries = 0; tries < (parser == Parser.REQUEST ? TRIES / 6 : TRIES); tries++) {
            String damaged = damage(samples.get(dice.below(samples.size())), dice);

            assertThatCode(() -> parser.read(damaged)).as("%s", damaged).doesNotThrowAnyException();
        }
    }

    /** Puts a trap, or another word of the same text, in the place of one word or number. */
    private static String damage(String text, Dice dice) {
        var words = Pattern.compile(dice.below(2) == 0 ? "[0-9.]+" : "[\\w.-]+")
                .matcher(text)
                .results()
                .toList();
        if (words.isEmpty()) {
            return text;
        }
        MatchResult word = words.get(dice.below(words.size()));
        String replacement =
                dice.below(3) == 0 ? words.get(dice.below(words.size())).group() : TRAPS.get(dice.below(TRAPS.size()));
        return text.substring(0, word.start()) + replacement + text.substring(word.end());
    }
}
