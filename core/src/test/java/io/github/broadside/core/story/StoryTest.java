package io.github.broadside.core.story;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Says;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class StoryTest {
    private static final Map<String, String> CAST = TreeMap.of("H1", "Ned $1 (H1, Orc Blitzer)");

    @Says("Turn {turn}")
    record Turn(int turn) implements Event.Worded {
        @Override
        public boolean isHeading() {
            return true;
        }
    }

    @Says("{player} steps.")
    record Stepped(String player) implements Event.Worded {
        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Option.when(run.forAll(this::equals), player + " runs " + (run.size() + 1) + " squares.");
        }
    }

    @Says("{what}!")
    record Feat(String what, boolean decisive) implements Event.Worded {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(new Highlight(what, decisive));
        }
    }

    @Test
    void aRunIsOneLineAndAPieceIsIntroducedOnceATurn() {
        var ned = new Stepped("H1");
        Vector<Event> events = Vector.of(new Turn(1), ned, ned, ned, new Stepped("H11"), ned, new Turn(2), ned);

        assertThat(Storyteller.lines(events, CAST).map(Line::text))
                .containsExactly(
                        "Turn 1",
                        "Ned $1 (H1, Orc Blitzer) runs 3 squares.",
                        "H11 steps.",
                        "Ned $1 steps.",
                        "Turn 2",
                        "Ned $1 (H1, Orc Blitzer) steps.");
    }

    @Test
    void aRunIsFoldedAcrossDecisions() {
        var teller = new Storyteller();

        assertThat(teller.hear(Vector.of(new Stepped("A2")), CAST)).isEmpty();
        assertThat(teller.hear(Vector.of(new Stepped("A2")), CAST)).isEmpty();
        assertThat(teller.finish().map(Line::text)).containsExactly("A2 runs 2 squares.");
        assertThat(teller.finish()).isEmpty();
    }

    @Test
    void theTurningPointsAreTheDecisiveMomentsAndIfTheyAreFewTheFirstAndLastOthers() {
        Vector<Event> events = Vector.of(
                new Turn(1),
                new Feat("First blood", false),
                new Feat("More", false),
                new Turn(2),
                new Feat("Goal", true),
                new Feat("Goal again", true),
                new Feat("Last blood", false));

        assertThat(Ending.turningPoints(events, CAST))
                .containsExactly(
                        "Turn 1 \u2014 First blood!",
                        "Turn 2 \u2014 Goal!",
                        "Turn 2 \u2014 Goal again!",
                        "Turn 2 \u2014 Last blood!");
        assertThat(Ending.turningPoints(events.append(new Feat("Hat trick", true)), CAST))
                .hasSize(3);
    }

    @Test
    void theVerdictNamesTheWinnersAndTheReason() {
        assertThat(Ending.verdict(new Result(Vector.of(0, 2), "last-mast"), Vector.of("Van", "Gulls", "Rear")))
                .isEqualTo("Victory for Van and Rear (last mast).");
    }
}
