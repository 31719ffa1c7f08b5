package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever happens is told, in the order that it happens. */
class StoryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            H1 at 9,8; ball: 10,8             | H1 move; step 10,8       | 3         | moved ball-taken
            H1 at 9,8; ball: 10,8             | H1 move; step 10,8       | 2 E       | ball-dropped ball-moved turned-over
            H1 at 5,8: ball; H2 at 8,8        | H1 pass; throw 8,8       | 4 4       | thrown throw-judged ball-taken
            H1 at 5,8: ball; H2 at 8,8        | H1 pass; throw 8,8       | 4 1 E     | throw-judged ball-dropped ball-moved
            H1 at 5,8: ball; H2 at 6,8        | H1 hand-off; hand-off H2 | 4         | handed-off ball-taken
            H1 at 10,8; A1 at 11,8            | H1 block; block A1       | 1 2+2     | block-thrown went-down wounded turned-over
            H1 at 10,8; A1 at 11,8: prone     | H1 foul; foul A1         | 6+5 2+2   | fouled wounded
            H1 at 10,8: block; A1 at 11,8     | H1 block; block A1       | 2 2+2     | skill-used went-down
            home: sniper; H1 at 5,5; A1 at 12,8 | snipe A1               | 1         | shot-fired wounded
            """)
    void eachThingThatHappensIsTold(String position, String script, String dice, String told) {
        Scene scene = Scene.of(position).play(script + "; ...", dice);

        assertThat(scene.events().map(Event::kind)).containsSubsequence(told.split(" ", -1));
    }
}
