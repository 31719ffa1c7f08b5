package io.github.broadside.skirmish.rules.treasure;

import io.github.broadside.core.Game;
import io.github.broadside.core.Result;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.LastChance;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Verdict;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;

/** Winning with the chest and the ship, which is judged at a round's end. */
public final class Victory {

    private Victory() {}

    /** If the chest is aboard, hidden pirates on deck get a last chance, and then the claim is judged. */
    public static void callIfDue(Play play) {
        SkirmishPosition state = play.state();
        Piece carrier = state.carrierPiece();
        if (carrier == null || carrier.place() != Place.ABOARD) {
            return;
        }
        play.next(new Verdict());
        Vector<Piece> hidden =
                state.living(piece -> piece.place() == Place.ABOARD && piece.standing() == Standing.UNKNOWN);
        if (!hidden.isEmpty()) {
            play.tell(new LastChance());
            Reveals.offer(
                    play, state.clockwiseFrom(state.clock().blackSpot()), hidden, RevealChance.Occasion.LAST_CHANCE);
        }
    }

    public static void judge(Play play) {
        int claimant = Sides.claimant(play.state());
        int captain = play.state().captainSeat();
        // A guard who has shown his colours is free to fight, unless he is the Captain's man and the Captain has the
        // chest.
        Vector<Piece> shown = play.state().living(piece -> piece.duty() == Duty.SHIP_GUARD && piece.isRevealed());
        play.change(shown.filter(guard -> guard.seat() != captain || claimant != captain), Piece::freed);
        SkirmishPosition state = play.state();
        if (claimant != Game.NOBODY && !state.any(piece -> opposes(state, piece, claimant))) {
            play.end(Result.win(claimant, Skirmish.CHEST_ABOARD));
        }
    }

    /** Whether a figure keeps the ship from a seat: a rival, a guard, or one of a company that the seat has attacked, if he is on his feet. */
    public static boolean opposes(SkirmishPosition state, Piece piece, int claimant) {
        if (piece.place() != Place.ABOARD || piece.drink() == Drink.FALLEN) {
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
