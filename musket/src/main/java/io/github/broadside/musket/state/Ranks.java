package io.github.broadside.musket.state;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.WrittenAs;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Every figure, by id: seat 0's and then seat 1's. They stand in files, so that a change copies one file and not an army. */
@WrittenAs(Soldier[].class)
public final class Ranks implements JsonValue {
    private static final int FILE_BITS = 5;
    private static final int FILE = 1 << FILE_BITS;

    private final Soldier[][] files;
    private final NameIndex names;
    private final int firstOfSeatOne;
    private final int size;

    private Ranks(Soldier[][] files, NameIndex names, int firstOfSeatOne) {
        this.files = files;
        this.names = names;
        this.firstOfSeatOne = firstOfSeatOne;
        this.size = names.names().size();
    }

    public static Either<Refusal, Ranks> of(Seq<Soldier> soldiers) {
        Seq<Soldier> bySeat = soldiers.sortBy(Soldier::seat);
        Soldier[][] files = bySeat.grouped(FILE)
                .map(file -> file.toJavaArray(Soldier[]::new))
                .toJavaArray(Soldier[][]::new);
        int seatZero = soldiers.count(soldier -> soldier.seat() == 0);
        return NameIndex.of(bySeat.map(Soldier::name)).map(names -> new Ranks(files, names, seatZero));
    }

    static Ranks fromJson(Json json, JsonReader reader) {
        Vector<Soldier> read = json.items().map(item -> reader.read(item, Soldier.class));
        Vector<String> names = NameIndex.mended(read.map(Soldier::name), json, reader);
        Vector<Soldier> soldiers = Vector.empty();
        for (Soldier was : read) {
            int seat = was.seat();
            if (seat != 0 && seat != 1) {
                reader.complain(json, "Every figure's seat is 0 or 1, but " + was.name() + "'s is " + seat);
                seat = soldiers.lastOption().map(Soldier::seat).getOrElse(0);
            }
            soldiers = soldiers.append(new Soldier(
                    names.get(soldiers.size()), seat, was.troop(), was.at(), was.loaded(), was.down(), was.dead()));
        }
        return of(soldiers).getOrElseThrow(refusal -> json.error(refusal.message()));
    }

    public int size() {
        return size;
    }

    public Soldier get(int id) {
        return files[id >> FILE_BITS][id & (FILE - 1)];
    }

    /** The id of the figure of this name, or -1. */
    public int idOf(String name) {
        return names.idOf(name);
    }

    /** The first id of a seat's figures. */
    public int from(int seat) {
        return seat == 0 ? 0 : firstOfSeatOne;
    }

    /** One past the last id of a seat's figures. */
    public int until(int seat) {
        return seat == 0 ? firstOfSeatOne : size();
    }

    public int living(int seat) {
        int living = 0;
        for (int id = from(seat); id < until(seat); id++) {
            living += get(id).dead() ? 0 : 1;
        }
        return living;
    }

    public boolean isWipedOut(int seat) {
        for (int id = from(seat); id < until(seat); id++) {
            if (!get(id).dead()) {
                return false;
            }
        }
        return true;
    }

    /** An enemy of this seat that a base at this place would touch, or null. */
    public @Nullable Soldier enemyTouching(int seat, Point place) {
        return enemyWithin(seat, place, 0);
    }

    /** An enemy of this seat that is no more than a gap from a base at this place, or null. */
    public @Nullable Soldier enemyWithin(int seat, Point place, double gap) {
        for (int id = from(1 - seat); id < until(1 - seat); id++) {
            if (get(id).isWithin(gap, place)) {
                return get(id);
            }
        }
        return null;
    }

    /** A friend whose base a figure's would overlap at this place, or null. */
    public @Nullable Soldier friendUnderfoot(int id, Point place) {
        int seat = get(id).seat();
        for (int friend = from(seat); friend < until(seat); friend++) {
            if (get(friend).overlaps(place) && friend != id) {
                return get(friend);
            }
        }
        return null;
    }

    /** The nearest living enemy, or null. */
    public @Nullable Soldier nearestEnemy(Soldier soldier) {
        return nearestEnemy(soldier.seat(), soldier.at());
    }

    /** The living enemy of a seat that is nearest to a place, or null. */
    public @Nullable Soldier nearestEnemy(int seat, Point place) {
        Soldier nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (int id = from(1 - seat); id < until(1 - seat); id++) {
            Soldier enemy = get(id);
            double squared = enemy.at().squaredDistanceTo(place);
            if (squared < least && !enemy.dead()) {
                nearest = enemy;
                least = squared;
            }
        }
        return nearest;
    }

    public Ranks with(int id, Soldier changed) {
        Soldier[] file = files[id >> FILE_BITS].clone();
        file[id & (FILE - 1)] = changed;
        Soldier[][] copy = files.clone();
        copy[id >> FILE_BITS] = file;
        return new Ranks(copy, names, firstOfSeatOne);
    }

    public Array<Soldier> all() {
        return Array.tabulate(size(), this::get);
    }

    @Override
    public Json toJson() {
        return Json.of(all());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ranks that && Arrays.deepEquals(files, that.files);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(files);
    }

    @Override
    public String toString() {
        return all().mkString("[", ", ", "]");
    }
}
