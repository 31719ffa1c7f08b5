package io.github.broadside.musket.field;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The ids of the figures that have yet to act this turn, in order. */
public final class Waiting implements JsonValue {
    public static final Waiting NOBODY = new Waiting(new int[0]);

    private final int[] ids;

    private Waiting(int[] ids) {
        this.ids = ids;
    }

    /** All of a seat's living figures. */
    public static Waiting of(Ranks ranks, int seat) {
        int[] ids = new int[ranks.living(seat)];
        int count = 0;
        for (int id = ranks.from(seat); id < ranks.until(seat); id++) {
            if (!ranks.get(id).dead()) {
                ids[count++] = id;
            }
        }
        return new Waiting(ids);
    }

    static Waiting fromJson(Json json, JsonReader reader) {
        Seq<Integer> ids = json.items().map(id -> reader.read(id, Integer.class));
        return new Waiting(
                ids.distinct().sorted().toJavaStream().mapToInt(id -> id).toArray());
    }

    public int size() {
        return ids.length;
    }

    public int get(int place) {
        return ids[place];
    }

    public boolean contains(int id) {
        return Arrays.binarySearch(ids, id) >= 0;
    }

    public Waiting without(int id) {
        int place = Arrays.binarySearch(ids, id);
        int[] rest = Arrays.copyOf(ids, ids.length - 1);
        System.arraycopy(ids, place + 1, rest, place, rest.length - place);
        return new Waiting(rest);
    }

    public Vector<Integer> all() {
        return Vector.ofAll(ids.clone());
    }

    @Override
    public Json toJson() {
        return Json.of(all());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Waiting that && Arrays.equals(ids, that.ids);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(ids);
    }

    @Override
    public String toString() {
        return Arrays.toString(ids);
    }
}
