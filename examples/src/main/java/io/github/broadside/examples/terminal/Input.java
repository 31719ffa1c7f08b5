package io.github.broadside.examples.terminal;

import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/** Standard input, read a line at a time as UTF-8, in bounded memory. */
public final class Input {
    /** The longest line, in bytes. */
    public static final int LONGEST_LINE = 1024 * 1024;

    private static final String BYTE_ORDER_MARK = "\ufeff";

    private final InputStream stream;
    private final boolean keyboard;
    private final Option<LineEditor> editor;

    /** Input from a stream, which may be a keyboard. */
    public Input(InputStream stream, boolean keyboard) {
        this(stream, keyboard, Option.none());
    }

    private Input(InputStream stream, boolean keyboard, Option<LineEditor> editor) {
        this.stream = new BufferedInputStream(stream);
        this.keyboard = keyboard;
        this.editor = editor;
    }

    /** This process's own keyboard, whose prompts are on its own screen. */
    static Input edited() {
        return new Input(System.in, true, Option.some(new LineEditor()));
    }

    /** Input from a file, a pipe or a test. */
    public static Input from(InputStream stream) {
        return new Input(stream, false);
    }

    /** Whether a person is typing it. */
    public boolean isKeyboard() {
        return keyboard;
    }

    /** The next line, or none at the end. One over the limit is read to its end and is a {@link BadInputException}. */
    public Option<String> line() {
        var line = new ByteArrayOutputStream();
        int next = read();
        if (next < 0) {
            return Option.none();
        }
        for (; next >= 0 && next != '\n'; next = read()) {
            if (line.size() <= LONGEST_LINE) {
                line.write(next);
            }
        }
        if (line.size() > LONGEST_LINE) {
            throw new BadInputException("The line is over the limit of 1 MB");
        }
        String text = line.toString(StandardCharsets.UTF_8);
        return Option.some((text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text).strip());
    }

    /** Asks for a line, and again if it is too long. */
    public Option<String> ask(Output prompts, String prompt) {
        return ask(prompts, prompt, typed -> Vector.empty());
    }

    /** The same, where Tab completes from the words that can follow those typed so far. */
    public Option<String> ask(Output prompts, String prompt, Function<Seq<String>, Seq<String>> following) {
        String shown = prompts.styled(Output.Style.BOLD, prompt + "> ");
        return editor.fold(() -> askPlainly(prompts, shown), keys -> keys.read(shown, following));
    }

    private Option<String> askPlainly(Output prompts, String prompt) {
        while (true) {
            prompts.write(prompt);
            try {
                Option<String> answer = line();
                // A keyboard's own echo ends the prompt's line.
                if (!keyboard || answer.isEmpty()) {
                    prompts.line(answer.getOrElse(""));
                }
                return answer;
            } catch (BadInputException e) {
                prompts.line(Output.Style.WARNING, String.valueOf(e.getMessage()));
            }
        }
    }

    private int read() {
        try {
            return stream.read();
        } catch (IOException e) {
            throw new UncheckedIOException("Standard input cannot be read (" + e.getMessage() + ")", e);
        }
    }
}
