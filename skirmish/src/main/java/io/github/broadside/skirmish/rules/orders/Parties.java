package io.github.broadside.skirmish.rules.orders;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.ToldOff;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** Making up the parties, and standing them on the beach. */
public final class Parties {
    /** How far inland of the boat the crew waits for its orders, in inches. */
    private static final double INLAND = 8;

    private Parties() {}

    /** The pirates who have no orders yet. The Captain takes none. */
    public static Vector<Piece> unassigned(SkirmishPosition state) {
        return state.living(Parties::isUnassigned);
    }

    public static boolean isUnassigned(Piece piece) {
        return piece.duty() == Duty.NONE && piece.id() != Dealing.CAPTAIN;
    }

    public static @Nullable Refusal check(SkirmishPosition state, Seq<String> names, int fewest, int most) {
        return Checks.each(state, names, fewest, most, Checks.that(Parties::isUnassigned, Hindrance.ASSIGNED));
    }

    static void tellOff(Play play, Seq<String> names, Duty duty, int mover) {
        SkirmishPosition state = play.state();
        Vector<Piece> party = state.named(names);
        play.change(party, piece -> piece.ordered(duty, mover));
        if (duty == Duty.SHIP_GUARD) {
            play.gather(party, Place.ABOARD, state.hunt().island().ship().centre());
        } else {
            assemble(play, party, duty);
        }
        int obeyed = Sides.moverOf(state, play.piece(party.head().id()));
        play.tell(new ToldOff(duty, party.map(Piece::name), play.nameOf(obeyed)));
    }

    /** The seat that the Treasure Party has been allotted to, or nobody. Until it sets out, the Captain's orders hold this. */
    static int treasureMover(SkirmishPosition state) {
        return state.piece(Dealing.CAPTAIN).orders().mover();
    }

    static void allotTreasureParty(Play play, int seat) {
        play.put(play.piece(Dealing.CAPTAIN).ordered(Duty.NONE, seat));
    }

    /** The Captain and all who are left are the Treasure Party. He stands in its midst. */
    static void setOut(Play play) {
        Vector<Piece> party = play.state().living(Trait.of(Duty.NONE));
        int mover = treasureMover(play.state());
        play.change(party, piece -> piece.ordered(Duty.TREASURE, mover).placed(piece.at(), Place.IN_BOAT));
        assemble(play, party, Duty.TREASURE);
        play.change(party, piece -> piece.placed(piece.at(), Place.ASHORE));
        int obeyed = mover == Game.NOBODY ? Sides.commander(play.state()) : mover;
        play.tell(new ToldOff(Duty.TREASURE, party.map(Piece::name), play.nameOf(obeyed)));
    }

    /** Stands a party on the Beach. Any for whom it has no room stand close by. */
    private static void assemble(Play play, Vector<Piece> party, Duty duty) {
        Island island = play.hunt().island();
        Point muster = muster(island, duty);
        for (Piece piece : party) {
            Point spot =
                    Footing.spot(play.state(), piece.id(), Place.ASHORE, muster, island.site(Site.BEACH)::contains);
            play.gather(Vector.of(piece), Place.ASHORE, spot == null ? muster : spot);
        }
    }

    /** Where the crew waits until it is told off. */
    public static Point waitingPlace(Island island) {
        return fromTheLanding(island, INLAND, 0);
    }

    private static Point fromTheLanding(Island island, double back, double toTheRight) {
        Point landing = island.coast().nearestPointTo(island.mooring());
        Angle inland = island.mooring().directionTo(landing);
        return landing.moved(inland, back).moved(inland.turned(-90), toTheRight);
    }

    /** The parties stand side by side along the shore. */
    private static Point muster(Island island, Duty party) {
        double toTheRight = switch (party) {
            case LOOK_OUT -> 15;
            case MEAT -> 9;
            case WATER -> -7;
            case FRUIT -> -12;
            case WOOD -> 20;
            default -> 0;
        };
        double back = switch (party) {
            case TREASURE, FRUIT, WOOD -> 5;
            case MEAT -> 4;
            default -> 1.5;
        };
        return fromTheLanding(island, back, toTheRight);
    }
}
