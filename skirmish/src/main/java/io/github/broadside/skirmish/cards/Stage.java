package io.github.broadside.skirmish.cards;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.control.Option;

/** What a card can do while it is played. Each change is narrated, and has all its usual consequences. */
public interface Stage {
    /** The position, with the changes so far. While odds are worked it is the seat's view. */
    SkirmishState state();

    /** The seat that plays the card. */
    int seat();

    /** The dice, which must be the card's only source of luck. */
    Dice dice();

    /** Tells everyone what happens. */
    void tell(String sentence);

    /** Wounds or kills a living figure. */
    void wound(Figure figure, Wound wound);

    /** Takes away a living figure's wound. */
    void heal(Figure figure);

    /** Loads or empties a figure's gun, if he has one. */
    void load(Figure figure, boolean loaded);

    /** Turns a figure's character card face up, wherever it lies. */
    void reveal(Figure figure);

    /** Makes a pirate one of the seat's revealed crew. An Important Pirate is only revealed. */
    void align(Figure figure);

    /** Ends a pirate's orders. */
    void free(Figure figure);

    /** Stops a figure with rum, until his mover throws a 6. */
    void giveRum(Figure figure);

    /** Moves a figure toward a place, up to a distance, as far as the ground and other figures allow. */
    void move(Figure figure, Point toward, Length distance);

    /** Puts a new pirate of the seat's ashore, on the free spot nearest a place, if there is one. */
    Option<Figure> land(Pirate pirate, Point near);

    /** Calls off the move, the shot, the attack or the find that the present window comes before, if any, and closes the window. */
    void callOff();

    /** The seat draws a play card. */
    void draw();
}
