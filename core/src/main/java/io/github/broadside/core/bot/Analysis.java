package io.github.broadside.core.bot;

import io.github.broadside.core.Game;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Columns;
import io.vavr.collection.Vector;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link TreeSearch} considered for one decision.
 *
 * @param <A> the game's actions
 */
public final class Analysis<A> {
    /**
     * One action that was tried.
     *
     * @param <A> the game's actions
     * @param action the action
     * @param plan the intention that it begins, or nothing for an action on its own
     * @param visits how many iterations began with it
     * @param value the seat's likely score after it, from 0 to 1
     */
    public record Line<A>(A action, String plan, int visits, double value) {}

    private final Game<?, A> game;
    private final A choice;
    private final A advice;
    private final int iterations;
    private final Vector<Line<A>> lines;

    Analysis(Game<?, A> game, A choice, A advice, int iterations, Vector<Line<A>> lines) {
        this.game = game;
        this.choice = choice;
        this.advice = advice;
        this.iterations = iterations;
        this.lines = lines;
    }

    /** The action to play. */
    public A choice() {
        return choice;
    }

    /** What the game's heuristic would have played. */
    public A advice() {
        return advice;
    }

    /** How many iterations were run: none when there was only one action. */
    public int iterations() {
        return iterations;
    }

    /** The actions tried, the most visited first, and of those the best. */
    public Vector<Line<A>> considered() {
        Comparator<Line<A>> byVisits = Comparator.comparingInt(Line::visits);
        return lines.filter(line -> line.visits > 0)
                .sorted(byVisits.thenComparingDouble(Line::value).reversed());
    }

    /** With the keys choice, advice, iterations and considered, and actions in their text form. */
    public Json toJson() {
        return Json.object()
                .with("choice", game.text(choice))
                .with("advice", game.text(advice))
                .with("iterations", iterations)
                .with(
                        "considered",
                        considered()
                                .map(line -> new Line<>(game.text(line.action), line.plan, line.visits, line.value)));
    }

    /** A table for printing, of so many of the most visited actions. */
    public String table(int most) {
        Vector<Vector<Object>> rows = considered()
                .take(most)
                .map(line -> Vector.of(game.text(line.action), line.visits, line.value, remark(line)));
        return new Columns(Vector.of("action", "visits", "value", ""), rows).table();
    }

    private String remark(Line<A> line) {
        String verdict = line.action.equals(advice) ? "the heuristic's choice" : "";
        return Vector.of(line.plan, line.action.equals(choice) ? "chosen" : verdict)
                .reject(String::isEmpty)
                .mkString("; ");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Analysis<?> that && choice.equals(that.choice) && lines.equals(that.lines);
    }

    @Override
    public int hashCode() {
        return Objects.hash(choice, lines);
    }

    @Override
    public String toString() {
        return table(lines.size());
    }
}
