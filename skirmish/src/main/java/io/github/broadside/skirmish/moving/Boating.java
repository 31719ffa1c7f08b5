package io.github.broadside.skirmish.moving;

import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.HuntEvent.BoatReturned;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The rowing boat: where it lies, who is in it, and what the boat rules make of that. */
public final class Boating {
    /** The chest takes the place of one figure. */
    private static final Cargo CHEST = Cargo.loads(2);

    private static final int IDLE_ROUNDS = 3;

    /** How finely the sea is searched for a berth, in inches. */
    private static final double SOUNDING = 0.25;

    private Boating() {}

    public static Hull hull(Position state) {
        return state.rules()
                .boat()
                .hull(state.hunt().boat().at(), state.hunt().boat().heading());
    }

    /** The water that the boat needs in order to turn. It keeps this clear of the land and the ship. */
    public static Circle berth(Position state) {
        return hull(state).turningCircle();
    }

    /** The ground that the boat is near enough to step onto, or null at sea. */
    public static @Nullable Place beside(Position state) {
        Island island = state.hunt().island();
        Circle berth = berth(state);
        if (berth.isWithin(Shore.STAND_OFF, island.ship())) {
            return Place.ABOARD;
        }
        return berth.isWithin(Shore.STAND_OFF, island.coast()) ? Place.ASHORE : null;
    }

    /** The point of a ground at which figures get in and out. */
    public static Point landing(Position state, Place ground) {
        return Footing.nearest(state, ground, state.hunt().boat().at());
    }

    public static Vector<Piece> passengers(Position state) {
        return state.living(Trait.of(Place.IN_BOAT));
    }

    /** The boat of the boat rules, with all who are in it. */
    static Boat laden(Position state) {
        Vector<Piece> passengers = passengers(state);
        return state.rules()
                .boat()
                .emptied()
                .load(passengers.size(), cargoOf(state, passengers))
                .get();
    }

    /** Whether these figures, and the chest if one has it, fit in as well. */
    public static boolean hasRoomFor(Position state, Vector<Piece> more) {
        return laden(state).fits(more.size(), cargoOf(state, more));
    }

    private static Cargo cargoOf(Position state, Vector<Piece> figures) {
        return figures.exists(state::carriesChest) ? CHEST : Cargo.NONE;
    }

    /** Sits the passengers on the thwarts, two abreast. */
    static void seatPassengers(Play play) {
        Hull hull = hull(play.state());
        Vector<Piece> passengers = passengers(play.state());
        int thwarts = (play.state().rules().boat().capacity() + 1) / 2;
        play.change(passengers, piece -> {
            int place = passengers.indexWhere(other -> other.id() == piece.id());
            int thwart = place / 2;
            Point middle = hull.centre().moved(hull.heading(), hull.length() * (0.5 - (thwart + 0.5) / thwarts));
            Point side = middle.moved(hull.heading().turned(90), place % 2 == 0 ? Piece.RADIUS : -Piece.RADIUS);
            return piece.placed(side, Place.IN_BOAT);
        });
    }

    /** Where the boat lies in order to reach a site: its mooring for the Beach, else the nearest clear water. */
    public static Point berthOff(Position state, Site site) {
        Island island = state.hunt().island();
        if (site == Site.BEACH) {
            return island.mooring();
        }
        double seaRoom = hull(state).reach() + Shore.STAND_OFF / 2;
        for (int step = 1; ; step++) {
            for (Angle direction : Angle.compass()) {
                Point water = island.site(site).centre().moved(direction, step * SOUNDING);
                if (!island.coast().contains(water)
                        && Tolerance.atMost(seaRoom, island.coast().gapTo(water))) {
                    return water;
                }
            }
        }
    }

    /** The boat at its mooring, bow to the land. */
    public static Hunt.RowingBoat moored(Island island) {
        return new Hunt.RowingBoat(
                island.mooring(),
                island.mooring().directionTo(island.coast().nearestPointTo(island.mooring())),
                0,
                0,
                0);
    }

    private static Hunt.RowingBoat alongside(Position state) {
        Island island = state.hunt().island();
        Point rail = island.ship().nearestPointTo(island.mooring());
        Point berth = rail.towards(island.mooring(), hull(state).reach());
        return new Hunt.RowingBoat(berth, berth.directionTo(rail), 0, 0, 0);
    }

    /** After three idle rounds without the chest, the boat comes to the Beach, or to the ship if all are stranded there. */
    public static void passTime(Play play) {
        Position state = play.state();
        Hunt.RowingBoat boat = state.hunt().boat();
        boolean allAboard = !state.any(
                piece -> piece.place() != Place.ABOARD && piece.duty().isFree());
        Place home = allAboard ? Place.ABOARD : Place.ASHORE;
        boolean idle = boat.gainedIn() < state.round()
                && beside(state) != home
                && !passengers(state).exists(state::carriesChest);
        int rounds = idle ? boat.idleRounds() + 1 : 0;
        if (rounds < IDLE_ROUNDS) {
            play.set(state.hunt().with(boat.idleFor(rounds)));
            return;
        }
        play.set(state.hunt()
                .with(allAboard ? alongside(state) : moored(state.hunt().island())));
        seatPassengers(play);
        play.tell(new BoatReturned(home));
    }
}
