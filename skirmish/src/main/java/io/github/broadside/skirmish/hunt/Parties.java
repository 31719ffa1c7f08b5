package io.github.broadside.skirmish.hunt;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.ToldOff;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.moving.Footing;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.Trait;
import io.github.broadside.skirmish.turn.Checks;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Making up the parties, and standing them on the beach. */
public final class Parties {
    /** How far inland of the boat the Treasure Party assembles, in inches. */
    private static final double INLAND = 8;

    private Parties() {}

    /** The pirates who have no orders yet. The Captain takes none. */
    public static Vector<Piece> unassigned(Position state) {
        return state.living(piece -> piece.duty() == Duty.NONE && piece.id() != Deal.CAPTAIN);
    }

    /** Parties of some sizes, made of the seat's own men, of its suspects, or of ordinary hands. */
    static Vector<Vector<String>> candidates(Position state, int seat, Vector<Integer> sizes, int most) {
        Vector<Piece> plain = puttingLast(unassigned(state), piece -> state.belongsTo(piece, seat));
        Vector<Integer> suspects = state.seat(seat).memory().suspects();
        Vector<Vector<Piece>> rolls = Vector.of(
                puttingLast(plain, piece -> piece.pirate().important()),
                puttingLast(plain, piece -> !Lists.holds(suspects, piece.id())),
                plain.reverse());
        return rolls.flatMap(roll -> sizes.filter(size -> size <= most)
                        .map(size -> Lists.sortedBy(roll.take(size), Piece::id).map(Piece::name)))
                .distinct();
    }

    private static Vector<Piece> puttingLast(Vector<Piece> roll, Predicate<Piece> goesLast) {
        return roll.filter(goesLast.negate()).appendAll(roll.filter(goesLast));
    }

    static @Nullable Refusal check(Position state, Seq<String> names, int fewest, int most) {
        return Checks.each(state, names, fewest, most, name -> {
            Piece piece = state.named(name);
            return piece.duty() == Duty.NONE && piece.id() != Deal.CAPTAIN
                    ? null
                    : Checks.hinder(piece, Hindrance.ASSIGNED);
        });
    }

    static void tellOff(Play play, Seq<String> names, Duty duty, int mover) {
        Position state = play.state();
        Vector<Piece> party = Vector.ofAll(names).map(state::named);
        play.change(party, piece -> piece.ordered(duty, mover));
        if (duty == Duty.SHIP_GUARD) {
            Footing.gather(
                    play, party, Place.ABOARD, state.hunt().island().ship().centre());
        } else {
            Footing.gather(play, party, Place.ASHORE, muster(state.hunt().island(), duty));
        }
        play.tell(new ToldOff(
                duty,
                party.map(Piece::name),
                play.nameOf(Sides.moverOf(state, play.piece(party.head().id())))));
    }

    /** The Captain and all who are left are the Treasure Party. He stands in its midst. */
    static void setOut(Play play) {
        Vector<Piece> party = play.state().living(Trait.of(Duty.NONE));
        play.change(party, piece -> piece.ordered(Duty.TREASURE, Game.NOBODY).placed(piece.at(), Place.IN_BOAT));
        Footing.gather(play, party, Place.ASHORE, muster(play.hunt().island(), Duty.TREASURE));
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
