package io.github.broadside.bloodbowl;

/** Who comes by in a Pirate Attack. */
public enum PirateShip {
    /** Everyone on the raft takes an armour roll. */
    BLACK_BAS,
    /** Everyone on the raft has Mighty Blow and Dirty Player for the drive. */
    SARTOSA_SHIPWRECKS,
    /** Both crews lose a turn. */
    GHOST_SHIP;

    /** The pirate crew table. */
    public static PirateShip ofD6(int face) {
        return switch (face) {
            case 1 -> BLACK_BAS;
            case 6 -> GHOST_SHIP;
            default -> SARTOSA_SHIPWRECKS;
        };
    }
}
