package io.github.broadside.bloodbowl;

/** Whether a crew gave the match up. */
public enum Concession {
    /** It did not. */
    NONE,
    /** It gave up at set-up, with two players or fewer to field. It loses, and that is all. */
    EXCUSED,
    /** It gave up. It loses its winnings, its MVP and a fan factor, and its stars may walk out. */
    PENALISED
}
