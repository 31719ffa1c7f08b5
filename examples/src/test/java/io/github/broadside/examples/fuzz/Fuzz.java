package io.github.broadside.examples.fuzz;

import io.github.broadside.core.json.Kinds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Jazzer's way in, for the script {@code examples/fuzz}. The property {@code parser} says which one to feed. */
public final class Fuzz {
    private static final Parser PARSER = Kinds.parse("parser", System.getProperty("parser", ""), Parser.class);

    private Fuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException, InterruptedException {
        PARSER.read(new String(input, StandardCharsets.UTF_8));
    }

    /** Writes the parser's samples into a folder, for the fuzzer to start from. */
    public static void main(String[] folder) throws IOException {
        int number = 0;
        for (String sample : PARSER.samples()) {
            Files.writeString(Path.of(folder[0], "sample-" + number++), sample);
        }
    }
}
