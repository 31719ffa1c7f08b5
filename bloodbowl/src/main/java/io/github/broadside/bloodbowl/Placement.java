package io.github.broadside.bloodbowl;

/** A player, and the square on which he is set up. */
public record Placement(String player, Square square) {}
