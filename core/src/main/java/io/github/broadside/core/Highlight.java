package io.github.broadside.core;

/**
 * A big moment of a match, which a replay marks and an ending may recall.
 *
 * @param title a word or two for its kind, such as "Touchdown" or "Overboard"
 * @param decisive whether it is one of the few that settle a game
 */
public record Highlight(String title, boolean decisive) {
    /** Worth a look: a death, a man overboard. */
    public static Highlight notable(String title) {
        return new Highlight(title, false);
    }

    /** A turning point: a touchdown, the chest found, a line broken. */
    public static Highlight decisive(String title) {
        return new Highlight(title, true);
    }
}
