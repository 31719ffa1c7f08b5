package io.github.broadside.bloodbowl;

/** How a throw leaves the hand. */
public enum PassResult {
    /** It is dropped. */
    FUMBLE,
    /** It scatters three times. */
    INACCURATE,
    /** It comes down where it was aimed. */
    ACCURATE
}
