package io.github.broadside.skirmish.state;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Site;
import io.vavr.collection.SortedMap;

/** The one implementation of an island. */
public record Chart(Shape coast, SortedMap<Site, Shape> sites, Hull ship, Point mooring) implements Island {}
