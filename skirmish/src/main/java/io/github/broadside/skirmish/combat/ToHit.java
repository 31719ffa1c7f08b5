package io.github.broadside.skirmish.combat;

/** The house rule for hitting with a small arm. */
public enum ToHit {
    /** The die plus the handicaps must be at most the distance, so that far targets are the easiest. */
    AS_WRITTEN,
    /** The die less the handicaps must be at least the distance. */
    CLOSER_IS_EASIER
}
