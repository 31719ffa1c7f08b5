package io.github.broadside.fleet.state;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.WrittenAs;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every ship of a battle, found by id, by name or by place. Its JSON form is the plain list. */
@WrittenAs(Vessel[].class)
public final class Vessels implements JsonValue {
    private final Vector<Vessel> byId;
    private final NameIndex names;
    private final Chart chart;
    private final double greatestReach;

    private Vessels(Vector<Vessel> byId, NameIndex names, Chart chart, double greatestReach) {
        this.byId = byId;
        this.names = names;
        this.chart = chart;
        this.greatestReach = greatestReach;
    }

    /** These ships, unless their names or their number are not allowed. */
    public static Either<Refusal, Vessels> of(Vector<Vessel> ships) {
        double reach =
                ships.foldLeft(0.0, (most, ship) -> Math.max(most, ship.hull().reach()));
        return NameIndex.of(ships.map(Vessel::name)).map(names -> new Vessels(ships, names, Chart.of(ships), reach));
    }

    static Vessels fromJson(Json json, JsonReader reader) {
        Vector<Vessel> read = json.items().map(ship -> reader.read(ship, Vessel.class));
        if (!read.map(Vessel::id).equals(Vector.range(0, read.size()))) {
            reader.complain(json, "The ships' ids must count up from 0");
        }
        Vector<String> names = NameIndex.mended(read.map(Vessel::name), json, reader);
        Vector<Vessel> ships = read.zipWithIndex((ship, id) -> ship.listedAs(id, names.get(id)));
        return of(ships).getOrElseThrow(refusal -> json.error(refusal.message()));
    }

    public Vector<Vessel> all() {
        return byId;
    }

    public int size() {
        return byId.size();
    }

    public Vessel get(int id) {
        return byId.get(id);
    }

    public Option<Vessel> named(String name) {
        int id = names.idOf(name);
        return id < 0 ? Option.none() : Option.some(byId.get(id));
    }

    /** With one ship moved or damaged. */
    public Vessels with(Vessel ship) {
        Chart redrawn = chart.moved(ship.id(), get(ship.id()).centre(), ship.centre());
        return new Vessels(byId.update(ship.id(), ship), names, redrawn, greatestReach);
    }

    /** The other ships afloat that may be within a gap of this one, whichever way each is heading, in order of id. */
    public List<Vessel> near(Vessel ship, double gap) {
        Point centre = ship.centre();
        double distance = ship.hull().reach() + gap + Tolerance.EPSILON;
        List<Vessel> found = new ArrayList<>();
        chart.forEachNear(centre, distance + greatestReach, id -> {
            Vessel other = byId.get(id);
            double reach = distance + other.hull().reach();
            if (id != ship.id() && other.isAfloat() && other.centre().squaredDistanceTo(centre) <= reach * reach) {
                int place = found.size();
                while (place > 0 && found.get(place - 1).id() > id) {
                    place--;
                }
                found.add(place, other);
            }
        });
        return found;
    }

    /** The length of the longest hull. */
    public double greatestLength() {
        return 2 * greatestReach;
    }

    @Override
    public Json toJson() {
        return Json.of(byId);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Vessels that && byId.equals(that.byId);
    }

    @Override
    public int hashCode() {
        return byId.hashCode();
    }

    @Override
    public String toString() {
        return byId.toString();
    }
}
