package io.github.broadside.musket.state;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.WrittenAs;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The ids of the figures that have yet to act this turn, in order. A bit for each keeps an activation cheap. */
@WrittenAs(Integer[].class)
public final class Waiting implements JsonValue {
    public static final Waiting NOBODY = new Waiting(new long[0], 0);

    private final long[] bits;
    private final int size;

    private Waiting(long[] bits, int size) {
        this.bits = bits;
        this.size = size;
    }

    /** All of a seat's living figures. */
    public static Waiting of(Ranks ranks, int seat) {
        long[] bits = new long[ranks.until(seat) / Long.SIZE + 1];
        for (int id = ranks.from(seat); id < ranks.until(seat); id++) {
            bits[id / Long.SIZE] |= ranks.get(id).dead() ? 0 : bit(id);
        }
        return new Waiting(bits, ranks.living(seat));
    }

    static Waiting fromJson(Json json, JsonReader reader) {
        Seq<Integer> ids =
                json.items().map(id -> reader.read(id, Integer.class)).distinct();
        if (ids.exists(id -> id < 0 || id >= NameIndex.MAX_PIECES)) {
            throw json.error("A figure's id is from 0 to " + (NameIndex.MAX_PIECES - 1));
        }
        return of(ids);
    }

    /** These ids, of which none is given twice. */
    public static Waiting of(Seq<Integer> ids) {
        long[] bits = new long[ids.fold(0, Math::max) / Long.SIZE + 1];
        ids.forEach(id -> bits[id / Long.SIZE] |= bit(id));
        return new Waiting(bits, ids.size());
    }

    private static long bit(int id) {
        return 1L << (id % Long.SIZE);
    }

    public int size() {
        return size;
    }

    /** The id at a place in the order. */
    public int get(int place) {
        int word = 0;
        int toSkip = place;
        while (toSkip >= Long.bitCount(bits[word])) {
            toSkip -= Long.bitCount(bits[word++]);
        }
        long rest = bits[word];
        for (; toSkip > 0; toSkip--) {
            rest &= rest - 1;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
    }

    /** The first id from this one on, or -1. */
    public int next(int id) {
        long from = -bit(id);
        for (int word = id / Long.SIZE; word < bits.length; word++, from = -1) {
            if ((bits[word] & from) != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(bits[word] & from);
            }
        }
        return -1;
    }

    public boolean contains(int id) {
        return id / Long.SIZE < bits.length && (bits[id / Long.SIZE] & bit(id)) != 0;
    }

    public Waiting without(int id) {
        long[] rest = bits.clone();
        rest[id / Long.SIZE] &= ~bit(id);
        return new Waiting(rest, size - 1);
    }

    public Vector<Integer> all() {
        return Vector.tabulate(size, this::get);
    }

    /** The bits without the empty words at the end, whose number depends on how this was made. */
    private long[] trimmed() {
        return Arrays.copyOf(bits, size == 0 ? 0 : get(size - 1) / Long.SIZE + 1);
    }

    @Override
    public Json toJson() {
        return Json.of(all());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Waiting that && Arrays.equals(trimmed(), that.trimmed());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(trimmed());
    }

    @Override
    public String toString() {
        return all().mkString("[", ", ", "]");
    }
}
