package io.github.broadside.core.picture;

/** A line of a picture's key, and a status shown on a piece: a letter or two on a disc of ink, and what it means. */
public record Badge(String symbol, Ink ink, String meaning) {
    /** A status, such as {@code Badge.of("U", Ink.SMOKE, "unloaded")}. */
    public static Badge of(String symbol, Ink ink, String meaning) {
        return new Badge(symbol, ink, meaning);
    }
}
