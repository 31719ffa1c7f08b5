package io.github.broadside.skirmish.hunt;

import io.github.broadside.core.Game;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.LastChance;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.turn.Agenda;
import io.github.broadside.skirmish.turn.Chore;
import io.vavr.collection.Vector;

/** At a round's end: whether the seat whose figure has the chest aboard also holds the ship. */
@Kind("verdict")
public record Verdict() implements Chore {
    /** If the chest is aboard, hidden pirates on deck get a last chance, and then the claim is judged. */
    public static void callIfDue(Play play) {
        Position state = play.state();
        Piece carrier = state.carrierPiece();
        if (carrier == null || carrier.place() != Place.ABOARD) {
            return;
        }
        play.next(new Verdict());
        Vector<Piece> hidden =
                state.living(piece -> piece.place() == Place.ABOARD && piece.standing() == Standing.UNKNOWN);
        if (!hidden.isEmpty()) {
            play.tell(new LastChance());
            RevealChance.offer(
                    play, state.clockwiseFrom(state.clock().blackSpot()), hidden, RevealChance.Occasion.LAST_CHANCE);
        }
    }

    @Override
    public void run(Play play) {
        int claimant = claimant(play.state());
        int captain = play.state().captainSeat();
        // A guard who has shown his colours is free to fight, unless he is the Captain's man and the Captain has the
        // chest.
        Vector<Piece> shown = play.state().living(piece -> piece.duty() == Duty.SHIP_GUARD && piece.isRevealed());
        play.change(shown.filter(guard -> guard.seat() != captain || claimant != captain), Piece::freed);
        Position state = play.state();
        if (claimant != Game.NOBODY && !state.any(piece -> opposes(state, piece, claimant))) {
            Agenda.end(play, Result.win(claimant, Skirmish.CHEST_ABOARD));
        }
    }

    /** The seat that the chest's carrier counts for: his own, or the Captain's if he has shown none. */
    public static int claimant(Position state) {
        Piece carrier = state.carrierPiece();
        if (carrier == null) {
            return Game.NOBODY;
        }
        return carrier.isRevealed() ? carrier.seat() : state.captainSeat();
    }

    /** Whether a figure keeps the ship from a seat: a fit rival, a guard, or one of a company that the seat has attacked. */
    public static boolean opposes(Position state, Piece piece, int claimant) {
        if (piece.place() != Place.ABOARD || !piece.isFit()) {
            return false;
        }
        if (piece.isRevealed()) {
            return piece.seat() != claimant;
        }
        boolean holdsOut = piece.duty() == Duty.SHIP_GUARD
                || (Sides.of(piece) == Sides.COMPANY && Sides.areEnemies(state, claimant, Sides.COMPANY));
        return claimant != state.captainSeat() && holdsOut;
    }
}
