package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.story.Line;
import io.github.broadside.core.story.Storyteller;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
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

    private static Seq<String> lines(Scene scene) {
        return Storyteller.lines(scene.events().filter(BloodBowlEvent.class::isInstance), TreeMap.empty())
                .map(Line::text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        H1 at 5,8                       | H1 move; run 9,8         | ''      | H1 runs 4 squares to 9,8.
        H1 at 5,8: prone                | H1 blitz; run 7,8        | ''      | H1 blitzes, gets to his feet and runs 2 squares to 7,8.
        H1 at 10,8; A1 at 11,8          | H1 move; step 9,8        | 1 2+2   | H1 fails to dodge away from his marker, and hits the planks.
        H1 at 10,8; A1 at 11,8          | H1 move; step 9,8        | 1 2+2   | Turnover! H1 fell over, so
        H1 at 5,8                       | H1 move; run 12,8        | 1 2+2   | H1 trips as he goes for an extra square, and hits the planks.
        H1 at 10,8; A1 at 11,8          | H1 block; block A1       | 6 2+2   | A1 hits the planks, felled by H1.
        H1 at 10,8: ball; A1 at 11,8    | H1 block; block A1       | 1 2+2 W | Turnover! H1 was knocked down, so
        H1 at 9,8; ball: 10,8           | H1 move; step 10,8       | 2 E     | Turnover! H1 failed to pick up the ball, so
        H1 at 5,8: ball                 | H1 pass; throw 8,8       | 1 E     | Turnover! H1 fumbled his throw, so
        H1 at 5,8: ball                 | H1 pass; throw 8,8       | 6 E     | Turnover! H1 did not get the ball to a team-mate, so
        H1 at 5,1: ball                 | H1 move; step 5,0        | 4 S     | Turnover! H1 lost the ball, so
        H1 at 5,8: blood lust           | H1 move; done            | 1       | Turnover! H1 went unfed, so
        """)
    void stepsAreFoldedAndEachFallAndTurnoverHasItsReason(String position, String script, String dice, String line) {
        assertThat(lines(Scene.of(position).play(script + "; ...", dice))).anyMatch(told -> told.startsWith(line));
    }

    @Test
    void touchdownsAreDecisiveAndHarmIsNotable() {
        Scene scored = Scene.of("H1 at 25,8: ball").play("H1 move; step 26,8");
        Scene eaten = Scene.of("H1 at 10,2; A1 at 10,1").play("H1 block; block A1; square 10,0; no", "3 1");
        Scene hurt = Scene.of("H1 at 10,8; A1 at 11,8").play("H1 block; block A1; ...", "6 5+5 5+5 4 1");

        assertThat(scored.events().flatMap(Event::highlight)).containsExactly(Highlight.decisive("Touchdown"));
        assertThat(eaten.events().flatMap(Event::highlight))
                .containsExactly(Highlight.notable("Overboard"), Highlight.notable("Death"));
        assertThat(hurt.events().flatMap(Event::highlight)).containsExactly(Highlight.notable("Casualty"));
    }

    @Test
    void theLastLineSaysWhoWonAndWhy() {
        Scene over = Scene.of("half: 2; home: turn 8, score 1; away: turn 8, score 2")
                .play("end turn");

        assertThat(lines(over).last())
                .isEqualTo("Full time: " + over.state().crew(1).name() + " win by 2 touchdowns to 1.");
    }

    @Test
    void playersGoByNamePositionAndSideAndNamesakesKeepTheirTags() {
        Function<String, Map<String, String>> cast = scenario ->
                BloodBowl.GAME.cast(BloodBowl.game().scenario(scenario).layOut().get());

        assertThat(cast.apply("amazon-v-orc").get("H1")).contains("Ixchel (H1, Blitzer of Lagoon Harpies)");
        assertThat(cast.apply("amazon-v-amazon").get("A1")).contains("Ixchel A1 (Blitzer of Lagoon Harpies II)");
    }
}
