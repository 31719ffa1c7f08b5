package io.github.broadside.musket;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Table;

/** Why an order or a set-up is not allowed. Distances are in centimetres. */
public sealed interface MusketRefusal extends Refusal.Worded {
    /** The figure belongs to the other side. */
    @Kind("not-yours")
    @Says("{figure} belongs to the other side")
    record NotYours(String figure) implements MusketRefusal {}

    /** The figure, or its target, is dead. */
    @Kind("dead")
    @Says("{figure} is dead")
    record Dead(String figure) implements MusketRefusal {}

    /** A figure acts once a turn. */
    @Kind("already-activated")
    @Says("{figure} has already acted this turn")
    record AlreadyActivated(String figure) implements MusketRefusal {}

    /** A figure that is down can only rally. */
    @Kind("must-rally")
    @Says("{figure} is down, and can do nothing but rally")
    record MustRally(String figure) implements MusketRefusal {}

    /** A standing figure has no need to rally. */
    @Kind("not-down")
    @Says("{figure} is standing, and has no need to rally")
    record NotDown(String figure) implements MusketRefusal {}

    /** The target is on the figure's own side. */
    @Kind("not-an-enemy")
    @Says("{target} is not an enemy")
    record NotAnEnemy(String target) implements MusketRefusal {}

    /** A move names no place. */
    @Kind("nowhere-to-go")
    @Says("Say where {figure} moves to, as x,y")
    record NowhereToGo(String figure) implements MusketRefusal {}

    /** The path is longer than a move. */
    @Kind("too-far")
    @Says("That is {distance~allowance} cm; {figure} moves up to {allowance}")
    record TooFar(String figure, double distance, double allowance) implements MusketRefusal {}

    /** The base would be over the table's edge. */
    @Kind("off-table")
    record OffTable(String figure, Point at, Table table) implements MusketRefusal {
        @Override
        public String message() {
            return figure + "'s base at " + at + " is not wholly on the table, which is " + Numbers.exact(table.width())
                    + " by " + Numbers.exact(table.depth()) + " cm";
        }
    }

    /** An enemy, a wall or a building is on the path. */
    @Kind("blocked")
    @Says("{figure}'s way is blocked by {by}")
    record Blocked(String figure, String by) implements MusketRefusal {}

    /** The base would overlap another, or a wall or building. */
    @Kind("overlap")
    @Says("{figure}'s base would overlap {other}")
    record Overlap(String figure, String other) implements MusketRefusal {}

    /** A move that ends in contact with an enemy must be a charge. */
    @Kind("must-charge")
    @Says("{figure} would end in contact with {enemy}, which takes a charge")
    record MustCharge(String figure, String enemy) implements MusketRefusal {}

    /** A fight needs base contact. */
    @Kind("not-in-contact")
    @Says("{target} is {distance~0} cm from {figure}; a fight needs base contact")
    record NotInContact(String figure, String target, double distance) implements MusketRefusal {}

    /** A figure in contact with an enemy does not shoot or reload, and is not shot at. */
    @Kind("engaged")
    @Says("{figure} is in melee with {enemy}, so cannot shoot, reload or be shot at")
    record Engaged(String figure, String enemy) implements MusketRefusal {}

    /** The musket is empty. */
    @Kind("unloaded")
    @Says("{figure} must reload first")
    record Unloaded(String figure) implements MusketRefusal {}

    /** The musket is loaded already. */
    @Kind("already-loaded")
    @Says("{figure}'s musket is loaded already")
    record AlreadyLoaded(String figure) implements MusketRefusal {}

    /** The target is beyond a musket's reach. */
    @Kind("out-of-range")
    @Says("{target} is {distance~range} cm away; muskets reach {range}")
    record OutOfRange(String target, double distance, double range) implements MusketRefusal {}

    /** A building or a standing figure is on the line of fire. */
    @Kind("out-of-sight")
    @Says("{target} is hidden by {behind}")
    record OutOfSight(String target, String behind) implements MusketRefusal {}

    /** A game has two sides. */
    @Kind("wrong-side-count")
    @Says("A game has 2 sides, not {sides}")
    record WrongSideCount(int sides) implements MusketRefusal {}

    /** A side has too few figures or too many. */
    @Kind("wrong-force-size")
    record WrongForceSize(String side, int figures, int fewest, int most) implements MusketRefusal {
        @Override
        public String message() {
            String advice = figures == 0 ? "" : "; the house rule force-size=any allows others";
            return side + " has " + figures + " figures, but a force has " + fewest + " to " + most + advice;
        }
    }

    /** The figures that were given no place do not fit along the side's edge. */
    @Kind("no-room-to-deploy")
    @Says("{side} has {figures} figures to line up, but there is room for {room}")
    record NoRoomToDeploy(String side, int figures, int room) implements MusketRefusal {}
}
