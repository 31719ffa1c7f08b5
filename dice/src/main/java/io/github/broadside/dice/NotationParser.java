package io.github.broadside.dice;

import java.util.Locale;

/**
 * Reads dice notation.
 *
 * <pre>
 * sum     = product { ("+" | "-") product }
 * product = signed { "*" signed }
 * signed  = { "+" | "-" } ( "(" sum ")" | pool | number )
 * pool    = [number] "d" (number | "%") [ ("kh" | "kl") [number] ] [ comparison number ]
 * </pre>
 */
final class NotationParser {
    private static final int END = -1;

    private final int[] letters;
    private int at;
    private int brackets;
    private int diceSoFar;

    private NotationParser(String text) {
        this.letters = text.codePoints().limit(Notation.MAX_LENGTH + 1L).toArray();
    }

    static Term parse(String text) {
        var parser = new NotationParser(text);
        if (parser.letters.length > Notation.MAX_LENGTH) {
            throw parser.error(Notation.MAX_LENGTH, "the limit is " + figure(Notation.MAX_LENGTH) + " characters");
        }
        Term term = parser.sum();
        if (parser.peek() != END) {
            throw parser.expected("+, - or *");
        }
        return term;
    }

    private Term sum() {
        Term term = product();
        while (peek() == '+' || peek() == '-') {
            int sign = at;
            Term.Operator operator = peek() == '+' ? Term.Operator.PLUS : Term.Operator.MINUS;
            at++;
            term = combine(term, operator, product(), sign);
        }
        return term;
    }

    private Term product() {
        Term term = signed();
        while (take('*')) {
            int sign = at - 1;
            term = combine(term, Term.Operator.TIMES, signed(), sign);
        }
        return term;
    }

    private Term signed() {
        int start = here();
        boolean negative = false;
        while (peek() == '+' || peek() == '-') {
            negative ^= peek() == '-';
            at++;
        }
        Term term = peek() == '(' ? bracketed() : poolOrNumber();
        return negative ? combine(new Term.Constant(0), Term.Operator.MINUS, term, start) : term;
    }

    private Term bracketed() {
        if (++brackets > Notation.MAX_BRACKETS) {
            throw error(at, "the limit is " + Notation.MAX_BRACKETS + " brackets deep");
        }
        at++;
        Term term = sum();
        if (!take(')')) {
            throw expected("+, -, * or a closing bracket");
        }
        brackets--;
        return term;
    }

    private Term poolOrNumber() {
        int start = here();
        long count = peek() == 'd' ? 1 : number("a number, dice such as 2d6, or a bracket");
        if (!take('d')) {
            return new Term.Constant(count);
        }
        if (count < 1) {
            throw error(start, "there must be at least 1 die");
        }
        if (count > Notation.MAX_DICE - diceSoFar) {
            throw error(start, "the limit is " + figure(Notation.MAX_DICE) + " dice in all");
        }
        diceSoFar += (int) count;
        return counting(keeping(Pool.of((int) count, sides())));
    }

    private int sides() {
        int start = here();
        long sides = take('%') ? 100 : number("the number of sides, or %");
        if (sides < 1 || sides > Notation.MAX_SIDES) {
            throw error(start, "a die has 1 to " + figure(Notation.MAX_SIDES) + " sides");
        }
        return (int) sides;
    }

    private Pool keeping(Pool pool) {
        if (!take('k')) {
            return pool;
        }
        boolean highest = take('h');
        if (!highest && !take('l')) {
            throw expected("h or l, to keep the highest or the lowest");
        }
        int start = here();
        long kept = isDigit(peek()) ? number("how many to keep") : 1;
        if (kept < 1 || kept > pool.count()) {
            throw error(start, "keep 1 to " + pool.count() + " of the dice, not " + kept);
        }
        return pool.keeping((int) kept, highest);
    }

    private Pool counting(Pool pool) {
        boolean above = take('>');
        boolean below = !above && take('<');
        boolean equal = take('=');
        if (!above && !below && !equal) {
            return pool;
        }
        int face = (int) Math.min(number("a face to compare each die with"), pool.sides() + 1L);
        int strictly = equal ? 0 : 1;
        int lowest = below ? 1 : face + strictly;
        int highest = above ? pool.sides() : face - strictly;
        return pool.counting(Math.max(1, lowest), Math.min(pool.sides(), highest));
    }

    private long number(String wanted) {
        if (!isDigit(peek())) {
            throw expected(wanted);
        }
        int start = at;
        while (at < letters.length && isDigit(letters[at])) {
            at++;
        }
        try {
            return Long.parseLong(new String(letters, start, at - start));
        } catch (NumberFormatException e) {
            throw overflow(start, "the number");
        }
    }

    private Term combine(Term left, Term.Operator operator, Term right, int sign) {
        try {
            return Term.Combined.of(left, operator, right);
        } catch (ArithmeticException e) {
            throw overflow(sign, "a possible result");
        }
    }

    private boolean take(char wanted) {
        boolean found = peek() == wanted;
        if (found) {
            at++;
        }
        return found;
    }

    private int here() {
        while (at < letters.length && isSpace(letters[at])) {
            at++;
        }
        return at;
    }

    /** The next character in lower case, with a word processor's dashes and times sign read as typed ones. */
    private int peek() {
        if (here() == letters.length) {
            return END;
        }
        return switch (letters[at]) {
            case '\u2212', '\u2013' -> '-';
            case '\u00d7' -> '*';
            default -> Character.toLowerCase(letters[at]);
        };
    }

    static boolean isSpace(int letter) {
        return Character.isWhitespace(letter) || Character.isSpaceChar(letter) || letter == '\ufeff';
    }

    private static boolean isDigit(int letter) {
        return letter >= '0' && letter <= '9';
    }

    private NotationException expected(String wanted) {
        String found;
        if (peek() == END) {
            found = "the end";
        } else if (NotationException.isPlain(letters[at])) {
            found = "\"" + (char) letters[at] + "\"";
        } else {
            found = String.format(Locale.ROOT, "U+%04X", letters[at]);
        }
        return error(at, "expected " + wanted + ", but found " + found);
    }

    private NotationException overflow(int place, String what) {
        return error(place, "overflow: " + what + " does not fit in 64 bits");
    }

    private NotationException error(int place, String problem) {
        return new NotationException(problem, letters, place);
    }

    private static String figure(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
