package io.github.broadside.core.text;

import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Matches names as people type them, and prints them so that they stay text. */
public final class Names {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}\\p{Pd}\\p{Cf}_'\u2018\u2019]+");
    private static final int LONGEST_SHOWN = 60;

    private Names() {}

    /** What is left of a name without its letter case, spaces, hyphens, apostrophes and the way accents are stored. */
    public static String key(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        String closedUp = composed.replace(" ", "").replace("-", "");
        return isPlain(closedUp) ? closedUp : SEPARATORS.matcher(closedUp).replaceAll("");
    }

    /** Most names are, and need no pattern run over them. */
    private static boolean isPlain(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!Character.isLetterOrDigit(name.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Whether two spellings are the same name. */
    public static boolean same(String one, String other) {
        return one.equals(other) || (!plainlyDiffer(one, other) && key(one).equals(key(other)));
    }

    /** Most names differ in a plain letter before they come to anything that a key would change. */
    private static boolean plainlyDiffer(String one, String other) {
        for (int i = 0; i < Math.min(one.length(), other.length()); i++) {
            char mine = one.charAt(i);
            char theirs = other.charAt(i);
            if (mine != theirs) {
                return isPlain(mine) && isPlain(theirs) && Character.toLowerCase(mine) != Character.toLowerCase(theirs);
            }
        }
        return false;
    }

    private static boolean isPlain(char letter) {
        return letter <= 'z' && Character.isLetterOrDigit(letter);
    }

    /** A name without stray spaces, and with its accents stored one way. */
    public static String tidy(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[ \\t\\p{Zs}]+", " ")
                .strip();
    }

    /** The choice of this name, if there is one. */
    public static <T> Option<T> find(String name, Iterable<T> choices, Function<? super T, String> naming) {
        for (T choice : choices) {
            if (naming.apply(choice).equals(name)) {
                return Option.some(choice);
            }
        }
        String wanted = key(name);
        return Vector.ofAll(choices).find(choice -> key(naming.apply(choice)).equals(wanted));
    }

    /** The choice of this name, or a {@link BadInputException} that says what was being chosen and lists the choices. */
    public static <T> T choose(String what, String name, Iterable<T> choices, Function<? super T, String> naming) {
        return find(name, choices, naming)
                .getOrElseThrow(() -> BadInputException.unknown(
                        what, name, Vector.ofAll(choices).map(naming)));
    }

    /** Someone's text for an error message: quoted, printable, and cut short if it is long. */
    public static String show(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > LONGEST_SHOWN;
        String shown = tooLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_SHOWN)) + "..." : text;
        return '"' + printable(shown) + '"';
    }

    /**
     * Text with its control characters spelled out, so that it cannot start a line or command a terminal. So is half of a
     * surrogate pair, which no file could hold.
     */
    public static String printable(String text) {
        var printable = new StringBuilder(text.length());
        text.codePoints().forEach(letter -> {
            if (isControl(letter) || Character.getType(letter) == Character.SURROGATE) {
                printable.append(String.format(Locale.ROOT, "\\u%04x", letter));
            } else {
                printable.appendCodePoint(letter);
            }
        });
        return printable.toString();
    }

    private static boolean isControl(int letter) {
        boolean breaksOrReorders =
                (letter >= '\u2028' && letter <= '\u202e') || (letter >= '\u2066' && letter <= '\u2069');
        return Character.isISOControl(letter) || breaksOrReorders;
    }
}
