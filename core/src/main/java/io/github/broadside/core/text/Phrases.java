package io.github.broadside.core.text;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;
import java.util.Locale;

/** The turns of phrase that every game's sentences need. */
public final class Phrases {
    private Phrases() {}

    /** "1 mast", "3 masts", "2 dice". */
    public static String count(long number, String thing) {
        return number + " " + (number == 1 ? thing : plural(thing));
    }

    /** "1 inch", "4.25 inches". */
    public static String inches(double distance) {
        String number = Numbers.rounded(distance, 2);
        return number + (number.equals("1") ? " inch" : " inches");
    }

    /** "60,000". */
    public static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** "6,12.25", as a place is typed. */
    public static String place(Point point) {
        return Numbers.rounded(point.x(), 2) + "," + Numbers.rounded(point.y(), 2);
    }

    /** "Ann, Bob and Cy". */
    public static String list(Seq<?> items) {
        return items.size() < 2 ? items.mkString() : items.init().mkString(", ") + " and " + items.last();
    }

    /** A constant's name in words: "knocked out". */
    public static String plain(Enum<?> constant) {
        return Kinds.of(constant).replace('-', ' ').replace("re roll", "re-roll");
    }

    private static String plural(String thing) {
        return switch (thing) {
            case "die" -> "dice";
            case "inch" -> "inches";
            default -> thing + "s";
        };
    }
}
