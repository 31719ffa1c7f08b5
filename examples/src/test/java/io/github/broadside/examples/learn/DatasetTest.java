package io.github.broadside.examples.learn;

import static io.github.broadside.examples.Ran.command;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.Ran;
import io.github.broadside.musket.Musket;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saved games as lessons. Python's tests open the arrays. */
class DatasetTest {
    @TempDir
    Path folder;

    private Ran datasetOf(Match<?, ?> match, String options) throws IOException {
        Path save = folder.resolve("save.json");
        Save.of(match).write(save);
        return command("dataset " + options, "--saves", save, "--out", folder.resolve("games.npz"));
    }

    @Test
    void whatTheRefereeTookBackIsNotImitated() throws IOException {
        var kept = Musket.game().start(Dice.seeded(1)).then(Musket.endTurn());
        var slipped = kept.then(Musket.endTurn()).then(Musket.endTurn());
        var over = slipped.takeBackTo(kept, "out of turn")
                .get()
                .then(Musket.endTurn())
                .concede(0)
                .get();

        assertThat(datasetOf(over, "--json").json().get("answers").integer()).isEqualTo(2);
    }

    @Test
    void anOptionThatSavesHaveNoUseForIsRefused() throws IOException {
        Ran ran = datasetOf(Musket.game().start(Dice.seeded(1)).concede(0).get(), "--games 3");

        assertThat(ran.refusal()).contains("--games is for games to play");
        assertThat(folder.resolve("games.npz")).doesNotExist();
    }
}
