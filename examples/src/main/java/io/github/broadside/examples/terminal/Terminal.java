package io.github.broadside.examples.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;

/**
 * The three streams of a command.
 *
 * @param in what is typed
 * @param out for results
 * @param err for progress, warnings and errors
 */
public record Terminal(Input in, Output out, Output err) {
    /** This process's own. Java cannot tell which of them is a terminal, so the script that starts it says. */
    public static Terminal system() {
        Output out = output(FileDescriptor.out, isTerminal("out"));
        return new Terminal(
                isTerminal("in") && out.isScreen() ? Input.edited() : new Input(System.in, isTerminal("in")),
                out,
                output(FileDescriptor.err, isTerminal("err")));
    }

    private static boolean isTerminal(String stream) {
        return Boolean.getBoolean("broadside.tty." + stream);
    }

    private static Output output(FileDescriptor descriptor, boolean terminal) {
        boolean screen = terminal && !"dumb".equals(System.getenv("TERM"));
        boolean colours = screen && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return new Output(new FileOutputStream(descriptor), screen, colours);
    }
}
