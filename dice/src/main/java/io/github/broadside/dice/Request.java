package io.github.broadside.dice;

/** What a rule asks of its dice: a {@link Roll} or a {@link Draw}. Its {@code toString()} is a prompt for a player. */
public sealed interface Request permits Roll, Draw {
    /** The seat of a roll or draw that belongs to no player, such as the weather. */
    int NOBODY = -1;

    /** The seat that rolls or draws, or {@link #NOBODY}. */
    int seat();
}
