package io.github.broadside.examples.cli;

import io.github.broadside.core.Match;
import io.github.broadside.examples.cli.SittingOptions.Start;
import io.github.broadside.examples.sitting.Notes;
import io.github.broadside.examples.sitting.Timeline;
import io.github.broadside.examples.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Plays and narrates one game.", sortOptions = false, abbreviateSynopsis = true)
final class PlayCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    GameOptions game = new GameOptions();

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    SittingOptions sitting = new SittingOptions();

    PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        ShowOptions.protect(game.file, "--save", sitting.save);
        ShowOptions.protect(game.file, "--html", sitting.show.page);
        GameOptions.Chosen chosen = game.choose(terminal);
        Notes notes = Notes.of(sitting.seed(seed.given, sitting.bots.names()), sitting.bots.names())
                .pickedUnless(seed.given != null);
        Match<?, ?> match = chosen.setup().start(notes.freshDice(sitting.realDice));
        String title = chosen.box().titleOf(match.state()) + ": " + chosen.scenario();

        sitting.sit(terminal, new Start<>(title, Timeline.of(match), notes, match.events(), sitting.realDice));
    }
}
