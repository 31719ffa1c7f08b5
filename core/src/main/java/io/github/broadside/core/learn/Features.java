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
import java.util.BitSet;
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

    /** About so many of a row's numbers are not 0. */
    private static final int ROOM_A_ROW = 12;

    private record Band(int width, IntFunction<String> label) {}

    private final Table table;
    private final Viewpoint viewpoint;
    private final List<Band> bands = new ArrayList<>();
    private final Cells cells;

    /** The things that there are, and the row of each. */
    private final T[] things;

    private final int count;

    private final int[] rows;

    @SuppressWarnings("unchecked") // The array never leaves this class.
    Features(Table table, Viewpoint viewpoint, int height, IntFunction<? extends @Nullable T> inRow) {
        this.table = table;
        this.viewpoint = viewpoint;
        this.things = (T[]) new Object[height];
        this.rows = new int[height];
        int found = 0;
        for (int row = 0; row < height; row++) {
            T thing = inRow.apply(row);
            if (thing != null) {
                rows[found] = row;
                things[found++] = thing;
            }
        }
        this.count = found;
        this.cells = new Cells(height, count * ROOM_A_ROW + ROOM_A_ROW);
    }

    /** 1 or 0. */
    public Features<T> flag(String name, Predicate<? super T> holds) {
        for (int each = 0; each < count; each++) {
            if (holds.test(things[each])) {
                cells.put(rows[each], 0, 1);
            }
        }
        return end(1, any -> name);
    }

    /** An amount as a share of the most that it can be. */
    public Features<T> share(String name, double most, ToDoubleFunction<? super T> amount) {
        for (int each = 0; each < count; each++) {
            put(each, 0, amount.applyAsDouble(things[each]) / most);
        }
        return end(1, any -> name);
    }

    /** An amount with no limit, squeezed so that a usual one comes to a half. */
    public Features<T> amount(String name, double usual, ToDoubleFunction<? super T> amount) {
        for (int each = 0; each < count; each++) {
            put(each, 0, squeezed(amount.applyAsDouble(things[each]), usual));
        }
        return end(1, any -> name);
    }

    /** A 1 for one of an enum's constants. */
    public <E extends Enum<E>> Features<T> oneOf(String name, E[] constants, Function<? super T, @Nullable E> which) {
        for (int each = 0; each < count; each++) {
            E constant = which.apply(things[each]);
            if (constant != null && constant.ordinal() < constants.length) {
                cells.put(rows[each], constant.ordinal(), 1);
            }
        }
        return end(constants.length, place -> name + " " + Kinds.of(constants[place]));
    }

    /** A 1 for one of so many named choices, or for none if the function gives no such number. */
    public Features<T> oneOf(String name, int choices, IntFunction<String> choice, ToIntFunction<? super T> which) {
        for (int each = 0; each < count; each++) {
            int place = which.applyAsInt(things[each]);
            if (place >= 0 && place < choices) {
                cells.put(rows[each], place, 1);
            }
        }
        return end(choices, place -> name + " " + choice.apply(place));
    }

    /** For each of so many named choices, how many times a function gives its number: a half for once. */
    public Features<T> tally(
            String name, int choices, IntFunction<String> choice, Function<? super T, Iterable<Integer>> held) {
        float[] tallies = new float[choices];
        var touched = new BitSet(choices);
        for (int each = 0; each < count; each++) {
            for (int place : held.apply(things[each])) {
                if (place >= 0 && place < choices) {
                    tallies[place] += (1 - tallies[place]) / 2;
                    touched.set(place);
                }
            }
            cells.put(rows[each], tallies, touched);
        }
        return end(choices, place -> name + " " + choice.apply(place));
    }

    /** How far east and north of the table's centre a place is, where 1 is the edge. */
    public Features<T> place(String name, Function<? super T, @Nullable Point> where) {
        for (int each = 0; each < count; each++) {
            Point place = where.apply(things[each]);
            if (place != null) {
                putTurned(each, 2 * place.x() / table.width() - 1, 2 * place.y() / table.depth() - 1);
            }
        }
        return end(2, axis -> name + " " + AXES.get(axis));
    }

    /** How far a direction points east and north. */
    public Features<T> heading(String name, Function<? super T, @Nullable Angle> which) {
        for (int each = 0; each < count; each++) {
            Angle heading = which.apply(things[each]);
            if (heading != null) {
                putTurned(each, heading.dx(), heading.dy());
            }
        }
        return end(2, axis -> name + " " + AXES.get(axis));
    }

    /** The direction from one place to another, and then the distance, squeezed so that a usual one comes to a half. */
    public Features<T> way(
            String name, double usual, Function<? super T, Point> from, Function<? super T, @Nullable Point> to) {
        for (int each = 0; each < count; each++) {
            Point goal = to.apply(things[each]);
            Point start = goal == null ? null : from.apply(things[each]);
            if (goal != null && start != null && !start.equals(goal)) {
                double distance = start.distanceTo(goal);
                putTurned(each, (goal.x() - start.x()) / distance, (goal.y() - start.y()) / distance);
                put(each, 2, squeezed(distance, usual));
            }
        }
        return end(3, axis -> name + " " + AXES.append("distance").get(axis));
    }

    /** The box round a shape: its centre, and the shares of the table's width and depth that it takes. */
    public Features<T> outline(Function<? super T, Shape> shape) {
        for (int each = 0; each < count; each++) {
            Box box = shape.apply(things[each]).box();
            putTurned(
                    each,
                    (box.west() + box.east()) / table.width() - 1,
                    (box.south() + box.north()) / table.depth() - 1);
            put(each, 2, (box.east() - box.west()) / table.width());
            put(each, 3, (box.north() - box.south()) / table.depth());
        }
        return end(OUTLINE.size(), OUTLINE::get);
    }

    private void putTurned(int thing, double east, double north) {
        put(thing, 0, viewpoint.east(east));
        put(thing, 1, viewpoint.north(north));
    }

    private void put(int thing, int column, double number) {
        cells.put(rows[thing], column, within(number));
    }

    private Features<T> end(int width, IntFunction<String> label) {
        bands.add(new Band(width, label));
        cells.endBand(width);
        return this;
    }

    static float within(double number) {
        return (float) Math.max(-1, Math.min(1, number));
    }

    static float squeezed(double amount, double usual) {
        return within(amount / (Math.abs(amount) + usual));
    }

    Observation.Part of(String name, Seq<Integer> outerShape) {
        return new Observation.Part(
                name,
                outerShape.append(cells.width()),
                () -> Array.ofAll(bands).flatMap(band -> Array.tabulate(band.width, band.label::apply)),
                cells);
    }
}
