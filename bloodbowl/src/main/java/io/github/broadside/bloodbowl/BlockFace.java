package io.github.broadside.bloodbowl;

/** The faces of a block die. */
public enum BlockFace {
    /** A 1. */
    ATTACKER_DOWN,
    /** A 2. */
    BOTH_DOWN,
    /** A 3 or a 4. */
    PUSHED,
    /** A 5. */
    DEFENDER_STUMBLES,
    /** A 6. */
    DEFENDER_DOWN;

    /** The face that a plain D6 stands for. */
    public static BlockFace ofD6(int face) {
        return switch (face) {
            case 1 -> ATTACKER_DOWN;
            case 2 -> BOTH_DOWN;
            case 3, 4 -> PUSHED;
            case 5 -> DEFENDER_STUMBLES;
            default -> DEFENDER_DOWN;
        };
    }
}
