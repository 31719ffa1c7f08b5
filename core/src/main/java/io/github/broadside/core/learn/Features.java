package io.github.broadside.core.learn;

import io.github.broadside.core.form.Viewpoint;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Box;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The named numbers that describe a thing on a {@link Sheet}. Each is from -1 to 1, and 0 where a function gives null.
 *
 * @param <T> the things described
 */
public final class Features<T> {
    private static final Array<String> AXES = Array.of("east", "north");
    private static final Array<String> OUTLINE = Array.of("at east", "at north", "width", "depth");

    private interface Writer<T> {
        void write(T thing, float[] cells, int at);
    }

    private record Run<T>(int width, IntFunction<String> label, Writer<T> writer) {}

    private final Table table;
    private final Viewpoint viewpoint;
    private final List<Run<T>> runs = new ArrayList<>();
    private int width;

    Features(Table table, Viewpoint viewpoint) {
        this.table = table;
        this.viewpoint = viewpoint;
    }

    /** 1 or 0. */
    public Features<T> flag(String name, Predicate<? super T> holds) {
        return add(1, any -> name, (thing, cells, at) -> cells[at] = holds.test(thing) ? 1 : 0);
    }

    /** An amount as a share of the most that it can be. */
    public Features<T> share(String name, double most, ToDoubleFunction<? super T> amount) {
        return add(1, any -> name, (thing, cells, at) -> cells[at] = within(amount.applyAsDouble(thing) / most));
    }

    /** An amount with no limit, squeezed so that a usual one comes to a half. */
    public Features<T> amount(String name, double usual, ToDoubleFunction<? super T> amount) {
        return add(1, any -> name, (thing, cells, at) -> cells[at] = squeezed(amount.applyAsDouble(thing), usual));
    }

    /** A 1 for one of an enum's constants. */
    public <E extends Enum<E>> Features<T> oneOf(String name, E[] constants, Function<? super T, @Nullable E> which) {
        return oneOf(name, constants.length, place -> Kinds.of(constants[place]), thing -> {
            E constant = which.apply(thing);
            return constant == null ? -1 : constant.ordinal();
        });
    }

    /** A 1 for one of so many named choices, or for none if the function gives no such number. */
    public Features<T> oneOf(String name, int choices, IntFunction<String> choice, ToIntFunction<? super T> which) {
        return add(choices, place -> name + " " + choice.apply(place), (thing, cells, at) -> {
            int place = which.applyAsInt(thing);
            if (place >= 0 && place < choices) {
                cells[at + place] = 1;
            }
        });
    }

    /** For each of so many named choices, how many times a function gives its number: a half for once. */
    public Features<T> tally(
            String name, int choices, IntFunction<String> choice, Function<? super T, Iterable<Integer>> held) {
        return add(choices, place -> name + " " + choice.apply(place), (thing, cells, at) -> {
            for (int place : held.apply(thing)) {
                if (place >= 0 && place < choices) {
                    cells[at + place] += (1 - cells[at + place]) / 2;
                }
            }
        });
    }

    /** How far east and north of the table's centre a place is, where 1 is the edge. */
    public Features<T> place(String name, Function<? super T, @Nullable Point> where) {
        return add(2, axis -> name + " " + AXES.get(axis), (thing, cells, at) -> {
            Point place = where.apply(thing);
            if (place != null) {
                cells[at] = within(viewpoint.east(2 * place.x() / table.width() - 1));
                cells[at + 1] = within(viewpoint.north(2 * place.y() / table.depth() - 1));
            }
        });
    }

    /** How far a direction points east and north. */
    public Features<T> heading(String name, Function<? super T, @Nullable Angle> which) {
        return add(2, axis -> name + " " + AXES.get(axis), (thing, cells, at) -> {
            Angle heading = which.apply(thing);
            if (heading != null) {
                cells[at] = within(viewpoint.east(heading.dx()));
                cells[at + 1] = within(viewpoint.north(heading.dy()));
            }
        });
    }

    /** The direction from one place to another, and then the distance, squeezed so that a usual one comes to a half. */
    public Features<T> way(
            String name, double usual, Function<? super T, Point> from, Function<? super T, @Nullable Point> to) {
        return add(3, axis -> name + " " + AXES.append("distance").get(axis), (thing, cells, at) -> {
            Point goal = to.apply(thing);
            Point start = goal == null ? null : from.apply(thing);
            if (goal != null && start != null && !start.equals(goal)) {
                double distance = start.distanceTo(goal);
                cells[at] = within(viewpoint.east(goal.x() - start.x()) / distance);
                cells[at + 1] = within(viewpoint.north(goal.y() - start.y()) / distance);
                cells[at + 2] = squeezed(distance, usual);
            }
        });
    }

    /** The box round a shape: its centre, and the shares of the table's width and depth that it takes. */
    public Features<T> outline(Function<? super T, Shape> shape) {
        return add(OUTLINE.size(), OUTLINE::get, (thing, cells, at) -> {
            Box box = shape.apply(thing).box();
            cells[at] = within(viewpoint.east((box.west() + box.east()) / table.width() - 1));
            cells[at + 1] = within(viewpoint.north((box.south() + box.north()) / table.depth() - 1));
            cells[at + 2] = within((box.east() - box.west()) / table.width());
            cells[at + 3] = within((box.north() - box.south()) / table.depth());
        });
    }

    private Features<T> add(int count, IntFunction<String> label, Writer<T> writer) {
        runs.add(new Run<>(count, label, writer));
        width += count;
        return this;
    }

    static float within(double number) {
        return (float) Math.max(-1, Math.min(1, number));
    }

    static float squeezed(double amount, double usual) {
        return within(amount / (Math.abs(amount) + usual));
    }

    Observation.Part of(String name, Seq<Integer> outerShape, int rows, IntFunction<? extends @Nullable T> inRow) {
        var cells = new Cells(rows * runs.size() * 3 / 4);
        float[] numbers = new float[width];
        for (int row = 0; row < rows; row++) {
            T thing = inRow.apply(row);
            if (thing == null) {
                cells.skip(width);
                continue;
            }
            for (int run = 0, at = 0; run < runs.size(); at += runs.get(run++).width) {
                runs.get(run).writer.write(thing, numbers, at);
            }
            cells.take(numbers);
        }
        return new Observation.Part(
                name,
                outerShape.append(width),
                () -> Array.ofAll(runs).flatMap(run -> Array.tabulate(run.width, run.label::apply)),
                cells);
    }
}
