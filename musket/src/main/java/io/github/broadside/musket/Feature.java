package io.github.broadside.musket;

import io.github.broadside.core.table.Shape;

/** A piece of terrain, and the ground that it covers, in centimetres. */
public record Feature(Terrain terrain, Shape shape) {}
