package io.github.broadside.bloodbowl;

import io.github.broadside.core.rules.OwnRule;

/**
 * A whole way to play: one rule that says what goes round the base game, in the parts {@code WEATHER}, {@code KICK_OFF},
 * {@code VENUE}, {@code REFEREE}, {@code MEDIC} and {@code MARKET} of {@link BloodBowlParts}. A club's own rules go on top.
 */
public enum Edition {
    /** Cap'n Neri's game, on a raft. */
    PIRATE,
    /** The Competition Rules Pack itself, without its special play cards. */
    CLASSIC;

    /** This edition as a house rule, from which one of a club's own can {@linkplain OwnRule#taking take} some parts. */
    public OwnRule rule() {
        return switch (this) {
            case PIRATE -> Editions.PIRATE;
            case CLASSIC -> Editions.CLASSIC;
        };
    }
}
