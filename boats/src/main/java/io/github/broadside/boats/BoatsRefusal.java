package io.github.broadside.boats;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;

/** Why the race does not allow an order or a set-up. The boat rules themselves refuse with a {@link BoatRefusal}. */
public sealed interface BoatsRefusal extends Refusal.Worded {
    /** The piece is not one of the kind wanted that the seat can give orders to. */
    @Kind("not-yours")
    @Says("{piece} is not one of your {wanted}")
    record NotYours(String piece, String wanted) implements BoatsRefusal {}

    /** The boat is not where it must be for this. */
    @Kind("wrong-status")
    @Says("{boat} cannot do that while {status}")
    record WrongStatus(String boat, Status status) implements BoatsRefusal {}

    /** The piece has had its move, or has given its turn to something else. */
    @Kind("turn-spent")
    @Says("{piece} has already used this turn")
    record TurnSpent(String piece) implements BoatsRefusal {}

    /** The order has no effect, or a count in it is out of range. */
    @Kind("nothing-to-do")
    @Says("There is nothing to do: {because}")
    record NothingToDo(String because) implements BoatsRefusal {}

    /** The boat is too far from its ship. */
    @Kind("not-alongside")
    @Says("{boat} is not alongside: the gap is {gap~most} inches, and may be {most}")
    record NotAlongside(String boat, double gap, double most) implements BoatsRefusal {}

    /** Two pieces would overlap, or one would pass through the other. */
    @Kind("collision")
    @Says("{piece} would run foul of {obstacle}")
    record Collision(String piece, String obstacle) implements BoatsRefusal {}

    /** A vessel would lie on the land, or swing across it. */
    @Kind("aground")
    @Says("{vessel} would be on the land")
    record Aground(String vessel) implements BoatsRefusal {}

    /** A piece would be over the table's edge. */
    @Kind("off-table")
    @Says("{piece} would be off the table")
    record OffTable(String piece) implements BoatsRefusal {}

    /** Boats are too far apart to move as a flotilla. */
    @Kind("flotilla-apart")
    @Says("{boats} are not linked by gaps of {spacing} inches at most")
    record FlotillaApart(Seq<String> boats, double spacing) implements BoatsRefusal {}

    /** The cannon has been fired this turn. */
    @Kind("already-fired")
    @Says("{boat} has already fired this turn")
    record AlreadyFired(String boat) implements BoatsRefusal {}

    /** Only the other side's boats can be fired on, when they are off their ship. */
    @Kind("not-a-target")
    @Says("{piece} is not a boat of the other side that is on the water or the beach")
    record NotATarget(String piece) implements BoatsRefusal {}

    /** The target is not on the line of the keel, within range. */
    @Kind("does-not-bear")
    @Says("{target} is not in line with the {gun} of {boat} within {range} inches")
    record DoesNotBear(String boat, End gun, String target, int range) implements BoatsRefusal {}

    /** Something is in the line of fire. */
    @Kind("masked")
    @Says("{target} is hidden behind {obstacle}")
    record Masked(String target, String obstacle) implements BoatsRefusal {}

    /** The vessel is too far from the land for wading. */
    @Kind("too-deep")
    @Says("{vessel} is more than {most:inch} from the land")
    record TooDeep(String vessel, double most) implements BoatsRefusal {}

    /** A figure has too little MA left. */
    @Kind("out-of-reach")
    @Says("That costs {figure} {cost~left} MA, with {left~cost} to spend")
    record OutOfReach(String figure, double cost, double left) implements BoatsRefusal {}

    /** The figure must touch the boat. */
    @Kind("not-touching")
    @Says("{figure} must touch {boat}, and is {gap~0} inches away")
    record NotTouching(String figure, String boat, double gap) implements BoatsRefusal {}

    /** A figure on foot, or a heap, would be in deep water. */
    @Kind("no-footing")
    @Says("There is no footing at {at}")
    record NoFooting(Point at) implements BoatsRefusal {}

    /** No heap with goods in it lies there. */
    @Kind("no-heap")
    @Says("There is no heap to take from at {at}")
    record NoHeap(Point at) implements BoatsRefusal {}

    /** Lines are fixed to one end of a ship only. */
    @Kind("wrong-end")
    @Says("The other lines are on the {lines}, so those of {boat} go there too")
    record WrongEnd(String boat, End lines) implements BoatsRefusal {}

    /** A vessel is on one tow at a time, and a boat on a line to another moves in no flotilla. */
    @Kind("on-a-line")
    @Says("{vessel} is on a line, and must cast off first")
    record OnALine(String vessel) implements BoatsRefusal {}

    /** A ship is a prize only while nobody is on board. */
    @Kind("defended")
    @Says("{ship} is no prize, with {crew:hand} on board")
    record Defended(String ship, int crew) implements BoatsRefusal {}

    /** The ship has no sails or no wind. */
    @Kind("cannot-sail")
    @Says("{ship} has no {hasSails?wind|sails}")
    record CannotSail(String ship, boolean hasSails) implements BoatsRefusal {}

    /** A ship sails neither astern nor into the wind. */
    @Kind("no-headway")
    @Says("{ship} cannot sail astern, or within 45 degrees of the wind")
    record NoHeadway(String ship) implements BoatsRefusal {}

    /** The course costs more than the ship has. */
    @Kind("too-far-to-sail")
    @Says("That course costs {cost} MA, and {ship} has {ma}")
    record TooFarToSail(String ship, int cost, int ma) implements BoatsRefusal {}

    /** The race is for two sides. */
    @Kind("two-sides")
    @Says("The race is for 2 sides, not {sides}")
    record TwoSides(int sides) implements BoatsRefusal {}

    /** A side has exactly one ship. */
    @Kind("one-ship")
    @Says("The side \"{side}\" must have 1 ship, not {ships}")
    record OneShip(String side, int ships) implements BoatsRefusal {}

    /** Two vessels are set out on the same water. Their centres are so far apart. */
    @Kind("overlap")
    @Says("{vessel} overlaps {other}: their centres are {centresApart:inch} apart")
    record Overlap(String vessel, String other, double centresApart) implements BoatsRefusal {}

    /** All the cargo of a set-up weighs more than one hold or heap can count. */
    @Kind("too-much-cargo")
    @Says("The cargo weighs {loads} loads in all, and may weigh {limit}")
    record TooMuchCargo(long loads, int limit) implements BoatsRefusal {}

    /** The line must be on the table, and east of both ships. */
    @Kind("bad-line")
    @Says("The line must be east of both ships and on the table, between {westmost} and {eastmost} inches, not"
            + " at {line}")
    record BadLine(double line, double westmost, double eastmost) implements BoatsRefusal {}
}
