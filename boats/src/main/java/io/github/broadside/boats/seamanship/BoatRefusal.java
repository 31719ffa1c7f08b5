package io.github.broadside.boats.seamanship;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;

/** Why the boat rules do not allow something, with the figures. Distances are in inches. */
public sealed interface BoatRefusal extends Refusal.Worded {
    /** A model over 6 inches long is a small ship. */
    @Kind("small-ship")
    @Says("A model {length~longest} inches long is a small ship; a boat is {longest} inches at most")
    record SmallShip(double length, double longest) implements BoatRefusal {}

    /** A boat must have a length. */
    @Kind("no-length")
    @Says("A boat must be more than 0 inches long")
    record NoLength() implements BoatRefusal {}

    /** The figures and loads would not fit. */
    @Kind("overloaded")
    @Says("{figures:figure} and {loads:load} overload a boat with {capacity:place}, each for one figure or two loads")
    record Overloaded(int figures, int loads, int capacity) implements BoatRefusal {}

    /** More figures are wanted than there are. */
    @Kind("too-few-figures")
    @Says("That takes {wanted:figure}, with {available} to hand")
    record TooFewFigures(int wanted, int available) implements BoatRefusal {}

    /** The cargo is not there to be moved. */
    @Kind("no-such-cargo")
    @Says("There is no taking {wanted} from {there}")
    record NoSuchCargo(Cargo wanted, Cargo there) implements BoatRefusal {}

    /** The boat lacks its minimum crew, and can only drift. */
    @Kind("undermanned")
    @Says("The boat needs a crew of {minimum} and has {figures}, so it can only drift")
    record Undermanned(int figures, int minimum) implements BoatRefusal {}

    /** The boat has no strength left. */
    @Kind("sunk")
    @Says("The boat has sunk")
    record Sunk() implements BoatRefusal {}

    /** The course costs more than the allowance. */
    @Kind("too-far")
    @Says("That course costs {cost} MA, and the boat has {allowance}")
    record TooFar(int cost, Allowance allowance) implements BoatRefusal {}

    /** Only a light cannon can be fired from a boat. */
    @Kind("no-light-cannon")
    @Says("Only a light cannon can be fired from a boat, and this one carries {aboard}")
    record NoLightCannon(Cargo aboard) implements BoatRefusal {}

    /** The boat is too small to take the recoil. */
    @Kind("too-short-to-fire")
    @Says("A boat must be over {mustExceed} inches long to fire, and this one is {length~mustExceed}")
    record TooShortToFire(double length, double mustExceed) implements BoatRefusal {}

    /** The vessels are too far apart for lines. */
    @Kind("lines-too-short")
    @Says("The vessels would be {gap~reach} inches apart; lines reach {reach}")
    record LinesTooShort(double gap, double reach) implements BoatRefusal {}

    /** One of the vessels has nobody free to fix lines. */
    @Kind("no-hand-for-lines")
    @Says("Fixing lines takes a free hand on each vessel, and they have {freeOnOne} and {freeOnOther}")
    record NoHandForLines(int freeOnOne, int freeOnOther) implements BoatRefusal {}

    /** A ship at anchor cannot be towed. */
    @Kind("anchored")
    @Says("The ship is at anchor")
    record Anchored() implements BoatRefusal {}

    /** Boats tow only a ship that is becalmed or has no sails. */
    @Kind("under-sail")
    @Says("Boats can tow only a ship that is becalmed or has no sails")
    record UnderSail() implements BoatRefusal {}

    /** Too few boats are on the lines with enough rowers. */
    @Kind("too-few-tugs")
    @Says("Towing takes {needed} boats with {rowersEach} free rowers each and lines fixed in an earlier turn,"
            + " not {manned}")
    record TooFewTugs(int manned, int needed, int rowersEach) implements BoatRefusal {}
}
