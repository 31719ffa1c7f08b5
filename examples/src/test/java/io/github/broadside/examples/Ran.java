package io.github.broadside.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.json.Json;
import io.github.broadside.examples.cli.Broadside;
import io.github.broadside.examples.terminal.Input;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** What a command or a process did. */
public record Ran(int exit, String out, String err) {
    /** Runs a command in this JVM. The line is split at spaces; further arguments are taken whole. */
    public static Ran command(String line, Object... more) {
        return typing("", line, more);
    }

    /** The same, with something on standard input. */
    public static Ran typing(String input, String line, Object... more) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var in = Input.from(new ByteArrayInputStream(input.getBytes(UTF_8)));
        int exit = Broadside.run(
                new Terminal(in, Output.to(out), Output.to(err)),
                words(line, more).toJavaArray(String[]::new));
        return new Ran(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Vector<String> words(String line, Object... more) {
        return Vector.of(line.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .appendAll(Vector.of(more).map(Object::toString));
    }

    /** Standard output, of a run that must have succeeded. */
    public String text() {
        assertThat(exit).as(err).isZero();
        return out;
    }

    /** Standard output, which must be one JSON value on one line. */
    public Json json() {
        assertThat(text()).hasLineCount(1);
        return Json.parse(out);
    }

    /** The message of a run that must have been refused as bad input. */
    public String refusal() {
        assertThat(exit).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err.lines()).hasSizeBetween(1, 2);
        return err;
    }
}
