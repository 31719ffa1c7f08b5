package io.github.broadside.examples.print;

import io.github.broadside.dice.Attempt;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * A rule's table, found by throwing it every face, so that it is right under any house rule. A rule that is more than one
 * roll has odds but no totals.
 *
 * @param dice what is thrown, such as {@code 2D6}; empty if it is not one roll
 * @param results what each total of the faces gives; none for one that is thrown again
 */
record Readout<T>(String dice, SortedMap<Integer, Option<T>> results, Odds<T> odds) {
    private static final int MOST_THROWS = 1_000;

    static <T> Readout<T> of(Resolver<T> rule) {
        Odds<T> odds = rule.odds();
        Attempt<T> start = rule.withRealDice();
        if (start.wanted().getOrNull() instanceof Roll<?> roll && Math.pow(roll.sides(), roll.count()) <= MOST_THROWS) {
            Vector<Tuple2<Integer, Attempt<T>>> thrown = Vector.rangeClosed(1, roll.sides())
                    .crossProduct(roll.count())
                    .map(faces -> Tuple.of(faces.sum().intValue(), start.give(faces, List.empty())))
                    .toVector();
            boolean isOneRoll = thrown.forAll(
                    each -> each._2().wanted().forAll(next -> next.toString().equals(roll.toString())));
            var rows = thrown.map(each -> each.map2(Attempt::result)).distinct();
            SortedMap<Integer, Option<T>> byTotal = TreeMap.ofEntries(rows);
            if (isOneRoll
                    && byTotal.size() == rows.size()
                    && rows.exists(row -> row._2().isDefined())) {
                return new Readout<>((roll.count() == 1 ? "" : roll.count()) + "D" + roll.sides(), byTotal, odds);
            }
        }
        return new Readout<>("", TreeMap.empty(), odds);
    }

    /** The results that can come, in the order of the table. */
    Seq<T> outcomes() {
        return results.isEmpty()
                ? odds.outcomes()
                : results.values().flatMap(result -> result).distinct();
    }

    /** The totals that give a result, as in "2, 5–7". */
    String totals(T outcome) {
        return spans(results.filterValues(result -> result.contains(outcome))
                .keySet()
                .toVector());
    }

    String totalsThrownAgain() {
        return spans(results.filterValues(Option::isEmpty).keySet().toVector());
    }

    /** The totals and the chance, as in "5–6 (33%)". */
    String cell(T outcome) {
        String chance = Wording.percent(odds.of(outcome));
        return totals(outcome).isEmpty() ? chance : totals(outcome) + " (" + chance + ")";
    }

    private static String spans(Vector<Integer> totals) {
        return totals.reject(total -> totals.contains(total - 1))
                .zipWith(
                        totals.reject(total -> totals.contains(total + 1)),
                        (first, last) -> first.equals(last) ? first.toString() : first + "–" + last)
                .mkString(", ");
    }
}
