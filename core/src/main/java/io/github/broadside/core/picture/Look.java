package io.github.broadside.core.picture;

/** What a piece is drawn as. */
public enum Look {
    /** A figure standing on a round base. */
    FOOT,
    /** A horse and rider. */
    MOUNTED,
    /** A figure lying down, or swimming. */
    LYING,
    /** A player in a ball game: a disc with its label on it. */
    COUNTER,
    /** A sailing ship, whose parts are its masts. With none left it is a hulk. */
    SHIP,
    /** A rowing boat, whose parts are its oars. */
    BOAT,
    /** A boat upside down. */
    CAPSIZED,
    /** A ball. */
    BALL,
    /** A treasure chest. */
    CHEST,
    /** A barrel, or a heap of cargo. */
    BARREL,
    /** A cannon on its carriage. */
    CANNON,
    /** A cross that marks a place. */
    SITE
}
