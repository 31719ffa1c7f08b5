package io.github.broadside.musket;

/** How a bout of melee ends. */
public enum BoutResult {
    /** The defender is killed. */
    ATTACKER_WINS,
    /** The attacker is killed. */
    DEFENDER_WINS,
    /** The scores were equal. */
    BOTH_DIE
}
