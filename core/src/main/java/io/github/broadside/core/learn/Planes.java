package io.github.broadside.core.learn;

import io.github.broadside.core.form.Viewpoint;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/** A stack of named planes on a {@link Sheet}, each with a number for every square of a board. */
public final class Planes {
    /** What a plane is painted with. */
    public interface Brush {
        /** Adds to a square, up to 1 in all. One that is off the board is left out. */
        void add(int column, int row, double amount);
    }

    private final int columns;
    private final int rows;
    private final Viewpoint viewpoint;
    private final List<String> names = new ArrayList<>();
    private final List<Consumer<Brush>> painters = new ArrayList<>();

    Planes(int columns, int rows, Viewpoint viewpoint) {
        this.columns = columns;
        this.rows = rows;
        this.viewpoint = viewpoint;
    }

    /** Adds a plane, which is 0 but for what is painted on it. */
    public Planes plane(String name, Consumer<Brush> painter) {
        names.add(name);
        painters.add(painter);
        return this;
    }

    Observation.Part part(String name) {
        float[] plane = new float[rows * columns];
        var touched = new BitSet(plane.length);
        var cells = new Cells(1, plane.length);
        for (Consumer<Brush> painter : painters) {
            painter.accept((column, row, amount) -> {
                if (column >= 0 && column < columns && row >= 0 && row < rows) {
                    int square = viewpoint.square(row * columns + column, columns, rows);
                    plane[square] = Features.within(plane[square] + amount);
                    touched.set(square);
                }
            });
            cells.put(0, plane, touched);
            cells.endBand(plane.length);
        }
        return new Observation.Part(name, Array.of(names.size(), rows, columns), () -> Array.ofAll(names), cells);
    }
}
