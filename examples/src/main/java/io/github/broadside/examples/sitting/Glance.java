package io.github.broadside.examples.sitting;

import io.vavr.collection.Vector;

/** Shortens a position that would push the story off the screen, to what a player has not seen already. */
final class Glance {
    private static final int SCREENFUL = 30;

    private Glance() {}

    /** The first line, the lines that have changed, and any diagram whole; or all of a position that is short. */
    static Vector<String> at(Vector<String> now, Vector<String> before) {
        if (now.size() <= SCREENFUL) {
            return now;
        }
        return now.tail()
                .filter(line -> !before.contains(line) || isInDiagram(line))
                .prepend(now.head());
    }

    /** The rows of a pitch or a board have few letters, and mean nothing apart. */
    private static boolean isInDiagram(String line) {
        return line.codePoints().filter(Character::isLetter).count() * 4 < line.length();
    }
}
