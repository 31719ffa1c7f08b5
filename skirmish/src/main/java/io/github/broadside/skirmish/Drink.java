package io.github.broadside.skirmish;

/** How much a figure has had. */
public enum Drink {
    /** Fit for action. */
    SOBER,
    /** Stopped by rum until a 6 is thrown. He does all but move. */
    RUM,
    /** At the grog until he falls. He only defends himself. */
    GROG,
    /** Dead drunk. He hurts nobody, and can be thrown overboard. */
    FALLEN
}
