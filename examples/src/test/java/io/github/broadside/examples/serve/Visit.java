package io.github.broadside.examples.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Vector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.stream.Stream;

/** Makes requests of a club of its own, with no socket, for the fuzzer. Each may be turned down, and must not fail. */
public final class Visit {
    private static final Bench BENCH = new Bench(new Guests(Duration.ofMinutes(1)), Vector.empty());

    private Visit() {}

    /** The first line asks the lobby for a table of people. Each other is an op, a space, and its request. */
    public static void pay(Vector<String> lines) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("broadside-visit");
        var log = new ByteArrayOutputStream();
        try (var club = new Club(Folder.open(folder), BENCH, Output.to(log))) {
            var lobby = new Lobby(club, BENCH);
            unlessTurnedDown(() -> {
                Json request = Json.parse(lines.headOption().getOrElse(""));
                int seats = lobby.preview(request.without("realDice"))
                        .get("seats")
                        .items()
                        .size();
                lobby.open(request.with("players", Vector.fill(seats, "human")));
            });
            for (Table table : club.tables()) {
                var link = new Club.Link(table, table.booking().people(), true);
                for (String line : lines.tail()) {
                    String[] words = line.split(" ", 2);
                    unlessTurnedDown(() -> Seats.answer(link, words[0], Json.parse(words[words.length - 1])));
                }
            }
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
        assertThat(log.toByteArray()).asString().isEmpty();
    }

    private interface Request {
        void make() throws InterruptedException;
    }

    private static void unlessTurnedDown(Request request) throws InterruptedException {
        try {
            request.make();
        } catch (Denial | RefusedException | BadInputException documented) {
            assertThat(documented).message().isNotBlank();
        }
    }
}
