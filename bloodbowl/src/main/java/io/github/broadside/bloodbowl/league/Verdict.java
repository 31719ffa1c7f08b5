package io.github.broadside.bloodbowl.league;

/** How a match went for one crew. */
public enum Verdict {
    /** It scored more, or the other crew gave up. */
    WON,
    /** The scores were level. */
    DREW,
    /** It scored less, or gave up. */
    LOST;

    /** The other crew's verdict. */
    public Verdict opposite() {
        return switch (this) {
            case WON -> LOST;
            case DREW -> DREW;
            case LOST -> WON;
        };
    }
}
