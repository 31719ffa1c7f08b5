package io.github.broadside.skirmish.rules.orders;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.ToldOff;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** Making up the parties, and standing them on the beach. */
public final class Parties {
    /** How far inland of the boat the Treasure Party assembles, in inches. */
    private static final double INLAND = 8;

    private Parties() {}

    /** The pirates who have no orders yet. The Captain takes none. */
    public static Vector<Piece> unassigned(SkirmishPosition state) {
        return state.living(Parties::isUnassigned);
    }

    private static boolean isUnassigned(Piece piece) {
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
            play.gather(party, Place.ASHORE, muster(state.hunt().island(), duty));
        }
        int obeyed = Sides.moverOf(state, play.piece(party.head().id()));
        play.tell(new ToldOff(duty, party.map(Piece::name), play.nameOf(obeyed)));
    }

    /** The Captain and all who are left are the Treasure Party. He stands in its midst. */
    static void setOut(Play play) {
        Vector<Piece> party = play.state().living(Trait.of(Duty.NONE));
        play.change(party, piece -> piece.ordered(Duty.TREASURE, Game.NOBODY).placed(piece.at(), Place.IN_BOAT));
        play.gather(party, Place.ASHORE, muster(play.hunt().island(), Duty.TREASURE));
        play.change(party, piece -> piece.placed(piece.at(), Place.ASHORE));
        play.tell(new ToldOff(Duty.TREASURE, party.map(Piece::name), play.nameOf(Sides.commander(play.state()))));
    }

    /** The parties stand side by side along the shore, far enough apart to be separate groups. */
    public static Point muster(Island island, Duty party) {
        Point landing = island.coast().nearestPointTo(island.mooring());
        Angle inland = island.mooring().directionTo(landing);
        double toTheRight = switch (party) {
            case LOOK_OUT -> 15;
            case MEAT -> 9;
            case WATER -> -6;
            case FRUIT -> -12;
            case WOOD -> 21;
            default -> 0;
        };
        double back = switch (party) {
            case TREASURE -> INLAND;
            case MEAT, FRUIT -> 4;
            default -> 1.5;
        };
        return landing.moved(inland, back).moved(inland.turned(-90), toTheRight);
    }
}
