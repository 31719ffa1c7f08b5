package io.github.broadside.skirmish.rules.moving;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.Unusable;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.rules.tasks.Tasks;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Getting into the rowing boat. */
public final class Embarking {
    private Embarking() {}

    static @Nullable Refusal check(SkirmishPosition state, Vector<Piece> figures) {
        Option<Piece> bound = figures.find(piece -> !piece.isAtLiberty());
        return bound.isDefined() ? Checks.hinder(bound.get(), Hindrance.UNDER_ORDERS) : checkBoat(state, figures);
    }

    /** The assassin takes the boat if he needs it and can have it. */
    static boolean isForAssassin(SkirmishPosition state, Piece piece) {
        return Errands.mustCross(state, piece) && checkBoat(state, Vector.of(piece)) == null;
    }

    private static @Nullable Refusal checkBoat(SkirmishPosition state, Vector<Piece> figures) {
        Piece first = figures.head();
        if (Boating.beside(state) != first.place()) {
            return new Unusable(
                    "the boat", first.place() == Place.IN_BOAT ? "they are in it" : "it does not lie within a step");
        }
        if (Boating.passengers(state).exists(other -> other.isFit() && Sides.areEnemies(state, first, other))) {
            return new Unusable("the boat", "an enemy holds it");
        }
        return figures.exists(piece -> Boating.hasRoomFor(state, Vector.of(piece)))
                ? null
                : new Unusable("the boat", "it is full");
    }

    /** Whether a figure can get to the landing on his roll. Friends who crowd it make way. */
    static boolean reaches(SkirmishPosition state, Moving move, Piece piece) {
        Point landing = Boating.landing(state, piece.place());
        double length = piece.at().distanceTo(landing);
        if (length <= Piece.BASE) {
            return true;
        }
        var walker = new Walker(state, move.full());
        double room = Math.min(
                walker.roomInTerrain(piece, piece.at(), landing),
                walker.roomAmongFigures(piece, piece.at(), landing, length));
        return length - Piece.BASE <= Math.min(room, move.inches());
    }

    /** The Water Party may make for the boat while it is on the Beach, if no guard or other party has the boat. */
    static boolean isOpenToWaterParty(SkirmishPosition state, Moving move) {
        Vector<Piece> party = state.pieces(move.figures());
        return party.head().duty() == Duty.WATER
                && party.head().place() == Place.ASHORE
                && Tasks.destination(state, Duty.WATER) == Site.FRESHWATER_COVE
                && Boating.beside(state) == Place.ASHORE
                && !state.any(piece ->
                        piece.place() == Place.IN_BOAT ? piece.duty() != Duty.WATER : piece.duty() == Duty.BOAT_GUARD)
                && Boating.hasRoomFor(state, party.take(1))
                && party.exists(piece -> Tasks.isAt(state, piece, Site.BEACH) || reaches(state, move, piece));
    }

    /** Puts figures in the boat while there is room, the chest first and then the revealed. Gives those who got in. */
    public static Vector<Piece> board(Play play, Vector<Piece> figures) {
        SkirmishPosition before = play.state();
        var boarded = new ArrayList<Piece>();
        for (Piece piece : figures.sortBy(each -> !each.isRevealed()).sortBy(each -> !before.carriesChest(each))) {
            if (Boating.hasRoomFor(play.state(), Vector.of(piece))) {
                play.put(play.piece(piece.id()).movedTo(before.hunt().boat().at(), Place.IN_BOAT));
                boarded.add(piece);
            }
        }
        play.set(Boating.seated(play.state()));
        return Vector.ofAll(boarded);
    }
}
