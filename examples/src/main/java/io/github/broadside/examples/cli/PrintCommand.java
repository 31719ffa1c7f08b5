package io.github.broadside.examples.cli;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.examples.print.Printout;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Writes a game's reference sheet, and the skirmish's cards and templates, as one file to print.")
final class PrintCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    GameOptions game = new GameOptions();

    @Option(names = "--html", paramLabel = "FILE", description = "Where to write it; GAME-print.html unless given.")
    @Nullable
    Path page;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "PART",
            description = "Some of sheet, pirates, play-deck, maps, black-spot and templates.")
    List<String> only = new ArrayList<>();

    @Option(names = "--backs", description = "Adds the cards' backs, to print on both sides, turning on the long edge.")
    boolean backs;

    @Mixin
    Format format = new Format();

    PrintCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        var wanted = Vector.ofAll(only).map(name -> Kinds.parse("part", name, Printout.Content.class));
        GameOptions.Chosen chosen = game.choose(terminal);
        String name = chosen.box().game().name();
        Path file = page == null ? Path.of(name + "-print.html") : page;
        Outputs.requireWritable(file, Printout.FILE);
        Printout printout = Printout.of(chosen.box(), chosen.setup(), wanted, backs);
        try {
            Printout.FILE.write(file, printout.html());
        } catch (IOException e) {
            throw Outputs.failed(file, e);
        }
        if (format.json) {
            terminal.out()
                    .json(Json.object()
                            .with("game", name)
                            .with("file", file.toString())
                            .with("pages", printout.pages())
                            .with("parts", printout.contents()));
        } else {
            terminal.out()
                    .line("Wrote " + file + ": " + Phrases.count(printout.pages(), "page")
                            + ". Open it in a browser, and print at 100% on A4 or Letter.");
        }
    }
}
