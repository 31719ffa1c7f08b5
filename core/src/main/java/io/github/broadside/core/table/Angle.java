package io.github.broadside.core.table;

import io.github.broadside.core.json.AsText;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A direction on the table, in degrees anticlockwise from east: north is 90. A turn to the left, or port, adds. */
@AsText
public final class Angle {
    private static final double DIAGONAL = Math.sqrt(0.5);

    /** Along the x axis: 0 degrees. */
    public static final Angle EAST = new Angle(0, 1, 0);
    /** 45 degrees. */
    public static final Angle NORTH_EAST = new Angle(45, DIAGONAL, DIAGONAL);
    /** Along the y axis: 90 degrees. */
    public static final Angle NORTH = new Angle(90, 0, 1);
    /** 135 degrees. */
    public static final Angle NORTH_WEST = new Angle(135, -DIAGONAL, DIAGONAL);
    /** 180 degrees. */
    public static final Angle WEST = new Angle(180, -1, 0);
    /** 225 degrees. */
    public static final Angle SOUTH_WEST = new Angle(225, -DIAGONAL, -DIAGONAL);
    /** 270 degrees. */
    public static final Angle SOUTH = new Angle(270, 0, -1);
    /** 315 degrees. */
    public static final Angle SOUTH_EAST = new Angle(315, DIAGONAL, -DIAGONAL);

    private static final Array<Angle> COMPASS =
            Array.of(EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH, SOUTH_EAST);
    /** Most headings are one of these, and a sine costs more than the rule that asks for it. */
    private static final Array<Angle> HALF_DEGREES = Array.tabulate(720, halves -> afresh(halves / 2.0));

    private static final Array<String> NAMES =
            Array.of("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east");
    private static final Array<String> INITIALS = Array.of("e", "ne", "n", "nw", "w", "sw", "s", "se");
    private static final Pattern DEGREES = Pattern.compile("(" + Numbers.DECIMAL + ") ?(?:°|º|deg|degrees?)?");

    private final double degrees;
    private final double dx;
    private final double dy;

    private Angle(double degrees, double dx, double dy) {
        this.degrees = degrees;
        this.dx = dx;
        this.dy = dy;
    }

    /** The direction so many degrees anticlockwise from east. Any finite number will do. */
    public static Angle degrees(double degrees) {
        double reduced = Numbers.finite(degrees, "An angle");
        if (Math.abs(reduced) >= 720) {
            reduced %= 360;
        }
        while (reduced < 0) {
            reduced += 360;
        }
        if (reduced >= 360) {
            reduced -= 360;
        }
        int halves = (int) (2 * reduced);
        return halves == 2 * reduced ? HALF_DEGREES.get(halves) : afresh(reduced);
    }

    private static Angle afresh(double reduced) {
        int point = (int) (reduced / 45);
        if (reduced == point * 45.0) {
            return COMPASS.get(point);
        }
        double radians = StrictMath.toRadians(reduced);
        return new Angle(reduced, StrictMath.cos(radians), StrictMath.sin(radians));
    }

    /** The same in whole numbers, which Kotlin does not widen. */
    public static Angle degrees(int degrees) {
        return degrees((double) degrees);
    }

    /** The same direction, so that a set-up can read {@code facing(EAST)}. */
    public static Angle facing(Angle direction) {
        return direction;
    }

    /** The eight points of the compass, anticlockwise from east. */
    public static Seq<Angle> compass() {
        return COMPASS;
    }

    /** Reads a point of the compass ("north-east", "NE") or degrees anticlockwise from east ("30", "30°", "30 deg"). */
    public static Angle parse(String text) {
        String tidy = Numbers.tidy(text);
        Matcher number = DEGREES.matcher(tidy);
        if (number.matches()) {
            return degrees(Numbers.parse(number.group(1)));
        }
        String letters = Names.key(tidy);
        for (int point = 0; point < COMPASS.size(); point++) {
            if (letters.equals(INITIALS.get(point))
                    || letters.equals(NAMES.get(point).replace("-", ""))) {
                return COMPASS.get(point);
            }
        }
        throw new IllegalArgumentException("'" + tidy + "' is not a direction: write one of " + NAMES.mkString(", ")
                + ", or degrees anticlockwise from east");
    }

    /** Degrees anticlockwise from east, from 0 up to but not including 360. */
    public double degrees() {
        return degrees;
    }

    /** How far east one unit in this direction goes. */
    public double dx() {
        return dx;
    }

    /** How far north one unit in this direction goes. */
    public double dy() {
        return dy;
    }

    /** This direction after a turn: to the left if positive, to the right if negative. */
    public Angle turned(double degreesLeft) {
        return degrees(degrees + degreesLeft);
    }

    /** The opposite direction. */
    public Angle opposite() {
        return turned(180);
    }

    /** The shorter turn to another direction, in degrees to the left: more than −180, and at most 180. */
    public double turnTo(Angle other) {
        double turn = other.degrees - degrees;
        if (turn > 180) {
            return turn - 360;
        }
        return turn <= -180 ? turn + 360 : turn;
    }

    /** Whether another direction is at most so many degrees to either side of this one. */
    public boolean isWithin(double degreesEitherSide, Angle other) {
        return Tolerance.atMost(Math.abs(turnTo(other)), degreesEitherSide);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Angle angle && degrees == angle.degrees;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(degrees);
    }

    /** The text that {@link #parse} reads back exactly: "north-east", "30 deg". */
    @Override
    public String toString() {
        int point = COMPASS.indexOf(this);
        return point >= 0 ? NAMES.get(point) : Numbers.exact(degrees) + " deg";
    }
}
