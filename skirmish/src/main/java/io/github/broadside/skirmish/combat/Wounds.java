package io.github.broadside.skirmish.combat;

/** The house rule for a second wound. */
public enum Wounds {
    /** Yellow counts 1 and red 2, and 3 is death. */
    CUMULATIVE,
    /** Only the worst wound counts. */
    WORST;

    /** The state of a pirate who had one wound and takes another. */
    public Wound add(Wound had, Wound taken) {
        return Wound.worth(this == CUMULATIVE ? had.points() + taken.points() : Math.max(had.points(), taken.points()));
    }
}
