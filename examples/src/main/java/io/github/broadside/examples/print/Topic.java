package io.github.broadside.examples.print;

import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.core.rules.Part;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A heading of a reference sheet, with its words and tables. It can say about how tall it will be. */
record Topic(String heading, Vector<Block> blocks) {
    /** The mean width of a letter of Times, in ems. */
    private static final double LETTER = 0.43;

    private static final double LINE = 1.22;

    /** A longer one is broken. */
    private static final int LONGEST_WORD = 14;

    /** A paragraph or a table. Its height is in ems, for a column so many ems wide, and infinite if it would not fit. */
    record Block(Html html, Function<Double, Double> height) {}

    static Topic of(String heading) {
        return new Topic(heading, Vector.empty());
    }

    Topic says(String words) {
        return words.isEmpty() ? this : with(Html.of("<p>%s</p>", words), ems -> 0.25 + lines(words, ems));
    }

    /** A paragraph that begins with a term in bold. */
    Topic says(String term, String words) {
        return with(
                Html.of("<p><b><bdi>%s</bdi></b> %s</p>", term, words), ems -> 0.25 + lines(term + "  " + words, ems));
    }

    /** Warns that the words are the usual rule's, if a caller's own rule touches any of these parts. */
    Topic amendedBy(HouseRules<?> rules, Part<?, ?>... parts) {
        Seq<String> ids = rules.own()
                .filter(rule -> rule.parts().exists(Vector.of(parts)::contains))
                .map(OwnRule::id);
        String note = "But see " + Phrases.list(ids) + ", under House rules.";
        return ids.isEmpty()
                ? this
                : with(Html.of("<p class=\"amended\">%s</p>", note), ems -> 0.25 + lines(note, ems));
    }

    /** A table whose first column names its rows. */
    Topic table(String caption, Seq<String> head, Seq<? extends Seq<String>> rows) {
        Html html = Html.of(
                "<table>%s<thead><tr>%s</tr></thead><tbody>%s</tbody></table>",
                caption.isEmpty() ? Html.NONE : Html.of("<caption>%s</caption>", caption),
                head.map(cell -> Html.of("<th>%s</th>", cell)),
                rows.map(row -> Html.of(
                        "<tr><th>%s</th>%s</tr>", row.head(), row.tail().map(cell -> Html.of("<td>%s</td>", cell)))));
        Seq<Seq<String>> all = Vector.<Seq<String>>ofAll(rows).prepend(head);
        double narrowest = Vector.range(0, head.size())
                .map(column -> 0.5
                        + 0.5
                                * all.zipWithIndex((row, place) -> unbroken(row.get(column), place == 0 || column == 0))
                                        .max()
                                        .get())
                .sum()
                .doubleValue();
        return with(
                html,
                ems -> ems < narrowest
                        ? Double.POSITIVE_INFINITY
                        : 0.6
                                + lines(caption, ems)
                                + all.map(row -> 0.2 + 0.95 * lines(row.mkString("   "), ems))
                                        .sum()
                                        .doubleValue());
    }

    /** The letters of a cell that must stay on one line. Only the headings of rows and columns wrap. */
    private static int unbroken(String cell, boolean wraps) {
        return wraps
                ? Vector.of(cell.split("[ -]", -1))
                        .map(word -> Math.min(word.length(), LONGEST_WORD))
                        .max()
                        .get()
                : cell.length();
    }

    /** A table with a cell for each row and column. */
    <R, C> Topic grid(String caption, String corner, Axis<R> rows, Axis<C> columns, BiFunction<R, C, String> cell) {
        return table(
                caption,
                columns.values.map(columns.label).prepend(corner),
                rows.values.map(row ->
                        columns.values.map(column -> cell.apply(row, column)).prepend(rows.label.apply(row))));
    }

    record Axis<T>(Seq<T> values, Function<T, String> label) {
        static Axis<Integer> of(Seq<Integer> numbers) {
            return new Axis<>(numbers, String::valueOf);
        }

        @SafeVarargs
        static <E extends Enum<E>> Axis<E> named(E... constants) {
            Vector<E> values = Vector.empty();
            for (E constant : constants) {
                values = values.append(constant);
            }
            return new Axis<>(values, Wording::name);
        }
    }

    /** A rule's own table: each result, with the totals that give it and its chance. */
    <T> Topic readout(String what, Readout<T> rule, Function<T, String> name) {
        Seq<Seq<String>> rows = rule.outcomes()
                .map(result -> Vector.of(
                        name.apply(result),
                        rule.totals(result),
                        Wording.percent(rule.odds().of(result))));
        String again = rule.totalsThrownAgain();
        return table(
                "",
                Vector.of(what, rule.dice(), "Chance"),
                again.isEmpty() ? rows : rows.prepend(Vector.of("Throw again", again, "")));
    }

    private Topic with(Html html, Function<Double, Double> height) {
        return new Topic(heading, blocks.append(new Block(html, height)));
    }

    private static double lines(String words, double ems) {
        return LINE * Math.ceil(words.length() * LETTER / ems);
    }

    /** In ems, in a column that is so many ems wide. */
    double height(double ems) {
        return 2.7 + blocks.map(block -> block.height.apply(ems)).sum().doubleValue();
    }

    Html html() {
        return Html.of("<div class=\"topic\"><h2>%s</h2>%s</div>\n", heading, blocks.map(Block::html));
    }
}
