package io.github.broadside.skirmish.cards;

/** When a card can be played. All but the first are windows, which go clockwise from the seat whose turn it is. */
public enum Moment {
    /** Between the actions of the seat's own turn. */
    OWN_TURN,
    /** A turn's start, after the draw. The game's own cards need it only before the first turn of all. */
    TURN_START,
    /** After a move is declared, before its roll. */
    BEFORE_MOVE,
    /** After a shot is declared, before its roll. */
    BEFORE_SHOT,
    /** The chest is found, and not yet opened. */
    CHEST_FOUND,
    /** Between two turns. */
    TURN_END,
    /** The Parrot has been drawn: what is not played now is lost. */
    PARROT,
    /** After an attack is declared, before its bouts. */
    BEFORE_MELEE
}
