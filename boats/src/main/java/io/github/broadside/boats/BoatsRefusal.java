package io.github.broadside.boats;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;

/** Why the race does not allow an order or a set-up. The boat rules themselves refuse with a {@link BoatRefusal}. */
public sealed interface BoatsRefusal extends Refusal {
    /** The piece is not one of the kind wanted that the seat can give orders to. */
    @Kind("not-yours")
    record NotYours(String piece, String wanted) implements BoatsRefusal {
        @Override
        public String message() {
            return piece + " is not one of your " + wanted;
        }
    }

    /** The boat is not where it must be for this. */
    @Kind("wrong-status")
    record WrongStatus(String boat, Status status) implements BoatsRefusal {
        @Override
        public String message() {
            return boat + " cannot do that while " + Kinds.of(status);
        }
    }

    /** The piece has had its move, or has given its turn to something else. */
    @Kind("turn-spent")
    record TurnSpent(String piece) implements BoatsRefusal {
        @Override
        public String message() {
            return piece + " has already used this turn";
        }
    }

    /** The order has no effect, or a count in it is out of range. */
    @Kind("nothing-to-do")
    record NothingToDo(String because) implements BoatsRefusal {
        @Override
        public String message() {
            return "There is nothing to do: " + because;
        }
    }

    /** The boat is too far from its ship. */
    @Kind("not-alongside")
    record NotAlongside(String boat, double gap, double most) implements BoatsRefusal {
        @Override
        public String message() {
            return boat + " is not alongside: the gap is " + Numbers.roundedApartFrom(gap, most)
                    + " inches, and may be " + Numbers.rounded(most);
        }
    }

    /** Two pieces would overlap, or one would pass through the other. */
    @Kind("collision")
    record Collision(String piece, String obstacle) implements BoatsRefusal {
        @Override
        public String message() {
            return piece + " would run foul of " + obstacle;
        }
    }

    /** A vessel would lie on the land, or swing across it. */
    @Kind("aground")
    record Aground(String vessel) implements BoatsRefusal {
        @Override
        public String message() {
            return vessel + " would be on the land";
        }
    }

    /** A piece would be over the table's edge. */
    @Kind("off-table")
    record OffTable(String piece) implements BoatsRefusal {
        @Override
        public String message() {
            return piece + " would be off the table";
        }
    }

    /** Boats are too far apart to move as a flotilla. */
    @Kind("flotilla-apart")
    record FlotillaApart(Seq<String> boats, double spacing) implements BoatsRefusal {
        @Override
        public String message() {
            return Wording.list(boats) + " are not linked by gaps of " + Numbers.rounded(spacing) + " inches at most";
        }
    }

    /** The cannon has been fired this turn. */
    @Kind("already-fired")
    record AlreadyFired(String boat) implements BoatsRefusal {
        @Override
        public String message() {
            return boat + " has already fired this turn";
        }
    }

    /** Only the other side's boats can be fired on, when they are off their ship. */
    @Kind("not-a-target")
    record NotATarget(String piece) implements BoatsRefusal {
        @Override
        public String message() {
            return piece + " is not a boat of the other side that is on the water or the beach";
        }
    }

    /** The target is not on the line of the keel, within range. */
    @Kind("does-not-bear")
    record DoesNotBear(String boat, End gun, String target, int range) implements BoatsRefusal {
        @Override
        public String message() {
            return target + " is not in line with the " + Kinds.of(gun) + " of " + boat + " within " + range
                    + " inches";
        }
    }

    /** Something is in the line of fire. */
    @Kind("masked")
    record Masked(String target, String obstacle) implements BoatsRefusal {
        @Override
        public String message() {
            return target + " is hidden behind " + obstacle;
        }
    }

    /** The vessel is too far from the land for wading. */
    @Kind("too-deep")
    record TooDeep(String vessel, double most) implements BoatsRefusal {
        @Override
        public String message() {
            return vessel + " is more than " + Wording.inches(most) + " from the land";
        }
    }

    /** A figure has too little MA left. */
    @Kind("out-of-reach")
    record OutOfReach(String figure, double cost, double left) implements BoatsRefusal {
        @Override
        public String message() {
            return "That costs " + figure + " " + Numbers.roundedApartFrom(cost, left) + " MA, with "
                    + Numbers.roundedApartFrom(left, cost) + " to spend";
        }
    }

    /** The figure must touch the boat. */
    @Kind("not-touching")
    record NotTouching(String figure, String boat, double gap) implements BoatsRefusal {
        @Override
        public String message() {
            return figure + " must touch " + boat + ", and is " + Numbers.roundedApartFrom(gap, 0) + " inches away";
        }
    }

    /** A figure on foot, or a heap, would be in deep water. */
    @Kind("no-footing")
    record NoFooting(Point at) implements BoatsRefusal {
        @Override
        public String message() {
            return "There is no footing at " + Wording.place(at);
        }
    }

    /** No heap with goods in it lies there. */
    @Kind("no-heap")
    record NoHeap(Point at) implements BoatsRefusal {
        @Override
        public String message() {
            return "There is no heap to take from at " + Wording.place(at);
        }
    }

    /** Lines are fixed to one end of a ship only. */
    @Kind("wrong-end")
    record WrongEnd(String boat, End lines) implements BoatsRefusal {
        @Override
        public String message() {
            return "The other lines are on the " + Kinds.of(lines) + ", and " + boat + " is nearer the other end";
        }
    }

    /** The race is for two sides. */
    @Kind("two-sides")
    record TwoSides(int sides) implements BoatsRefusal {
        @Override
        public String message() {
            return "The race is for 2 sides, not " + sides;
        }
    }

    /** A side has exactly one ship. */
    @Kind("one-ship")
    record OneShip(String side, int ships) implements BoatsRefusal {
        @Override
        public String message() {
            return "The side " + Names.show(side) + " must have 1 ship, not " + ships;
        }
    }

    /** Two vessels are set out on the same water. Their centres are so far apart. */
    @Kind("overlap")
    record Overlap(String vessel, String other, double centresApart) implements BoatsRefusal {
        @Override
        public String message() {
            return vessel + " overlaps " + other + ": their centres are " + Wording.inches(centresApart) + " apart";
        }
    }

    /** All the cargo of a set-up weighs more than one hold or heap can count. */
    @Kind("too-much-cargo")
    record TooMuchCargo(long loads, int limit) implements BoatsRefusal {
        @Override
        public String message() {
            return "The cargo weighs " + loads + " loads in all, and may weigh " + limit;
        }
    }

    /** The line must be on the table, and east of both ships. */
    @Kind("bad-line")
    record BadLine(double line, double westmost, double eastmost) implements BoatsRefusal {
        @Override
        public String message() {
            return "The line must be east of both ships and on the table, between " + Numbers.rounded(westmost)
                    + " and " + Numbers.rounded(eastmost) + " inches, not at " + Numbers.rounded(line);
        }
    }
}
