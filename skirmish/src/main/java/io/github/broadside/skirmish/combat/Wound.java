package io.github.broadside.skirmish.combat;

/** How badly a pirate is hurt, or the harm that one shot or blow does. */
public enum Wound {
    /** Unhurt; for a shot, a miss. */
    NONE,
    /** A light wound: −1 to move and to fight. */
    YELLOW,
    /** A bad wound: −2 to move and to fight. */
    RED,
    /** Killed. */
    DEAD;

    /** What it takes off a move or a fighting score: 0, 1 or 2; 3 is death. */
    public int points() {
        return ordinal();
    }

    /** The next wound up. */
    Wound worsened() {
        return worth(points() + 1);
    }

    static Wound worth(int points) {
        return switch (points) {
            case 0 -> NONE;
            case 1 -> YELLOW;
            case 2 -> RED;
            default -> DEAD;
        };
    }
}
