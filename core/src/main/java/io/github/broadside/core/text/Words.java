package io.github.broadside.core.text;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the text form of an action, a word at a time. Spaces, commas and brackets separate words; a name that holds any
 * of them is in double quotes. Every fault is a {@link BadInputException} that says what was expected.
 */
public final class Words {
    /** The longest action text. */
    public static final int MAX_LENGTH = 20_000;

    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}'._#-]*");
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,400}(\\.\\d{0,400})?|\\.\\d{1,400})([eE][+-]?\\d{1,3})?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))", Pattern.DOTALL);
    private static final Vector<String> UNITS = Vector.of("in", "inch", "inches", "cm", "mm");

    private record Word(String text, boolean quoted) {}

    private final List<Word> words;
    private int next;

    private Words(List<Word> words) {
        this.words = words;
    }

    /** Splits a text into words. */
    public static Words of(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException("An action has at most " + MAX_LENGTH + " characters, not " + text.length());
        }
        List<Word> words = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            if (separates(text.charAt(at))) {
                at++;
            } else if (text.charAt(at) == '"' || text.charAt(at) == '\u201c') {
                int end = closingQuote(text, at);
                words.add(new Word(unescape(text.substring(at + 1, end)), true));
                at = end + 1;
            } else {
                int start = at;
                while (at < text.length() && !separates(text.charAt(at))) {
                    at++;
                }
                words.add(new Word(text.substring(start, at), false));
            }
        }
        return new Words(words);
    }

    /** A name as {@link #name} reads it back: in quotes if it needs them, or if it is one of the game's own words. */
    public static String quote(String name, String... keywords) {
        if (PLAIN.matcher(name).matches() && !Vector.of(keywords).exists(name::equalsIgnoreCase)) {
            return name;
        }
        return '"' + Names.printable(name.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    private static boolean separates(char letter) {
        return Character.isWhitespace(letter) || Character.isSpaceChar(letter) || ",()\ufeff".indexOf(letter) >= 0;
    }

    private static int closingQuote(String text, int opening) {
        char closing = text.charAt(opening) == '"' ? '"' : '\u201d';
        int at = opening + 1;
        while (at < text.length() && text.charAt(at) != closing) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        if (at >= text.length()) {
            throw new BadInputException("The quote at column " + (opening + 1) + " is never closed");
        }
        return at;
    }

    private static String unescape(String quoted) {
        return ESCAPE.matcher(quoted).replaceAll(escape -> {
            String hex = escape.group(1);
            return Matcher.quoteReplacement(
                    hex == null ? escape.group(2) : Character.toString(Integer.parseInt(hex, 16)));
        });
    }

    /** Whether every word has been read. */
    public boolean atEnd() {
        return next == words.size();
    }

    /** Refuses any words that are left. */
    public void end() {
        if (!atEnd()) {
            throw expected("nothing more");
        }
    }

    /** Reads the next word if it is one of these, in any letter case and not in quotes. */
    public boolean accept(String... spellings) {
        if (atEnd() || words.get(next).quoted || !Vector.of(spellings).exists(words.get(next).text::equalsIgnoreCase)) {
            return false;
        }
        next++;
        return true;
    }

    /** Reads this word, which must come next. */
    public void expect(String keyword) {
        if (!accept(keyword)) {
            throw expected('"' + keyword + '"');
        }
    }

    /** Reads a name. {@code what} describes it for the error: "a ship's name". */
    public String name(String what) {
        if (atEnd()) {
            throw expected(what);
        }
        return words.get(next++).text;
    }

    /** Whether a number comes next. */
    public boolean atNumber() {
        return !atEnd()
                && !words.get(next).quoted
                && NUMBER.matcher(words.get(next).text).matches();
    }

    /** Reads a finite number. */
    public double number(String what) {
        if (!atNumber() || !Double.isFinite(Double.parseDouble(words.get(next).text))) {
            throw expected(what);
        }
        return Double.parseDouble(words.get(next++).text);
    }

    /** Reads a whole number. */
    public int integer(String what) {
        double number = number(what);
        if (number != (int) number) {
            next--;
            throw expected(what);
        }
        return (int) number;
    }

    /** Reads a place as two numbers: {@code 6,12}. */
    public Point point() {
        double x = number("a place, as x,y");
        double y = number("a place's second number");
        try {
            return Point.at(x, y);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    /** Reads a length, such as {@code 4}, {@code 4"} or {@code 10 cm}. A bare number is in the game's own unit. */
    public Length length(Unit bare) {
        String text = name("a length");
        if (accept(UNITS.toJavaArray(String[]::new))) {
            text += " " + words.get(next - 1).text;
        }
        try {
            return Length.parse(text, bare);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(Names.printable(String.valueOf(e.getMessage())), e);
        }
    }

    /** The error for finding something else where this should be. */
    public BadInputException expected(String what) {
        String found = atEnd() ? "the text ends" : "found " + Names.show(words.get(next).text);
        return new BadInputException("Expected " + what + ", but " + found);
    }
}
