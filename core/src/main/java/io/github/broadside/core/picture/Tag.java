package io.github.broadside.core.picture;

import io.github.broadside.core.table.Numbers;

/** One SVG element being written. Every value and every text goes through {@link #escape}. */
final class Tag {
    private final String name;
    private final StringBuilder text = new StringBuilder();

    private Tag(String name) {
        this.name = name;
        text.append('<').append(name);
    }

    static Tag of(String name) {
        return new Tag(name);
    }

    /** One of the shared drawings. */
    static Tag use(String drawing) {
        return of("use").set("href", "#bs-" + drawing);
    }

    static Tag rect(double x, double y, double width, double height) {
        return of("rect").at(x, y).set("width", width).set("height", height);
    }

    static Tag circle(double x, double y, double radius) {
        return of("circle").set("cx", x).set("cy", y).set("r", radius);
    }

    /** Centred writing with a rim of the opposite shade, which can be read on any ground. */
    static String writing(double x, double y, double size, Ink ink, String words) {
        return of("text")
                .at(x, y + size * 0.35)
                .set("class", "bs-rim")
                .set("font-size", size)
                .set("fill", Palette.colour(ink))
                .set("stroke", Palette.writing(ink))
                .holding(escape(words));
    }

    /** Centred writing on a patch of ink. */
    static String writingOn(double x, double y, double size, Ink ink, String words) {
        return of("text")
                .at(x, y + size * 0.36)
                .set("class", "bs-on")
                .set("font-size", size)
                .set("fill", Palette.writing(ink))
                .holding(escape(words));
    }

    static String tooltip(String words) {
        return words.isEmpty() ? "" : of("title").holding(escape(words));
    }

    static String number(double value) {
        return Numbers.rounded(value, 1);
    }

    static String pair(double x, double y) {
        return number(x) + " " + number(y);
    }

    Tag at(double x, double y) {
        return set("x", x).set("y", y);
    }

    Tag stroke(String colour, double width) {
        return set("stroke", colour).set("stroke-width", width);
    }

    Tag set(String attribute, double value) {
        return set(attribute, Numbers.rounded(value, 2));
    }

    Tag set(String attribute, String value) {
        text.append(' ').append(attribute).append("=\"").append(escape(value)).append('"');
        return this;
    }

    String empty() {
        return text + "/>";
    }

    String holding(CharSequence markup) {
        return text + ">" + markup + "</" + name + ">";
    }

    /** Text that stays text in XML and in HTML. What XML cannot hold, or would reorder a line, becomes U+FFFD. */
    static String escape(String words) {
        StringBuilder safe = new StringBuilder(words.length());
        words.codePoints().forEach(letter -> {
            switch (letter) {
                case '&' -> safe.append("&amp;");
                case '<' -> safe.append("&lt;");
                case '>' -> safe.append("&gt;");
                case '"' -> safe.append("&quot;");
                case '\'' -> safe.append("&#39;");
                case '\n', '\r', '\t', 0x2028, 0x2029 -> safe.append(' ');
                default -> safe.appendCodePoint(isPrintable(letter) ? letter : 0xFFFD);
            }
        });
        return safe.toString();
    }

    private static boolean isPrintable(int letter) {
        boolean reorders = (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
        boolean halfOfAPair = letter >= Character.MIN_SURROGATE && letter <= Character.MAX_SURROGATE;
        return !Character.isISOControl(letter) && !reorders && !halfOfAPair && letter != 0xFFFE && letter != 0xFFFF;
    }
}
