package io.github.broadside.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The saves of every format version are kept as they were written, and must open for ever. */
class KeptSavesTest {
    static Vector<Path> saves() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/saves"))) {
            return Vector.ofAll(files.filter(Files::isRegularFile)).sorted();
        }
    }

    @Test
    void everyGameHasOneInTodaysFormat() throws IOException {
        Vector<String> games = saves().map(file -> Json.readAll(file).head())
                .filter(save -> save.get("version").integer() == Save.VERSION)
                .map(save -> save.get("game").text());

        assertThat(games).contains("musket", "fleet", "boats", "skirmish", "bloodbowl");
    }

    @ParameterizedTest
    @MethodSource("saves")
    void opensWholeAndPlaysOnToItsEnd(Path file) {
        Save save = Save.read(file);
        opensWholeAndPlaysOn(save, Games.named(save.game()).game(), Json.readAll(file));
    }

    private static <S, A> void opensWholeAndPlaysOn(Save save, Game<S, A> game, Seq<Json> saveAndEntries) {
        Json written = saveAndEntries.head();
        Save.Loaded<S, A> loaded = save.load(game);
        Match<S, A> match = loaded.match();

        int logged = saveAndEntries.foldLeft(
                0, (sum, part) -> sum + part.get("log").items().size());
        assertThat(match.decisions()).isEqualTo(logged);
        assertThat(match.wanted().isDefined())
                .isEqualTo(saveAndEntries.last().find("waiting").isDefined());
        if (saveAndEntries.size() == 1) {
            assertHolds(Json.of(match.state()), written.get("state"));
        }
        if (written.get("revision").integer() == game.revision()) {
            assertThat(loaded.warning()).as("unless the revision goes up").isEmpty();
        }
        assertThat(match.isOver()).isFalse();
        assertThat(onSeededDice(match).playOut(Bot.random()).result()).isNotEmpty();
    }

    private static <S, A> Match<S, A> onSeededDice(Match<S, A> loaded) {
        Dice dice = Dice.seeded(1);
        Match<S, A> match = loaded;
        while (match.wanted().getOrNull() instanceof Roll<?> roll) {
            int[] faces =
                    IntStream.range(0, roll.count()).map(dice.faces(roll)::get).toArray();
            match = match.give(faces).get();
        }
        return match.withDice(dice);
    }

    /** A later release may add keys, but may lose nothing. */
    private static void assertHolds(Json now, Json written) {
        if (written.isObject()) {
            written.keys().forEach(key -> assertHolds(now.get(key), written.get(key)));
        } else if (written.isArray()) {
            assertThat(now.items()).hasSameSizeAs(written.items());
            now.items().zip(written.items()).forEach(pair -> assertHolds(pair._1(), pair._2()));
        } else {
            assertThat(now).isEqualTo(written);
        }
    }
}
