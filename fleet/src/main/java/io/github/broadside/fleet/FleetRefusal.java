package io.github.broadside.fleet;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Table;
import io.vavr.collection.Seq;

/** Why an order or a set-up is not allowed. Distances are in inches. */
public sealed interface FleetRefusal extends Refusal {
    private static String over(double inches, double limit) {
        return Numbers.roundedApartFrom(inches, limit) + " inches";
    }

    private static String after(double inches) {
        return inches == 0 ? "" : " after " + Wording.inches(inches);
    }

    private static String size(Table table) {
        return Numbers.rounded(table.width(), 2) + " by " + Wording.inches(table.depth());
    }

    /** The order belongs to the other phase. */
    @Kind("wrong-phase")
    record WrongPhase(Phase phase) implements FleetRefusal {
        @Override
        public String message() {
            return phase == Phase.MOVEMENT ? "It is time to move, not to fire" : "It is time to fire, not to move";
        }
    }

    /** The ship is not in the squadron that is being asked. */
    @Kind("not-in-squadron")
    record NotInSquadron(String ship, String squadron) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " is not one of the ships of " + squadron + ", whose orders are wanted";
        }
    }

    /** A ship moves once, and fires once, in a turn. */
    @Kind("already-ordered")
    record AlreadyOrdered(String ship, Phase phase) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " has already " + (phase == Phase.MOVEMENT ? "moved" : "fired") + " this turn";
        }
    }

    /** A hulk takes no orders. */
    @Kind("is-a-hulk")
    record IsAHulk(String ship) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " is a hulk, and can neither move nor fire";
        }
    }

    /** A sunken ship takes no orders and is no target. */
    @Kind("already-sunk")
    record AlreadySunk(String ship) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " has sunk";
        }
    }

    /** The move or warp is too long. */
    @Kind("too-far")
    record TooFar(String ship, double distance, double allowance) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " would go " + over(distance, allowance) + "; it may go " + Numbers.rounded(allowance, 2);
        }
    }

    /** The move has more turns than the ship can make. */
    @Kind("too-many-turns")
    record TooManyTurns(String ship, int turns, int allowance) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " would make " + turns + " turns; it may make " + allowance;
        }
    }

    /** The path, or the swing of a turn, meets a ship or a hulk after some distance. */
    @Kind("collision")
    record Collision(String ship, String other, double distance) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " would run into " + other + after(distance);
        }
    }

    /** The path meets an island after some distance, or the ship is set out on one. */
    @Kind("aground")
    record Aground(String ship, double distance) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " would be aground on an island" + after(distance);
        }
    }

    /** The path meets the table's edge after some distance. */
    @Kind("off-table")
    record OffTable(String ship, double distance) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " would be over the table's edge" + after(distance);
        }
    }

    /** Only a ship that cannot sail clear may warp. */
    @Kind("not-boxed-in")
    record NotBoxedIn(String ship) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " has room to sail or to turn clear, so it may not warp";
        }
    }

    /** The house rule {@code warp} is 0. */
    @Kind("no-warping")
    record NoWarping() implements FleetRefusal {
        @Override
        public String message() {
            return "The house rules forbid warping";
        }
    }

    /** Fire is split between two targets at most. */
    @Kind("too-many-targets")
    record TooManyTargets(String ship, int targets, int limit) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " would fire at " + targets + " targets; it may fire at " + limit;
        }
    }

    /** The two shares of a ship's fire name one target. */
    @Kind("repeated-target")
    record RepeatedTarget(String target) implements FleetRefusal {
        @Override
        public String message() {
            return target + " is named twice; give it all its dice at once";
        }
    }

    /** The shares are not all the ship's dice, with at least one in each. */
    @Kind("wrong-dice")
    record WrongDice(String ship, Seq<Integer> shares, int dice) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " fires " + Wording.dice(dice) + ", at least one at each target, not "
                    + (shares.isEmpty() ? "none" : shares.mkString(" and "));
        }
    }

    /** The target is on the firer's side. */
    @Kind("not-an-enemy")
    record NotAnEnemy(String target) implements FleetRefusal {
        @Override
        public String message() {
            return target + " is not an enemy";
        }
    }

    /** The target is beyond the guns. */
    @Kind("out-of-range")
    record OutOfRange(String target, double distance, double range) implements FleetRefusal {
        @Override
        public String message() {
            return target + " is " + over(distance, range) + " away; guns reach " + Numbers.exact(range);
        }
    }

    /** Less than half of the target can be seen. */
    @Kind("out-of-sight")
    record OutOfSight(String ship, String target, double visibleFraction) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " can see " + Numbers.roundedApartFrom(visibleFraction * 100, 50) + "% of " + target
                    + "; it must see 50%";
        }
    }

    /** A ship is set out with too few masts, or too many. */
    @Kind("wrong-masts")
    record WrongMasts(String ship, int masts, int fewest, int most) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " has " + masts + " masts; a ship has " + fewest + " to " + most;
        }
    }

    /** A ship is set out with some of its hull over the table's edge. */
    @Kind("set-out-off-table")
    record SetOutOffTable(String ship, Point at, Table table) implements FleetRefusal {
        @Override
        public String message() {
            return ship + ", at " + at + ", is not wholly on the table, which is " + size(table);
        }
    }

    /** An island may run over the table's edge, but this one lies wholly beyond it. */
    @Kind("island-off-table")
    record IslandOffTable(Point at, Table table) implements FleetRefusal {
        @Override
        public String message() {
            return "The island at " + at + " is off the table, which is " + size(table);
        }
    }

    /** Two ships are set out on the same water. Their centres are so far apart. */
    @Kind("overlap")
    record Overlap(String ship, String other, double centresApart) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " overlaps " + other + ": their centres are " + Wording.inches(centresApart) + " apart";
        }
    }

    /** A squadron has one command ship at most. */
    @Kind("too-many-command-ships")
    record TooManyCommandShips(String squadron, int commandShips) implements FleetRefusal {
        @Override
        public String message() {
            return squadron + " has " + commandShips + " command ships; a squadron may have one";
        }
    }

    /** A battle has two sides. */
    @Kind("wrong-side-count")
    record WrongSideCount(int sides) implements FleetRefusal {
        @Override
        public String message() {
            return "A battle has 2 sides, not " + sides;
        }
    }

    /** A squadron has no ship. */
    @Kind("empty-squadron")
    record EmptySquadron(String squadron) implements FleetRefusal {
        @Override
        public String message() {
            return squadron + " has no ships";
        }
    }
}
