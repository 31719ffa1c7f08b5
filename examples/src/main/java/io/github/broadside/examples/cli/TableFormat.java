package io.github.broadside.examples.cli;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.terminal.Output.Style;
import io.github.broadside.examples.terminal.Terminal;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that write a command's results as JSON or CSV instead of a table. */
final class TableFormat {
    @Mixin
    Format format = new Format();

    @Option(names = "--csv", description = "Writes CSV to standard output, and nothing else.")
    boolean csv;

    void requireOne() {
        if (csv && format.json) {
            throw new BadInputException("Give --json or --csv, not both");
        }
    }

    void write(Terminal terminal, GameOptions.Chosen chosen, long seed, String table, String rows, Json json) {
        String heading = chosen.box().title() + ": " + chosen.scenario() + ", seed " + seed;
        if (format.json) {
            terminal.out().json(json.with("game", chosen.box().game().name()).with("seed", seed));
        } else if (csv) {
            terminal.err().line(heading);
            terminal.out().lines(rows);
        } else {
            terminal.out().line(Style.BOLD, heading);
            terminal.out().lines("\n" + table);
        }
    }
}
