package io.github.broadside.bloodbowl;

import io.vavr.control.Option;

/** An armour or injury roll that is about to be made, as a house rule sees it. */
public sealed interface Blow permits HarmRoll {
    /** Why it is made. */
    Cause cause();

    /** The victim's armour value. */
    int av();

    /** Whom it is made against; nobody, if there is no match. */
    Option<Player> victim();

    /** Who struck the blow, if a player did. */
    Option<Player> attacker();
}
