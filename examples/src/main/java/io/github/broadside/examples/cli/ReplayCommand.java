package io.github.broadside.examples.cli;

import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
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
        for (String warning : loaded.warning()) {
            throw new BadInputException(file + ": " + warning + " For that, use: resume " + file);
        }
        Match<S, A> match = loaded.match();
        Notes notes = Notes.of(save);
        Seq<Integer> eyes = show.eyes(match);
        var keeper = new Keeper(terminal.err(), notes, Option.none(), Option.of(show.page), eyes);
        if (show.format.json) {
            terminal.out().json(ShowOptions.summary(match, notes));
        } else {
            ShowOptions.introduce(terminal.out(), box.title() + ": " + file, match, notes);
            new Narrator(terminal.out(), eyes).tell(match.events());
            ShowOptions.conclude(terminal.out(), match, eyes);
        }
        keeper.finish(Timeline.of(loaded, match), false);
    }
}
