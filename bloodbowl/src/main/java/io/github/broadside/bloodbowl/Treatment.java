package io.github.broadside.bloodbowl;

/** What the surgeon makes of a casualty. */
public enum Treatment {
    /** He was only stunned. */
    STUNNED,
    /** He was only knocked out. */
    KNOCKED_OUT,
    /** He is badly hurt, with no roll on the casualty table. */
    BADLY_HURT,
    /** He rolls on the casualty table again. */
    CASUALTY,
    /** He loses a hand. */
    HOOK,
    /** He loses a leg. */
    PEG_LEG,
    /** He dies. */
    DEAD
}
