package io.github.broadside.dice;

import io.vavr.collection.Vector;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * How often each outcome came up in a sample. It is not {@link Odds}: its figures are near the truth, not the truth.
 *
 * @param <T> the outcomes
 */
public final class Estimate<T> {
    private final Map<T, Integer> counts;
    private final int samples;

    private Estimate(Map<T, Integer> counts, int samples) {
        this.counts = counts;
        this.samples = samples;
    }

    static <T> Estimate<T> sample(Resolver<T> rule, int samples, Dice dice) {
        if (samples < 1) {
            throw new IllegalArgumentException("An estimate needs at least 1 sample, not " + samples);
        }
        Map<T, Integer> counts = new LinkedHashMap<>();
        for (int sample = 0; sample < samples; sample++) {
            counts.merge(rule.roll(dice), 1, Integer::sum);
        }
        return new Estimate<>(counts, samples);
    }

    /** How many times the rule was run. */
    public int samples() {
        return samples;
    }

    /** The outcomes that came up. */
    public Vector<T> outcomes() {
        return Vector.ofAll(counts.keySet());
    }

    /** How many times an outcome came up. */
    public int count(T outcome) {
        return counts.getOrDefault(outcome, 0);
    }

    /** The share of samples whose outcome passes a test. */
    public double frequency(Predicate<? super T> test) {
        return passing(test) / samples;
    }

    /** Where the true chance of passing a test probably lies. */
    public Interval interval(Predicate<? super T> test) {
        return Interval.wilson(passing(test), samples);
    }

    private double passing(Predicate<? super T> test) {
        return outcomes().filter(test).map(this::count).sum().doubleValue();
    }

    /** The same estimate, with the outcomes in this order. */
    public Estimate<T> sorted(Comparator<? super T> order) {
        Map<T, Integer> sorted = new LinkedHashMap<>();
        outcomes().sorted(order).forEach(outcome -> sorted.put(outcome, count(outcome)));
        return new Estimate<>(sorted, samples);
    }

    /** A table for printing: a line for each outcome, with its count, its percentage and a bar. */
    public String table() {
        return BarTable.print(outcomes().map(this::row));
    }

    private BarTable.Row row(T outcome) {
        return new BarTable.Row(
                outcome.toString(), count(outcome) + " of " + samples, (double) count(outcome) / samples);
    }

    @Override
    public String toString() {
        return outcomes().map(outcome -> outcome + " " + count(outcome)).mkString("", ", ", " of " + samples);
    }
}
