package io.github.broadside.examples.stored;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Identified;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The names in JSON come from the Java, so they are pinned. {@code -Dbroadside.record=true} adds new ones, and drops none. */
class StoredNamesTest {
    private static final Path PINNED = Path.of("src/test/resources/names");

    @ParameterizedTest
    @MethodSource("io.github.broadside.examples.stored.Kept#games")
    void aGameKeepsItsNames(String game) throws IOException {
        GameBox<?, ?> box = Games.named(game);
        Vector<String> ids = Vector.ofAll(box.game().components().map(Identified::id));

        assertPinned(
                game,
                lines("state", Vector.of(box.game().stateType()))
                        .appendAll(ids.sorted().map(id -> "id " + id))
                        .appendAll(box.houseRules()
                                .map(rule -> "rule " + rule.name() + " = "
                                        + rule.values().mkString(", "))
                                .sorted())
                        .appendAll(box.parts()
                                .map(part -> "part " + part.name()
                                        + part.facts()
                                                .sorted()
                                                .mkString(part.facts().isEmpty() ? "" : " = ", ", ", ""))
                                .sorted())
                        .appendAll(eventsAndRefusals(game)));
    }

    @Test
    void theCoreKeepsTheNamesOfItsEventsAndRefusals() throws IOException {
        assertPinned("core", eventsAndRefusals("core"));
    }

    private static Vector<String> eventsAndRefusals(String module) {
        return told("event", Code.kindsIn(module, Event.class))
                .appendAll(told("refusal", Code.kindsIn(module, Refusal.class)));
    }

    private static Vector<String> told(String what, Vector<Class<?>> kinds) {
        return lines(what, kinds).filter(line -> line.startsWith("<")).map(line -> what + " " + line);
    }

    private static Vector<String> lines(String root, Vector<Class<?>> types) {
        return Schema.of(root, types)
                .sortBy(Schema.Place::path)
                .map(place -> place.path() + ": " + place.type()
                        + (place.choices().isEmpty()
                                ? ""
                                : place.choices().sorted().mkString(" = ", ", ", "")))
                .distinct();
    }

    private static void assertPinned(String module, Vector<String> today) throws IOException {
        Path file = PINNED.resolve(module + ".txt");
        Vector<String> pinned = names(Vector.ofAll(Files.readAllLines(file)));

        assertThat(pinned.removeAll(names(today)))
                .as("names in %s that users may have stored, and that are gone", file)
                .isEmpty();
        if (Boolean.getBoolean("broadside.record")) {
            Files.writeString(file, today.mkString("", "\n", "\n"));
        } else {
            assertThat(names(today).removeAll(pinned))
                    .as("new names, which -Dbroadside.record=true adds to %s", file)
                    .isEmpty();
        }
    }

    /** A line with choices stands for a name for each, so that a new choice takes nothing away. */
    private static Vector<String> names(Vector<String> lines) {
        return lines.flatMap(line -> {
            Vector<String> parts = Vector.of(line.split(" = |, ", -1));
            return parts.tail().map(choice -> parts.head() + " = " + choice).prepend(parts.head());
        });
    }
}
