package io.github.broadside.skirmish;

import io.github.broadside.core.table.Shape;

/** A patch of terrain, in inches. */
public record Feature(Terrain terrain, Shape shape) {}
