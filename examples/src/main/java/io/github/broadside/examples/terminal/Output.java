package io.github.broadside.examples.terminal;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Standard output or standard error. All text goes out in UTF-8 with its control characters spelled out, so a name
 * cannot command the terminal. A failed write is remembered and not thrown, so that a game still ends and is saved.
 */
public final class Output {
    private static final String ESCAPE = "\033[";

    /** How a line looks on a terminal that has colours. */
    public enum Style {
        PLAIN(""),
        BOLD("1"),
        DIM("2"),
        WARNING("33");

        private final String code;

        Style(String code) {
            this.code = code;
        }
    }

    private final OutputStream stream;
    private final boolean screen;
    private final boolean colours;
    private @Nullable IOException failure;

    /** Output to a stream, which may be a screen, and may have colours. */
    public Output(OutputStream stream, boolean screen, boolean colours) {
        this.stream = stream;
        this.screen = screen;
        this.colours = colours;
    }

    /** Plain output to a file, a pipe or a test. */
    public static Output to(OutputStream stream) {
        return new Output(stream, false, false);
    }

    /** Writes one line. */
    public void line(String text) {
        line(Style.PLAIN, text);
    }

    /** Writes one line in a style. */
    public void line(Style style, String text) {
        write(styled(style, text) + "\n");
    }

    /** Writes a block of text, such as a table. */
    public void lines(String block) {
        block.lines().forEach(this::line);
    }

    /** Writes JSON on one line. What is spelled out in its strings is also JSON's own escape for those characters. */
    public void json(Json json) {
        line(json.toString());
    }

    /** Whether a person is watching it. */
    public boolean isScreen() {
        return screen;
    }

    /** Wipes a screen and what has scrolled off it. */
    public void clear() {
        if (screen) {
            write(ESCAPE + "H" + ESCAPE + "2J" + ESCAPE + "3J");
        }
    }

    /** Why nothing more can be written, if that is so. */
    public synchronized Option<IOException> failure() {
        return Option.of(failure);
    }

    String styled(Style style, String text) {
        String safe = Names.printable(text);
        return colours && style != Style.PLAIN ? ESCAPE + style.code + "m" + safe + ESCAPE + "0m" : safe;
    }

    synchronized void write(String text) {
        if (failure != null) {
            return;
        }
        try {
            stream.write(text.getBytes(StandardCharsets.UTF_8));
            stream.flush();
        } catch (IOException e) {
            failure = e;
        }
    }
}
