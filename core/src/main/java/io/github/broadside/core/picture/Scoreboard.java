package io.github.broadside.core.picture;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * Who is who and who is winning, at a glance:
 * {@code Scoreboard.of("Sink the enemy").side(0, "Navy", "9 masts", "3 ships").side(1, "Pirates", "4 masts", "2 ships")}.
 *
 * @param goal what wins the game
 * @param sides a line for each seat
 */
public record Scoreboard(String goal, Seq<Side> sides) {
    /**
     * One seat's line.
     *
     * @param seat the seat, whose ink it has
     * @param name its name
     * @param score the one figure that matters most, in a word or two
     * @param has what else it has that the table does not show, as far as the viewer knows: cards, re-rolls, reserves
     */
    public record Side(int seat, String name, String score, Seq<String> has) {}

    /** A board with no sides yet. */
    public static Scoreboard of(String goal) {
        return new Scoreboard(goal, Vector.empty());
    }

    /** This board with one more side. */
    public Scoreboard side(int seat, String name, String score, String... has) {
        return side(seat, name, score, Vector.of(has));
    }

    /** This board with one more side. */
    public Scoreboard side(int seat, String name, String score, Iterable<String> has) {
        return new Scoreboard(goal, sides.append(new Side(seat, name, score, Vector.ofAll(has))));
    }
}
