package io.github.broadside.bloodbowl;

/**
 * A crew gave the match up.
 *
 * @param seat which crew
 * @param penaltyFree whether it did so at set-up, with no more than two players to field
 */
public record Concession(int seat, boolean penaltyFree) {}
