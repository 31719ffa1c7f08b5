package io.github.broadside.examples.learn;

import io.github.broadside.core.Result;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The arrays that a learner's process and this one both map from one file, each with a row for each match. Different
 * rows may be written at once.
 */
final class SharedArrays {
    private static final long MOST_BYTES = Integer.MAX_VALUE;

    /** An array, with its type as NumPy spells it. */
    private enum Table {
        OBSERVATIONS("<f4"),
        FINAL_OBSERVATIONS("<f4"),
        REWARDS("<f4"),
        RESULTS("<f4"),
        ANSWERS("<i4"),
        SEATS("<i4"),
        TERMINATED("|b1"),
        TRUNCATED("|b1"),
        MASKS("|b1");

        private final String type;

        Table(String type) {
            this.type = type;
        }

        int bytes() {
            return type.endsWith("4") ? 4 : 1;
        }
    }

    private final int matches;
    private final int[] widths;
    private final int[] starts = new int[Table.values().length];
    private final ByteBuffer bytes;
    private final FloatBuffer floats;
    private final IntBuffer integers;
    private final byte[] noAnswers;

    /** What each row holds, since most of an observation stays the same from one answer to the next. */
    private final @Nullable Observation[] written;

    SharedArrays(Path file, int matches, int seats, int features, int answers) throws IOException {
        this.matches = matches;
        this.widths = new int[] {features, features, seats, seats, 1, 1, 1, 1, answers};
        long size = 0;
        for (Table table : Table.values()) {
            starts[table.ordinal()] = (int) size;
            size += (long) matches * widths[table.ordinal()] * table.bytes();
        }
        if (size > MOST_BYTES) {
            throw new BadInputException("The arrays of " + matches + " such matches would be over the limit of 2 GB");
        }
        try (var channel = FileChannel.open(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            this.bytes = channel.map(FileChannel.MapMode.READ_WRITE, 0, size).order(ByteOrder.LITTLE_ENDIAN);
        }
        this.floats = bytes.asFloatBuffer();
        this.integers = bytes.asIntBuffer();
        this.noAnswers = new byte[answers];
        this.written = new Observation[matches];
    }

    /** Each array's {@code type}, {@code shape}, and the byte that it is {@code at}, by its name. */
    Json layout() {
        return Array.of(Table.values())
                .foldLeft(
                        Json.object(),
                        (all, table) -> all.with(
                                Kinds.of(table),
                                Json.object()
                                        .with("type", table.type)
                                        .with("shape", Array.of(matches, widths[table.ordinal()]))
                                        .with("at", starts[table.ordinal()])));
    }

    /** Where a row begins, counted in the array's own type. */
    private int at(Table table, int row) {
        return starts[table.ordinal()] / table.bytes() + row * widths[table.ordinal()];
    }

    int answer(int row) {
        return integers.get(at(Table.ANSWERS, row));
    }

    /** The question that a match waits at. */
    void ask(int row, Episode<?, ?> episode) {
        Observation seen = episode.asked().observation();
        requireSize(seen);
        seen.writeOver(Option.of(written[row]), floats, at(Table.OBSERVATIONS, row));
        written[row] = seen;
        integers.put(at(Table.SEATS, row), episode.seat());
        int mask = at(Table.MASKS, row);
        bytes.put(mask, noAnswers);
        BitSet open = episode.asked().mask();
        for (int number = open.nextSetBit(0); number >= 0; number = open.nextSetBit(number + 1)) {
            bytes.put(mask + number, (byte) 1);
        }
    }

    /** What came of an answer. */
    <S, A> void tell(int row, Episode<S, A> before, Episode<S, A> after) {
        for (int seat = 0; seat < widths[Table.REWARDS.ordinal()]; seat++) {
            floats.put(at(Table.REWARDS, row) + seat, (float) after.rewardSince(before, seat));
            floats.put(at(Table.RESULTS, row) + seat, (float)
                    Course.resultFor(after.now().result(), seat));
        }
        boolean capped = after.now().result().exists(Result::capped);
        bytes.put(at(Table.TERMINATED, row), (byte) (after.isOver() && !capped ? 1 : 0));
        bytes.put(at(Table.TRUNCATED, row), (byte) (capped ? 1 : 0));
    }

    /** An observation other than the question's: the last of a match that has ended, or another seat's. */
    void putAside(int row, Observation seen) {
        requireSize(seen);
        floats.put(at(Table.FINAL_OBSERVATIONS, row), seen.toArray());
    }

    private void requireSize(Observation seen) {
        if (seen.size() != widths[Table.OBSERVATIONS.ordinal()]) {
            throw new IllegalStateException("The game's observation has changed its shape to " + seen);
        }
    }
}
