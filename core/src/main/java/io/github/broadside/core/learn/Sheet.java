package io.github.broadside.core.learn;

import io.github.broadside.core.form.Viewpoint;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a game writes one {@link Observation} down, part by part.
 *
 * <pre>{@code
 * var sheet = Sheet.of(table, viewpoint);
 * sheet.one("globals", view).flag("own turn", each -> each.seat() == seat);
 * sheet.rows("figures", figures).place("at", Figure::at).flag("loaded", Figure::loaded);
 * return sheet.observation();
 * }</pre>
 */
public final class Sheet {
    private final Table table;
    private final Viewpoint viewpoint;
    private final List<Supplier<Observation.Part>> parts = new ArrayList<>();

    private Sheet(Table table, Viewpoint viewpoint) {
        this.table = table;
        this.viewpoint = viewpoint;
    }

    /** A sheet on which places and headings are written as they look from a viewpoint. */
    public static Sheet of(Table table, Viewpoint viewpoint) {
        return new Sheet(table, viewpoint);
    }

    /** A sheet for a game with no table. */
    public static Sheet blank() {
        return of(new Table(1, 1), Viewpoint.AS_LAID);
    }

    /** Adds a list of the features of one thing. */
    public <T> Features<T> one(String name, T thing) {
        var features = new Features<T>(table, viewpoint, 1, any -> thing);
        parts.add(() -> features.of(name, Array.empty()));
        return features;
    }

    /** Adds a row for each of some things, of which there are always as many. */
    public <T> Features<T> rows(String name, Seq<? extends T> things) {
        return table(name, things.size(), things::get);
    }

    /** Adds so many rows, each with what a function finds for it. The first feature says whether it finds anything. */
    public <T> Features<T> rows(String name, int rows, IntFunction<? extends @Nullable T> inRow) {
        return this.<T>table(name, rows, inRow).flag("present", any -> true);
    }

    /** Adds a row for each of some things that never move, with its outline. They run from the seat's own edge. */
    public <T> Features<T> ground(String name, Seq<? extends T> things, Function<? super T, Shape> shape) {
        List<Tuple2<Point, T>> inOrder = new ArrayList<>();
        things.forEach(thing -> inOrder.add(Tuple.of(shape.apply(thing).centre(), thing)));
        inOrder.sort((one, other) -> fromOwnEdge(one._1(), other._1()));
        return this.<T>table(name, inOrder.size(), row -> inOrder.get(row)._2()).outline(shape);
    }

    private int fromOwnEdge(Point one, Point other) {
        return (int) Math.signum(
                one.x() == other.x() ? viewpoint.north(one.y() - other.y()) : viewpoint.east(one.x() - other.x()));
    }

    private <T> Features<T> table(String name, int rows, IntFunction<? extends @Nullable T> inRow) {
        var features = new Features<T>(table, viewpoint, rows, inRow);
        parts.add(() -> features.of(name, Array.of(rows)));
        return features;
    }

    /** Adds a stack of planes over a board of squares. */
    public Planes planes(String name, int columns, int rows) {
        var planes = new Planes(columns, rows, viewpoint);
        parts.add(() -> planes.part(name));
        return planes;
    }

    /** All that has been written. */
    public Observation observation() {
        return new Observation(Array.ofAll(parts).map(Supplier::get));
    }
}
