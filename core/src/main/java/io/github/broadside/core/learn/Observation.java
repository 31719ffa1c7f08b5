package io.github.broadside.core.learn;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.FloatBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A seat's view as numbers from -1 to 1, in named parts. The parts and their shapes are the same for every seat in
 * every state of a scenario. A game makes one on a {@link Sheet}.
 */
public final class Observation {
    /** A list of features, a table with a row for each piece, or a stack of planes. */
    public static final class Part {
        private final String name;
        private final Seq<Integer> shape;
        private final Supplier<Seq<String>> labels;
        private final Cells cells;

        Part(String name, Seq<Integer> shape, Supplier<Seq<String>> labels, Cells cells) {
            this.name = name;
            this.shape = shape;
            this.labels = labels;
            this.cells = cells;
        }

        /** What it is called. */
        public String name() {
            return name;
        }

        /** Its features; its rows and features; or its planes, rows and columns. The last of these runs fastest. */
        public Seq<Integer> shape() {
            return shape;
        }

        /** The name of each feature or plane. */
        public Seq<String> labels() {
            return labels.get();
        }

        /** How many numbers it has. */
        public int size() {
            return cells.size();
        }

        /** The feature of this name: of a list, in a row of a table, or in a row and column of a plane. */
        public float get(String label, int... place) {
            int feature = labels().indexOf(Names.choose("feature", label, labels(), same -> same));
            if (place.length != shape.size() - 1) {
                throw new IllegalArgumentException("A place in " + name + " has " + (shape.size() - 1) + " numbers");
            }
            return cells.get(
                    switch (place.length) {
                        case 0 -> feature;
                        case 1 -> place[0] * shape.last() + feature;
                        default -> (feature * shape.get(1) + place[0]) * shape.last() + place[1];
                    });
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Part that
                    && name.equals(that.name)
                    && shape.equals(that.shape)
                    && cells.equals(that.cells);
        }

        @Override
        public int hashCode() {
            return cells.hashCode();
        }

        @Override
        public String toString() {
            return name + shape.mkString("[", ", ", "]");
        }
    }

    private final Array<Part> parts;

    Observation(Array<Part> parts) {
        this.parts = parts;
    }

    /** The numbers of any JSON, for a game that has no observation of its own: each value is hashed by its path. */
    public static Observation plain(Json view, int seat, int seats) {
        return PlainObservation.of(view, seat, seats);
    }

    /** Its parts, in the order of their numbers. */
    public Seq<Part> parts() {
        return parts;
    }

    /** The part of this name. */
    public Part part(String name) {
        return Names.choose("part", name, parts, Part::name);
    }

    /** How many numbers it has. */
    public int size() {
        int size = 0;
        for (int place = 0; place < parts.size(); place++) {
            size += parts.get(place).size();
        }
        return size;
    }

    /** All its numbers, in a new array. */
    public float[] toArray() {
        var all = FloatBuffer.allocate(size());
        writeOver(Option.none(), all, 0);
        return all.array();
    }

    /**
     * Writes its numbers at a place in a buffer that holds an earlier observation of the same shape there, or else zeros.
     * That is much quicker than writing them all.
     */
    @SuppressWarnings("ReferenceEquality") // Comparing their numbers would cost as much as writing them.
    public void writeOver(Option<Observation> earlier, FloatBuffer buffer, int first) {
        for (int place = 0, at = first;
                place < parts.size();
                at += parts.get(place++).size()) {
            Cells now = parts.get(place).cells;
            Cells before = earlier.isEmpty() ? null : earlier.get().parts.get(place).cells;
            if (before != now) {
                now.writeOver(before, buffer, at);
            }
        }
    }

    /** For a client: each part's {@code name}, {@code shape} and {@code labels}. */
    public Json layout() {
        return Json.of(parts.map(part ->
                Json.object().with("name", part.name).with("shape", part.shape).with("labels", part.labels())));
    }

    Observation and(Part part) {
        return new Observation(parts.append(part));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Observation that && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }

    @Override
    public String toString() {
        return parts.mkString("Observation(", ", ", ")");
    }
}
