package io.github.broadside.musket.field;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Every figure, by id: seat 0's and then seat 1's. The array is copied on writing, and never shared. */
public final class Ranks implements JsonValue {
    private final Soldier[] soldiers;
    private final NameIndex names;
    private final int firstOfSeatOne;

    private Ranks(Soldier[] soldiers, NameIndex names, int firstOfSeatOne) {
        this.soldiers = soldiers;
        this.names = names;
        this.firstOfSeatOne = firstOfSeatOne;
    }

    public static Either<Refusal, Ranks> of(Seq<Soldier> soldiers) {
        Soldier[] bySeat = soldiers.sortBy(Soldier::seat).toJavaArray(Soldier[]::new);
        int seatZero = soldiers.count(soldier -> soldier.seat() == 0);
        return NameIndex.of(Array.of(bySeat).map(Soldier::name)).map(names -> new Ranks(bySeat, names, seatZero));
    }

    static Ranks fromJson(Json json, JsonReader reader) {
        Seq<Soldier> soldiers = json.items().map(item -> reader.read(item, Soldier.class));
        if (soldiers.exists(soldier -> soldier.seat() != 0 && soldier.seat() != 1)) {
            throw json.error("Every figure's seat is 0 or 1");
        }
        return of(soldiers).getOrElseThrow(refusal -> json.error(refusal.message()));
    }

    public int size() {
        return soldiers.length;
    }

    public Soldier get(int id) {
        return soldiers[id];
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
        return seat == 0 ? firstOfSeatOne : soldiers.length;
    }

    public int living(int seat) {
        int living = 0;
        for (int id = from(seat); id < until(seat); id++) {
            living += soldiers[id].dead() ? 0 : 1;
        }
        return living;
    }

    /** An enemy of this seat that a base at this place would touch, or null. */
    public @Nullable Soldier enemyTouching(int seat, Point place) {
        for (int id = from(1 - seat); id < until(1 - seat); id++) {
            if (soldiers[id].touches(place)) {
                return soldiers[id];
            }
        }
        return null;
    }

    /** The nearest living enemy, or null. */
    public @Nullable Soldier nearestEnemy(Soldier soldier) {
        Soldier nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (int id = from(1 - soldier.seat()); id < until(1 - soldier.seat()); id++) {
            double squared = soldiers[id].at().squaredDistanceTo(soldier.at());
            if (squared < least && !soldiers[id].dead()) {
                nearest = soldiers[id];
                least = squared;
            }
        }
        return nearest;
    }

    public Ranks with(int id, Soldier changed) {
        Soldier[] copy = soldiers.clone();
        copy[id] = changed;
        return new Ranks(copy, names, firstOfSeatOne);
    }

    public Array<Soldier> all() {
        return Array.of(soldiers);
    }

    @Override
    public Json toJson() {
        return Json.of(all());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ranks that && Arrays.equals(soldiers, that.soldiers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(soldiers);
    }

    @Override
    public String toString() {
        return Arrays.toString(soldiers);
    }
}
