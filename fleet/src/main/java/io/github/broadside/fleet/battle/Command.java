package io.github.broadside.fleet.battle;

import io.github.broadside.fleet.Squadron;

/** A squadron, and the seat that gives its orders. */
public record Command(String name, int side, int seat) implements Squadron {}
