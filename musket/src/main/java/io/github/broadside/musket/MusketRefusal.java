package io.github.broadside.musket;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Table;

/** Why an order or a set-up is not allowed. Distances are in centimetres. */
public sealed interface MusketRefusal extends Refusal {
    /** The figure belongs to the other side. */
    @Kind("not-yours")
    record NotYours(String figure) implements MusketRefusal {
        @Override
        public String message() {
            return figure + " belongs to the other side";
        }
    }

    /** The figure, or its target, is dead. */
    @Kind("dead")
    record Dead(String figure) implements MusketRefusal {
        @Override
        public String message() {
            return figure + " is dead";
        }
    }

    /** A figure acts once a turn. */
    @Kind("already-activated")
    record AlreadyActivated(String figure) implements MusketRefusal {
        @Override
        public String message() {
            return figure + " has already acted this turn";
        }
    }

    /** A figure that is down can only rally. */
    @Kind("must-rally")
    record MustRally(String figure) implements MusketRefusal {
        @Override
        public String message() {
            return figure + " is down, and can do nothing but rally";
        }
    }

    /** A standing figure has no need to rally. */
    @Kind("not-down")
    record NotDown(String figure) implements MusketRefusal {
        @Override
        public String message() {
            return figure + " is standing, and has no need to rally";
        }
    }

    /** The target is on the figure's own side. */
    @Kind("not-an-enemy")
    record NotAnEnemy(String target) implements MusketRefusal {
        @Override
        public String message() {
            return target + " is not an enemy";
        }
    }

    /** A move names no place. */
    @Kind("nowhere-to-go")
    record NowhereToGo(String figure) implements MusketRefusal {
        @Override
        public String message() {
            return "Say where " + figure + " moves to, as x,y";
        }
    }

    /** The path is longer than a move. */
    @Kind("too-far")
    record TooFar(String figure, double distance, double allowance) implements MusketRefusal {
        @Override
        public String message() {
            return "That is " + Numbers.roundedApartFrom(distance, allowance) + " cm; " + figure + " moves up to "
                    + Numbers.rounded(allowance);
        }
    }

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
    record Blocked(String figure, String by) implements MusketRefusal {
        @Override
        public String message() {
            return figure + "'s way is blocked by " + by;
        }
    }

    /** The base would overlap another, or a wall or building. */
    @Kind("overlap")
    record Overlap(String figure, String other) implements MusketRefusal {
        @Override
        public String message() {
            return figure + "'s base would overlap " + other;
        }
    }

    /** A move that ends in contact with an enemy must be a charge. */
    @Kind("must-charge")
    record MustCharge(String figure, String enemy) implements MusketRefusal {
        @Override
        public String message() {
            return figure + " would end in contact with " + enemy + ", which takes a charge";
        }
    }

    /** A fight needs base contact. */
    @Kind("not-in-contact")
    record NotInContact(String figure, String target, double distance) implements MusketRefusal {
        @Override
        public String message() {
            return target + " is " + Numbers.roundedApartFrom(distance, 0) + " cm from " + figure
                    + "; a fight needs base contact";
        }
    }

    /** A figure in contact with an enemy does not shoot or reload, and is not shot at. */
    @Kind("engaged")
    record Engaged(String figure, String enemy) implements MusketRefusal {
        @Override
        public String message() {
            return figure + " is in melee with " + enemy + ", so cannot shoot, reload or be shot at";
        }
    }

    /** The musket is empty. */
    @Kind("unloaded")
    record Unloaded(String figure) implements MusketRefusal {
        @Override
        public String message() {
            return figure + " must reload first";
        }
    }

    /** The musket is loaded already. */
    @Kind("already-loaded")
    record AlreadyLoaded(String figure) implements MusketRefusal {
        @Override
        public String message() {
            return figure + "'s musket is loaded already";
        }
    }

    /** The target is beyond a musket's reach. */
    @Kind("out-of-range")
    record OutOfRange(String target, double distance, double range) implements MusketRefusal {
        @Override
        public String message() {
            return target + " is " + Numbers.roundedApartFrom(distance, range) + " cm away; muskets reach "
                    + Numbers.rounded(range);
        }
    }

    /** A building or a standing figure is on the line of fire. */
    @Kind("out-of-sight")
    record OutOfSight(String target, String behind) implements MusketRefusal {
        @Override
        public String message() {
            return target + " is hidden by " + behind;
        }
    }

    /** A game has two sides. */
    @Kind("wrong-side-count")
    record WrongSideCount(int sides) implements MusketRefusal {
        @Override
        public String message() {
            return "A game has 2 sides, not " + sides;
        }
    }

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
    record NoRoomToDeploy(String side, int figures, int room) implements MusketRefusal {
        @Override
        public String message() {
            return side + " has " + figures + " figures to line up, but there is room for " + room;
        }
    }
}
