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
}
