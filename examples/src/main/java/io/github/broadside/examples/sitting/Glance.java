package io.github.broadside.examples.sitting;

import io.vavr.collection.Vector;

/** Shortens a position that would push the story off the screen, to what a player has not seen already. */
final class Glance {
    private static final int SCREENFUL = 30;
    private static final int LEAST_ROWS_OF_A_DIAGRAM = 8;

    private Glance() {}

    /** The first line, the lines that have changed, and any diagram whole; or all of a position that is short. */
    static Vector<String> at(Vector<String> now, Vector<String> before) {
        if (now.size() <= SCREENFUL) {
            return now;
        }
        return Vector.range(0, now.size())
                .filter(row -> row == 0 || !before.contains(now.get(row)) || isInDiagram(now, row))
                .map(now::get);
    }

    /** The rows of a pitch or a board are of one length, and mean nothing apart. */
    private static boolean isInDiagram(Vector<String> lines, int row) {
        int width = lines.get(row).length();
        int above = lines.take(row).reverse().prefixLength(line -> line.length() == width);
        int below = lines.drop(row).prefixLength(line -> line.length() == width);
        return above + below >= LEAST_ROWS_OF_A_DIAGRAM;
    }
}
