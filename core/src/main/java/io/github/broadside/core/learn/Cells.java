package io.github.broadside.core.learn;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The numbers of a part, of which only those that are not 0 are kept, since most are. It is filled in order, once. */
final class Cells {
    private int[] places;
    private float[] numbers;
    private int kept;
    private int size;

    /** With room at first for so many numbers that are not 0. */
    Cells(int room) {
        this.places = new int[room + 1];
        this.numbers = new float[room + 1];
    }

    static Cells of(float[] all) {
        var cells = new Cells(8);
        cells.take(all);
        return cells;
    }

    /** Adds the numbers of a row, and leaves that blank for the next. */
    void take(float[] row) {
        for (int place = 0; place < row.length; place++) {
            if (row[place] != 0) {
                if (kept == places.length) {
                    places = Arrays.copyOf(places, 2 * kept);
                    numbers = Arrays.copyOf(numbers, 2 * kept);
                }
                places[kept] = size + place;
                numbers[kept++] = row[place];
                row[place] = 0;
            }
        }
        size += row.length;
    }

    void skip(int zeros) {
        size += zeros;
    }

    int size() {
        return size;
    }

    float get(int place) {
        int found = Arrays.binarySearch(places, 0, kept, place);
        return found < 0 ? 0 : numbers[found];
    }

    void writeOnZeros(FloatBuffer buffer, int at) {
        for (int i = 0; i < kept; i++) {
            buffer.put(at + places[i], numbers[i]);
        }
    }

    void erase(FloatBuffer buffer, int at) {
        for (int i = 0; i < kept; i++) {
            buffer.put(at + places[i], 0);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cells that
                && size == that.size
                && Arrays.equals(places, 0, kept, that.places, 0, that.kept)
                && Arrays.equals(numbers, 0, kept, that.numbers, 0, that.kept);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(Arrays.copyOf(numbers, kept));
    }
}
