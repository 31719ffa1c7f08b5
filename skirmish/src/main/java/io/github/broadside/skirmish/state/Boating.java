package io.github.broadside.skirmish.state;

import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The rowing boat: where it lies, who is in it, and what the boat rules make of that. */
public final class Boating {
    /** The chest takes the place of one figure. */
    private static final Cargo CHEST = Cargo.loads(2);

    /** How finely the sea is searched for a berth, in inches. */
    private static final double SOUNDING = 0.25;

    private Boating() {}

    public static Hull hull(SkirmishPosition state) {
        return state.rules()
                .boat()
                .hull(state.hunt().boat().at(), state.hunt().boat().heading());
    }

    /** The water that the boat needs in order to turn. It keeps this clear of the land and the ship. */
    public static Circle berth(SkirmishPosition state) {
        return hull(state).turningCircle();
    }

    /** The ground that the boat is near enough to step onto, or null at sea. */
    public static @Nullable Place beside(SkirmishPosition state) {
        Island island = state.hunt().island();
        Circle berth = berth(state);
        if (berth.isWithin(Shore.STAND_OFF, island.ship())) {
            return Place.ABOARD;
        }
        return berth.isWithin(Shore.STAND_OFF, island.coast()) ? Place.ASHORE : null;
    }

    /** The point of a ground at which figures get in and out. */
    public static Point landing(SkirmishPosition state, Place ground) {
        return Footing.nearest(state, ground, state.hunt().boat().at());
    }

    /** How far the boat can go on a heading, up to a distance, before the land, the ship or the table's edge stops it. */
    public static double seaRoom(SkirmishPosition state, Angle heading, double reach) {
        Circle berth = berth(state);
        Island island = state.hunt().island();
        double room = state.table().room(berth, heading, reach);
        return berth.room(heading, berth.room(heading, room, island.coast()), island.ship());
    }

    /** The ground that a figure walks on: his own, or from the boat the one that it lies beside. */
    public static Place groundOf(SkirmishPosition state, Piece piece) {
        Place beside = piece.place() == Place.IN_BOAT ? beside(state) : null;
        return beside != null ? beside : piece.place();
    }

    public static Vector<Piece> passengers(SkirmishPosition state) {
        return state.living(Trait.of(Place.IN_BOAT));
    }

    /** The boat of the boat rules, with all who are in it. */
    public static Boat laden(SkirmishPosition state) {
        Vector<Piece> passengers = passengers(state);
        return state.rules()
                .boat()
                .emptied()
                .load(passengers.size(), cargoOf(state, passengers))
                .get();
    }

    /** Whether these figures, and the chest if one has it, fit in as well. */
    public static boolean hasRoomFor(SkirmishPosition state, Vector<Piece> more) {
        return laden(state).fits(more.size(), cargoOf(state, more));
    }

    private static Cargo cargoOf(SkirmishPosition state, Vector<Piece> figures) {
        return figures.exists(state::carriesChest) ? CHEST : Cargo.NONE;
    }

    /** The position with the passengers on the thwarts, two abreast. */
    public static SkirmishPosition seated(SkirmishPosition state) {
        Hull hull = hull(state);
        Vector<Piece> passengers = passengers(state);
        int thwarts = (state.rules().boat().capacity() + 1) / 2;
        return state.withPieces(state.pieces().with(passengers, piece -> {
            int place = passengers.indexWhere(other -> other.id() == piece.id());
            int thwart = place / 2;
            Point middle = hull.centre().moved(hull.heading(), hull.length() * (0.5 - (thwart + 0.5) / thwarts));
            Point side = middle.moved(hull.heading().turned(90), place % 2 == 0 ? Piece.RADIUS : -Piece.RADIUS);
            return piece.placed(side, Place.IN_BOAT);
        }));
    }

    /** Where the boat lies in order to reach a site: its mooring for the Beach, else the nearest clear water. */
    public static Point berthOff(SkirmishPosition state, Site site) {
        Island island = state.hunt().island();
        if (site == Site.BEACH) {
            return island.mooring();
        }
        double seaRoom = hull(state).reach() + Shore.STAND_OFF / 2;
        Point centre = island.site(site).centre();
        for (int step = 1; ; step++) {
            for (Angle direction : Angle.compass()) {
                Point water = centre.moved(direction, step * SOUNDING);
                if (!island.coast().contains(water)
                        && Tolerance.atMost(seaRoom, island.coast().gapTo(water))) {
                    return water;
                }
            }
        }
    }

    /** The boat at its mooring, bow to the land. */
    public static Hunt.RowingBoat moored(Island island) {
        Point mooring = island.mooring();
        return new Hunt.RowingBoat(mooring, mooring.directionTo(island.coast().nearestPointTo(mooring)), 0, 0, 0);
    }
}
