package io.github.broadside.boats.seamanship;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Numbers;

/** Why the boat rules do not allow something, with the figures. Distances are in inches. */
public sealed interface BoatRefusal extends Refusal {
    /** A model over 6 inches long is a small ship. */
    @Kind("small-ship")
    record SmallShip(double length, double longest) implements BoatRefusal {
        @Override
        public String message() {
            return "A model " + Numbers.roundedApartFrom(length, longest) + " inches long is a small ship; a boat is "
                    + Numbers.rounded(longest) + " inches at most";
        }
    }

    /** A boat must have a length. */
    @Kind("no-length")
    record NoLength() implements BoatRefusal {
        @Override
        public String message() {
            return "A boat must be more than 0 inches long";
        }
    }

    /** The figures and loads would not fit. */
    @Kind("overloaded")
    record Overloaded(int figures, int loads, int capacity) implements BoatRefusal {
        @Override
        public String message() {
            return Counts.of(figures, "figure") + " and " + Counts.of(loads, "load") + " overload a boat with "
                    + Counts.of(capacity, "place") + ", each for one figure or two loads";
        }
    }

    /** More figures are wanted than there are. */
    @Kind("too-few-figures")
    record TooFewFigures(int wanted, int available) implements BoatRefusal {
        @Override
        public String message() {
            return "That takes " + Counts.of(wanted, "figure") + ", with " + available + " to hand";
        }
    }

    /** The cargo is not there to be moved. */
    @Kind("no-such-cargo")
    record NoSuchCargo(Cargo wanted, Cargo there) implements BoatRefusal {
        @Override
        public String message() {
            return "There is no taking " + wanted + " from " + there;
        }
    }

    /** The boat lacks its minimum crew, and can only drift. */
    @Kind("undermanned")
    record Undermanned(int figures, int minimum) implements BoatRefusal {
        @Override
        public String message() {
            return "The boat needs a crew of " + minimum + " and has " + figures + ", so it can only drift";
        }
    }

    /** The boat has no strength left. */
    @Kind("sunk")
    record Sunk() implements BoatRefusal {
        @Override
        public String message() {
            return "The boat has sunk";
        }
    }

    /** The course costs more than the allowance. */
    @Kind("too-far")
    record TooFar(int cost, Allowance allowance) implements BoatRefusal {
        @Override
        public String message() {
            return "That course costs " + cost + " MA, and the boat has " + allowance;
        }
    }

    /** Only a light cannon can be fired from a boat. */
    @Kind("no-light-cannon")
    record NoLightCannon(Cargo aboard) implements BoatRefusal {
        @Override
        public String message() {
            return "Only a light cannon can be fired from a boat, and this one carries " + aboard;
        }
    }

    /** The boat is too small to take the recoil. */
    @Kind("too-short-to-fire")
    record TooShortToFire(double length, double mustExceed) implements BoatRefusal {
        @Override
        public String message() {
            return "A boat must be over " + Numbers.rounded(mustExceed) + " inches long to fire, and this one is "
                    + Numbers.roundedApartFrom(length, mustExceed);
        }
    }

    /** The vessels are too far apart for lines. */
    @Kind("lines-too-short")
    record LinesTooShort(double gap, double reach) implements BoatRefusal {
        @Override
        public String message() {
            return "The vessels would be " + Numbers.roundedApartFrom(gap, reach) + " inches apart; lines reach "
                    + Numbers.rounded(reach);
        }
    }

    /** One of the vessels has nobody free to fix lines. */
    @Kind("no-hand-for-lines")
    record NoHandForLines(int freeOnOne, int freeOnOther) implements BoatRefusal {
        @Override
        public String message() {
            return "Fixing lines takes a free hand on each vessel, and they have " + freeOnOne + " and " + freeOnOther;
        }
    }

    /** A ship at anchor cannot be towed. */
    @Kind("anchored")
    record Anchored() implements BoatRefusal {
        @Override
        public String message() {
            return "The ship is at anchor";
        }
    }

    /** Boats tow only a ship that is becalmed or has no sails. */
    @Kind("under-sail")
    record UnderSail() implements BoatRefusal {
        @Override
        public String message() {
            return "Boats can tow only a ship that is becalmed or has no sails";
        }
    }

    /** Too few boats are on the lines with enough rowers. */
    @Kind("too-few-tugs")
    record TooFewTugs(int manned, int needed, int rowersEach) implements BoatRefusal {
        @Override
        public String message() {
            return "Towing takes " + needed + " boats with " + rowersEach
                    + " free rowers each and lines fixed in an earlier turn, not " + manned;
        }
    }
}
