package io.github.broadside.bloodbowl;

/** Who caused a turnover, and how. */
public record Blame(String player, Blunder blunder) {}
