package io.github.broadside.examples.sitting;

import java.util.Locale;

/** A line that a player typed: the whole of it, its first word in lower case, and what follows that. */
record Typed(String line, String command, String rest) {
    static Typed of(String line) {
        String[] parts = line.split("\\s+", 2);
        return new Typed(line, parts[0].toLowerCase(Locale.ROOT), parts.length == 1 ? "" : parts[1]);
    }
}
