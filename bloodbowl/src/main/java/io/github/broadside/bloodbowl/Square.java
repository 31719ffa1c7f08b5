package io.github.broadside.bloodbowl;

import io.github.broadside.core.json.AsText;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A square. The raft is x 1 to 26 by y 1 to 15, and a ring of water, one square wide, runs round it. */
@AsText
public record Square(int x, int y) {
    /** The raft's length, from end zone to end zone. */
    public static final int LENGTH = 26;

    /** The raft's width, from sideline to sideline. */
    public static final int WIDTH = 15;

    private static final Pattern TEXT = Pattern.compile("\\s*(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})\\s*");

    /** The square at these coordinates. */
    public static Square at(int x, int y) {
        return new Square(x, y);
    }

    /** Reads a square written as {@code 12,8}. */
    public static Square parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException("A square is written as 12,8, not " + Names.show(text));
        }
        return at(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** The square this far away. */
    public Square plus(int dx, int dy) {
        return at(x + dx, y + dy);
    }

    /** The next square in a direction. */
    public Square next(Direction direction) {
        return plus(direction.dx(), direction.dy());
    }

    /** Whether it is on the raft. */
    public boolean isRaft() {
        return x >= 1 && x <= LENGTH && y >= 1 && y <= WIDTH;
    }

    /** Whether it is in the ring of water. */
    public boolean isWater() {
        return exists() && !isRaft();
    }

    /** Whether it is on the raft or in the ring of water. */
    public boolean exists() {
        return x >= 0 && x <= LENGTH + 1 && y >= 0 && y <= WIDTH + 1;
    }

    /** How many steps away another square is. A diagonal step counts as one. */
    public int stepsTo(Square other) {
        long steps = Math.max(Math.abs((long) x - other.x), Math.abs((long) y - other.y));
        return (int) Math.min(steps, Integer.MAX_VALUE);
    }

    /** Whether another square is one of its eight neighbours. */
    public boolean isAdjacentTo(Square other) {
        return stepsTo(other) == 1;
    }

    /** Its neighbours on the raft and in the water, in the order of the D8. */
    public Seq<Square> neighbours() {
        return Direction.all().map(this::next).filter(Square::exists);
    }

    /** Whether it is in the half of the raft where a seat sets up: x 1 to 13 for seat 0. */
    public boolean isInHalfOf(int seat) {
        return isRaft() && (x <= LENGTH / 2) == (seat == 0);
    }

    /** Whether a seat scores here: at x 26 for seat 0, and x 1 for seat 1. */
    public boolean isGoalOf(int seat) {
        return isRaft() && x == (seat == 0 ? LENGTH : 1);
    }

    /** Whether it is on a seat's line of scrimmage. */
    public boolean isOnLineOf(int seat) {
        return isRaft() && x == LENGTH / 2 + seat && !isInWideZone();
    }

    /** Whether it is in one of the four rows along either sideline. */
    public boolean isInWideZone() {
        return isRaft() && (y <= 4 || y > WIDTH - 4);
    }

    /** Its centre in a picture 28 wide and 17 deep, which has the row y = 0 at the top. */
    public Point centre() {
        return Point.at(x + 0.5, WIDTH + 1.5 - y);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
