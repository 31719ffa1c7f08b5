package io.github.broadside.examples.print;

import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Fraction;
import java.util.Locale;

/** How figures and names are set on paper. */
final class Wording {
    private Wording() {}

    /** To the nearest whole percent, but never so as to make a chance look sure or impossible. */
    static String percent(Fraction chance) {
        if (chance.equals(Fraction.ZERO)) {
            return "–";
        }
        long whole = Math.round(100 * chance.toDouble());
        if (whole == 100 && !chance.equals(Fraction.ONE)) {
            return ">99%";
        }
        return whole == 0 ? "<1%" : whole + "%";
    }

    static String signed(int number) {
        return number < 0 ? "−" + -number : (number == 0 ? "" : "+") + number;
    }

    static String name(Enum<?> constant) {
        return capital(Phrases.plain(constant));
    }

    static String capital(String words) {
        int first = words.isEmpty() ? 0 : words.offsetByCodePoints(0, 1);
        return words.substring(0, first).toUpperCase(Locale.ROOT) + words.substring(first);
    }
}
