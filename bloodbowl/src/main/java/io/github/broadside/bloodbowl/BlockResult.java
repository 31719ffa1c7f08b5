package io.github.broadside.bloodbowl;

/** What a block die comes to once skills are counted, from the worst for the attacker to the best. */
public enum BlockResult {
    /** Only the attacker falls. */
    ATTACKER_DOWN,
    /** Both fall. */
    BOTH_DOWN,
    /** Both stay where they are. */
    NO_EFFECT,
    /** The defender is pushed, and stays on his feet. */
    PUSHED,
    /** Only the defender falls. */
    DEFENDER_DOWN;

    /** Whether the attacker falls. */
    public boolean fellsAttacker() {
        return this == ATTACKER_DOWN || this == BOTH_DOWN;
    }
}
