package io.github.broadside.bloodbowl.league;

/** Whether a crew gave the match up. */
public enum Surrender {
    /** It played to the end. */
    NONE,
    /** It gave up at set-up with two players or fewer to field, or had nobody left. It loses, and that is all. */
    EXCUSED,
    /** It gave up. It loses its winnings, its MVP and a fan factor, and its stars may walk out. */
    PENALISED
}
