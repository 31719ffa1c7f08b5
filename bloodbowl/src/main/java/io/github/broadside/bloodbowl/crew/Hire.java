package io.github.broadside.bloodbowl.crew;

/** The terms on which a player is in a crew. */
public enum Hire {
    /** On the roster for good. */
    REGULAR,
    /** Free, and a Loner: he makes a short crew up to eleven for one match. */
    JOURNEYMAN,
    /** Raised from the dead in this match. The crew may keep him afterwards. */
    RAISED,
    /** Contraband: an ordinary player, and a Loner, for one match. */
    FREEBOOTER,
    /** Contraband: a star, for one match. */
    SWASHBUCKLER;

    /** Whether he was bought with pieces of eight. The surgeon will not treat him, and he leaves after the match. */
    public boolean isContraband() {
        return this == FREEBOOTER || this == SWASHBUCKLER;
    }
}
