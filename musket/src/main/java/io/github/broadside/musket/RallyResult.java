package io.github.broadside.musket;

/** How an attempt to rally ends. */
public enum RallyResult {
    /** The figure is back on its feet. */
    STANDS,
    /** It may try again next turn. */
    STAYS_DOWN
}
