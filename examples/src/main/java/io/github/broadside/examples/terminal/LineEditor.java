package io.github.broadside.examples.terminal;

import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Size;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Reads what a person types at a real terminal, and completes it on Tab. */
final class LineEditor {
    private org.jline.terminal.@Nullable Terminal screen;

    /** A line, or none on Ctrl-C or Ctrl-D. It keeps no history, since the next to sit down may be an opponent. */
    Option<String> read(String prompt, Function<Seq<String>, Seq<String>> following) {
        LineReader reader = LineReaderBuilder.builder()
                .terminal(screen())
                .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
                .completer((any, line, found) -> following
                        .apply(Vector.ofAll(line.words()).take(line.wordIndex()))
                        .forEach(word -> found.add(new Candidate(Names.printable(word)))))
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .build();
        try {
            return Option.some(reader.readLine(prompt.replace("%", "%%")).strip());
        } catch (UserInterruptException | EndOfFileException e) {
            return Option.none();
        }
    }

    /** Opened at the first prompt, since most commands ask nothing. */
    private org.jline.terminal.Terminal screen() {
        try {
            if (screen == null) {
                screen = TerminalBuilder.builder()
                        .system(true)
                        .dumb(true)
                        .nativeSignals(false)
                        .build();
            }
            // A container's terminal may have no size, and then nothing would fit on it.
            if (screen.getWidth() == 0) {
                screen.setSize(new Size(80, 24));
            }
            return screen;
        } catch (IOException e) {
            throw new UncheckedIOException("The terminal cannot be read (" + e.getMessage() + ")", e);
        }
    }
}
