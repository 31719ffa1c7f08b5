package io.github.broadside.core.learn;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a part, of which only those that are not 0 are kept, since most are. It is filled once, in bands of a few
 * columns. Most bands stay the same from one decision to the next, and need not be written out again.
 */
final class Cells {
    private final int rows;
    private final int rowBits;

    /** Each has its row and column in the high half, and the bits of its number in the low. */
    private long[] kept;

    private int count;
    private int[] bandEnds = new int[8];
    private int bands;
    private int width;

    /** With room at first for so many numbers that are not 0. */
    Cells(int rows, int room) {
        this.rows = rows;
        this.rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(rows);
        this.kept = new long[room + 1];
    }

    /** Sets a number, whose column is counted from the start of the band. */
    void put(int row, int column, float number) {
        if (number != 0) {
            if (count == kept.length) {
                kept = Arrays.copyOf(kept, 2 * count);
            }
            long place = (long) (width + column) << rowBits | row;
            kept[count++] = place << Integer.SIZE | Integer.toUnsignedLong(Float.floatToRawIntBits(number));
        }
    }

    /** Sets those columns of a row that have been touched, and leaves both blank for the next. */
    void put(int row, float[] numbers, BitSet touched) {
        for (int column = touched.nextSetBit(0); column >= 0; column = touched.nextSetBit(column + 1)) {
            put(row, column, numbers[column]);
            numbers[column] = 0;
        }
        touched.clear();
    }

    void endBand(int columns) {
        if (bands == bandEnds.length) {
            bandEnds = Arrays.copyOf(bandEnds, 4 * bands);
        }
        bandEnds[bands++] = count;
        width += columns;
    }

    int width() {
        return width;
    }

    int size() {
        return rows * width;
    }

    /** The number at a place that is counted row by row. */
    float get(int place) {
        for (int cell = 0; cell < count; cell++) {
            if (placeOf(cell) == place) {
                return numberOf(cell);
            }
        }
        return 0;
    }

    /** Writes into a buffer that holds other cells of the same bands, or else zeros. */
    void writeOver(@Nullable Cells earlier, FloatBuffer buffer, int at) {
        for (int band = 0; band < bands; band++) {
            int from = startOf(band);
            if (earlier != null) {
                int before = earlier.startOf(band);
                if (Arrays.equals(kept, from, bandEnds[band], earlier.kept, before, earlier.bandEnds[band])) {
                    continue;
                }
                for (int cell = before; cell < earlier.bandEnds[band]; cell++) {
                    buffer.put(at + earlier.placeOf(cell), 0);
                }
            }
            for (int cell = from; cell < bandEnds[band]; cell++) {
                buffer.put(at + placeOf(cell), numberOf(cell));
            }
        }
    }

    private int startOf(int band) {
        return band == 0 ? 0 : bandEnds[band - 1];
    }

    private int placeOf(int cell) {
        int place = (int) (kept[cell] >>> Integer.SIZE);
        return (place & ((1 << rowBits) - 1)) * width + (place >>> rowBits);
    }

    private float numberOf(int cell) {
        return Float.intBitsToFloat((int) kept[cell]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cells that
                && rows == that.rows
                && width == that.width
                && Arrays.equals(kept, 0, count, that.kept, 0, that.count);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(Arrays.copyOf(kept, count));
    }
}
