package io.github.broadside.examples.cli;

import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.sitting.Keeper;
import io.github.broadside.examples.sitting.Notes;
import io.github.broadside.examples.sitting.Timeline;
import io.github.broadside.examples.terminal.Narrator;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Checks and narrates a save.", sortOptions = false, abbreviateSynopsis = true)
final class ReplayCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The save.")
    Path file = Path.of("");

    @Mixin
    ShowOptions show = new ShowOptions();

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        ShowOptions.protect(file, "--html", show.page);
        Save save = Save.read(file);
        replay(save, Games.named(save.game()));
    }

    private <S, A> void replay(Save save, GameBox<S, A> box) {
        Save.Loaded<S, A> loaded = save.load(box.game());
        Match<S, A> match = loaded.match();
        Notes notes = Notes.of(save);
        Seq<Integer> eyes = show.eyes(match);
        Option<String> warning = eyes.isEmpty() ? loaded.warning() : loaded.publicWarning();
        var keeper = new Keeper<S, A>(terminal.err(), notes, Option.none(), Option.of(show.page));
        if (show.format.json) {
            Json summary = ShowOptions.summary(match, notes, eyes);
            terminal.out().json(warning.isEmpty() ? summary : summary.with("warning", warning));
        } else {
            ShowOptions.introduce(terminal.out(), box.titleOf(match.state()) + ": " + file, match, notes, eyes);
            var narrator = new Narrator(terminal.out(), match, eyes);
            narrator.tell(match.events());
            narrator.pause();
            ShowOptions.conclude(terminal.out(), match, notes, eyes);
        }
        keeper.finish(Timeline.of(loaded, match), false, eyes);
        // Under the rules that wrote it, a log that does not replay has been tampered with, and so fails the check.
        if (!loaded.replays() && !loaded.rulesHaveChanged()) {
            throw new BadInputException(file + ": " + warning.get() + " For that, use: resume " + file);
        }
        warning.forEach(terminal.err()::line);
    }
}
