package io.github.broadside.examples.sitting;

import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Step;
import io.github.broadside.core.story.Storyteller;
import io.github.broadside.dice.Estimate;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.OverBudgetException;
import io.github.broadside.dice.Resolver;
import io.github.broadside.examples.terminal.Narrator;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Comparator;
import java.util.Locale;

/**
 * What a legal action may lead to, as its seat knows it.
 *
 * @param rows the outcomes, likeliest first
 * @param notes where the odds stop, or that they are an estimate
 */
public record ActionOdds(Vector<Row> rows, Vector<String> notes) {
    private static final int SAMPLES = 2_000;

    /**
     * One outcome.
     *
     * @param chance from 0 to 1
     * @param figure the exact fraction, if there is one
     * @param story what happens
     */
    public record Row(double chance, String figure, String story) {}

    /** The odds in so many rows, and one more for all the rest. An illegal action is a {@link RefusedException}. */
    public static <S, A> ActionOdds of(Match<S, A> match, A action, int mostRows) {
        Resolver<Seq<Event>> stories =
                match.outlook(action).getOrElseThrow(RefusedException::new).map(Step::events);
        Map<String, String> cast = Narrator.briefCastOf(match);
        try {
            Odds<String> odds = stories.odds().map(events -> told(events, cast));
            Vector<Row> rows = odds.outcomes().map(story -> exact(odds.of(story), story));
            boolean resolved = odds.unresolved().equals(Fraction.ZERO);
            return new ActionOdds(
                    likeliest(
                            resolved ? rows : rows.append(exact(odds.unresolved(), "It goes on longer still.")),
                            mostRows),
                    odds.upTo()
                            .map(point -> "These odds go up to " + point + ".")
                            .toVector());
        } catch (OverBudgetException e) {
            Estimate<String> estimate =
                    stories.map(events -> told(events, cast)).estimate(SAMPLES, match.decisions());
            return new ActionOdds(
                    likeliest(
                            estimate.outcomes()
                                    .map(story -> new Row(estimate.frequency(story::equals), "about", story)),
                            mostRows),
                    Vector.of("There are too many cases for exact odds, so this is from " + estimate.samples()
                            + " samples."));
        }
    }

    private static String told(Seq<Event> events, Map<String, String> cast) {
        return events.isEmpty()
                ? "Nothing to tell."
                : Storyteller.lines(events, cast)
                        .map(line -> line.event().isHeading() ? line.text().replaceFirst("\\.?$", ".") : line.text())
                        .mkString(" ");
    }

    private static Row exact(Fraction chance, String story) {
        return new Row(chance.toDouble(), chance.toString(), story);
    }

    private static Vector<Row> likeliest(Vector<Row> rows, int most) {
        Vector<Row> sorted = rows.sorted(Comparator.comparingDouble(Row::chance).reversed());
        Vector<Row> rest = sorted.drop(most);
        return rest.size() < 2
                ? sorted
                : sorted.take(most)
                        .append(new Row(
                                rest.map(Row::chance).sum().doubleValue(),
                                "",
                                "Any of " + rest.size() + " other endings."));
    }

    /** As a table, for a terminal. */
    Vector<String> lines() {
        int width = rows.map(row -> row.figure().length()).fold(1, Math::max);
        return rows.map(row -> String.format(
                        Locale.ROOT, "  %6.2f%%  %-" + width + "s  %s", 100 * row.chance(), row.figure(), row.story()))
                .appendAll(notes);
    }
}
