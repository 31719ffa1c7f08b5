package io.github.broadside.skirmish;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Names;

/** Why an action or a set-up is not allowed. */
public sealed interface SkirmishRefusal extends Refusal.Worded {
    /** What keeps a figure from doing, or suffering, something. */
    enum Hindrance {
        /** He is dead. */
        DEAD("is dead"),
        /** Another seat moves him. */
        NOT_YOURS("is moved by another seat"),
        /** The seat does not hold his card face down. */
        NOT_YOUR_CARD("is not one of your face-down cards"),
        /** He is not the seat's pirate. */
        NOT_YOUR_PIRATE("is not one of your pirates"),
        /** The question is about other figures. */
        NOT_CONCERNED("has no part in this"),
        /** He is named twice. */
        REPEATED("is named twice"),
        /** He is the Captain, or already in a party. */
        ASSIGNED("already has his place"),
        /** He has had too much. */
        DRUNK("is too drunk"),
        /** He has had his move. */
        MOVED("has had his move this round"),
        /** He has shot, attacked or worked. */
        ACTED("has already acted this round"),
        /** His orders forbid it. */
        UNDER_ORDERS("is under orders that forbid it"),
        /** A wounded pirate cannot share a roll. */
        ROLLS_ALONE("is wounded, and rolls alone"),
        /** He is in another group or party. */
        APART("is not with the others"),
        /** He is in a boat that is neither at the shore nor alongside. */
        AFLOAT("is afloat, with nowhere to step out"),
        /** He is not in the boat, not the seat's to move, or has done something else. */
        NO_OAR("is not in the boat and free to row for you"),
        /** His gun is empty, or he has none. */
        UNLOADED("has no loaded gun"),
        /** He has his hands full. */
        CARRYING("is carrying the chest"),
        /** An enemy is too close. */
        ENGAGED("has an enemy upon him"),
        /** Three have attacked him already, or would have. */
        FOUGHT("can be attacked by only three in a turn"),
        /** He is not lying drunk on deck. */
        NOT_FALLEN("is not lying drunk on deck"),
        /** He or his group has seen the bones. */
        SPOOKED("will not dig or touch the chest, for fear of the dead man's bones"),
        /** He is at none of the seven sites. */
        NO_SITE("is not within 2 inches of a map site"),
        /** He cannot lay hands on the chest. */
        NO_CHEST("is not touching a chest that he may take"),
        /** He cannot lay hands on the map. */
        NO_MAP("is not touching a body that has the map");

        private final String text;

        Hindrance(String text) {
            this.text = text;
        }
    }

    /** A figure is hindered. */
    @Kind("hindered")
    record Hindered(String figure, Hindrance hindrance) implements SkirmishRefusal {
        @Override
        public String message() {
            return Names.printable(figure) + " " + hindrance.text;
        }
    }

    /** The action does not answer the question that is being asked. */
    @Kind("not-now")
    @Says("That cannot be done now. {question}")
    record NotNow(String question) implements SkirmishRefusal {}

    /** The turn has gone on past the phase for this. */
    @Kind("too-late")
    @Says("It is too late to {wanted}: the turn has come to \"{phase}\"")
    record TooLate(String wanted, String phase) implements SkirmishRefusal {}

    /** A figure must carry out his orders first. */
    @Kind("duty-undone")
    @Says("{figure} ({duty}) must {verb} first")
    record DutyUndone(String figure, Duty duty, String verb) implements SkirmishRefusal {}

    /** Too few or too many are named. */
    @Kind("wrong-number")
    record WrongNumber(int named, int fewest, int most) implements SkirmishRefusal {
        @Override
        public String message() {
            return "Name " + (fewest == most ? "" : fewest + " to ") + most + " here, not " + named;
        }
    }

    /** The path is longer than the roll allows, in inches. */
    @Kind("too-far")
    @Says("That is {distance~allowance} inches; {figure} moves up to {allowance}")
    record TooFar(String figure, double distance, double allowance) implements SkirmishRefusal {}

    /** The target is beyond the range of a gun, or of grape, in inches. */
    @Kind("out-of-range")
    @Says("{target} is {distance~range} inches away; the range is {range}")
    record OutOfRange(String target, double distance, double range) implements SkirmishRefusal {}

    /** A figure is too far from one whom he would strike or heave, or from a cannon that he would work, in inches. */
    @Kind("out-of-reach")
    record OutOfReach(String figure, String target, double distance, double reach) implements SkirmishRefusal {
        @Override
        public String message() {
            return Names.printable(target) + " is " + Numbers.roundedApartFrom(distance, reach) + " inches from "
                    + Names.printable(figure)
                    + (reach == 0 ? ", who must touch him" : ", who reaches " + Numbers.rounded(reach));
        }
    }

    /** Terrain hides the target, or it is outside a cannon's arc. */
    @Kind("out-of-sight")
    @Says("{firer} has no line of fire to {target}")
    record OutOfSight(String firer, String target) implements SkirmishRefusal {}

    /** The figure may not start this fight. */
    @Kind("no-quarrel")
    @Says("{figure} may not attack {target}: only revealed, free pirates start fights, and never with their own side")
    record NoQuarrel(String figure, String target) implements SkirmishRefusal {}

    /** The way to a place is barred, or nobody can stand there. */
    @Kind("blocked")
    @Says("The way to {place} is barred by {by}")
    record Blocked(Point place, String by) implements SkirmishRefusal {}

    /** A cannon, the boat or a site cannot be used so. */
    @Kind("unusable")
    @Says("You cannot use {thing}: {why}")
    record Unusable(String thing, String why) implements SkirmishRefusal {}

    /** The seat does not hold the card. */
    @Kind("not-held")
    @Says("You hold no card called \"{card}\"")
    record NotHeld(String card) implements SkirmishRefusal {}

    /** The card cannot be played now, or not on this. A caller's own card may give this too. */
    @Kind("unplayable")
    @Says("{card} cannot be played: {why}")
    record Unplayable(String card, String why) implements SkirmishRefusal {}

    /** A figure's base, or a cannon, is set up over the table's edge. */
    @Kind("off-table")
    @Says("{piece} at {at} is not wholly on the table")
    record OffTable(String piece, Point at) implements SkirmishRefusal {}

    /** A figure is set up on another, or on rock. */
    @Kind("overlap")
    @Says("{figure}'s base would overlap {other}")
    record Overlap(String figure, String other) implements SkirmishRefusal {}

    /** An open fight has too few sides or too many. */
    @Kind("wrong-side-count")
    @Says("An open fight has {fewest} to {most} sides, not {sides}")
    record WrongSideCount(int sides, int fewest, int most) implements SkirmishRefusal {}

    /** Something else in a set-up cannot be. */
    @Kind("bad-setup")
    @Says("{name} {why}")
    record BadSetup(String name, String why) implements SkirmishRefusal {}
}
