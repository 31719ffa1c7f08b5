package io.github.broadside.skirmish.state;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Site;
import io.vavr.collection.SortedMap;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one implementation of an island. Every turn asks for its sites, so it keeps them to hand. */
public final class Chart implements Island, JsonValue {
    private record Parts(Shape coast, SortedMap<Site, Shape> sites, Hull ship, Point mooring) {}

    private final Parts parts;
    private final Map<Site, Shape> grounds = new EnumMap<>(Site.class);

    public Chart(Shape coast, SortedMap<Site, Shape> sites, Hull ship, Point mooring) {
        parts = new Parts(coast, sites, ship, mooring);
        sites.forEach(grounds::put);
    }

    @Override
    public Shape coast() {
        return parts.coast;
    }

    @Override
    public SortedMap<Site, Shape> sites() {
        return parts.sites;
    }

    @Override
    public Shape site(Site site) {
        return Objects.requireNonNull(grounds.get(site), "The island lacks a site");
    }

    @Override
    public Hull ship() {
        return parts.ship;
    }

    @Override
    public Point mooring() {
        return parts.mooring;
    }

    @Override
    public Json toJson() {
        return Json.of(parts);
    }

    static Chart fromJson(Json json, JsonReader reader) {
        Parts read = reader.read(json, Parts.class);
        return new Chart(read.coast, read.sites, read.ship, read.mooring);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chart that && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }

    @Override
    public String toString() {
        return parts.toString();
    }
}
