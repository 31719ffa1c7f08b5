package io.github.broadside.fleet;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;

/** Why an order or a set-up is not allowed. Distances are in inches. */
public sealed interface FleetRefusal extends Refusal.Worded {
    private static String after(double inches) {
        return inches == 0 ? "" : " after " + Phrases.inches(inches);
    }

    private static String size(Table table) {
        return Numbers.rounded(table.width(), 2) + " by " + Phrases.inches(table.depth());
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
    @Says("{ship} is not one of the ships of {squadron}, whose orders are wanted")
    record NotInSquadron(String ship, String squadron) implements FleetRefusal {}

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
    @Says("{ship} is a hulk, and can neither move nor fire")
    record IsAHulk(String ship) implements FleetRefusal {}

    /** A sunken ship takes no orders and is no target. */
    @Kind("already-sunk")
    @Says("{ship} has sunk")
    record AlreadySunk(String ship) implements FleetRefusal {}

    /** The move or warp is too long. */
    @Kind("too-far")
    @Says("{ship} would go {distance~allowance} inches; it may go {allowance:inch}")
    record TooFar(String ship, double distance, double allowance) implements FleetRefusal {}

    /** The move has more turns than the ship can make. */
    @Kind("too-many-turns")
    @Says("{ship} would make {turns} turns; it may make {allowance}")
    record TooManyTurns(String ship, int turns, int allowance) implements FleetRefusal {}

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
    @Says("{ship} has room to sail or to turn clear, so it may not warp")
    record NotBoxedIn(String ship) implements FleetRefusal {}

    /** The house rule {@code warp} is 0. */
    @Kind("no-warping")
    @Says("The house rules forbid warping")
    record NoWarping() implements FleetRefusal {}

    /** Fire is split between two targets at most. */
    @Kind("too-many-targets")
    @Says("{ship} would fire at {targets} targets; it may fire at {limit}")
    record TooManyTargets(String ship, int targets, int limit) implements FleetRefusal {}

    /** The two shares of a ship's fire name one target. */
    @Kind("repeated-target")
    @Says("{target} is named twice; give it all its dice at once")
    record RepeatedTarget(String target) implements FleetRefusal {}

    /** The shares are not all the ship's dice, with at least one in each. */
    @Kind("wrong-dice")
    record WrongDice(String ship, Seq<Integer> shares, int dice) implements FleetRefusal {
        @Override
        public String message() {
            return ship + " fires " + Phrases.count(dice, "die") + ", at least one at each target, not "
                    + (shares.isEmpty() ? "none" : shares.mkString(" and "));
        }
    }

    /** The target is on the firer's side. */
    @Kind("not-an-enemy")
    @Says("{target} is not an enemy")
    record NotAnEnemy(String target) implements FleetRefusal {}

    /** The target is beyond the guns. */
    @Kind("out-of-range")
    @Says("{target} is {distance~range} inches away; guns reach {range}")
    record OutOfRange(String target, double distance, double range) implements FleetRefusal {}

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
    @Says("{ship} has {masts} masts; a ship has {fewest} to {most}")
    record WrongMasts(String ship, int masts, int fewest, int most) implements FleetRefusal {}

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
    @Says("{ship} overlaps {other}: their centres are {centresApart:inch} apart")
    record Overlap(String ship, String other, double centresApart) implements FleetRefusal {}

    /** A squadron has one command ship at most. */
    @Kind("too-many-command-ships")
    @Says("{squadron} has {commandShips} command ships; a squadron may have one")
    record TooManyCommandShips(String squadron, int commandShips) implements FleetRefusal {}

    /** A battle has two sides. */
    @Kind("wrong-side-count")
    @Says("A battle has 2 sides, not {sides}")
    record WrongSideCount(int sides) implements FleetRefusal {}

    /** A squadron has no ship. */
    @Kind("empty-squadron")
    @Says("{squadron} has no ships")
    record EmptySquadron(String squadron) implements FleetRefusal {}
}
