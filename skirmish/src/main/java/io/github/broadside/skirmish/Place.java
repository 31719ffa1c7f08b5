package io.github.broadside.skirmish;

/** What a figure stands on. */
public enum Place {
    /** The island, or any table without a sea. */
    ASHORE,
    /** The rowing boat. */
    IN_BOAT,
    /** The ship's deck. */
    ABOARD
}
