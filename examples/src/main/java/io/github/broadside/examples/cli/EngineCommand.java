package io.github.broadside.examples.cli;

import io.github.broadside.examples.engine.Engine;
import io.github.broadside.examples.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Referees for another program: one JSON object a line in, one out.")
final class EngineCommand implements Runnable {
    private final Terminal terminal;

    /** The engine speaks nothing else, but a script may add the option to every command. */
    @Mixin
    Format format = new Format();

    EngineCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        new Engine().serve(terminal.in(), terminal.out());
    }
}
