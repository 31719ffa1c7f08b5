package io.github.broadside.skirmish.state;

import io.github.broadside.core.Game;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import org.jspecify.annotations.Nullable;

/** Who moves a figure, and who is whose enemy, from public facts alone. A side is a seat or one of the three below. */
public final class Sides {
    /** The ship's company: all the pirates whom no seat has revealed. */
    public static final int COMPANY = -1;

    public static final int CANNIBALS = -2;

    /** The pirate with the Black Spot. */
    public static final int ASSASSIN = -3;

    private Sides() {}

    public static int of(Piece piece) {
        return switch (piece.duty()) {
            case CANNIBAL -> CANNIBALS;
            case ASSASSIN -> ASSASSIN;
            case FOLLOWER -> piece.orders().mover();
            default -> piece.isRevealed() ? piece.seat() : COMPANY;
        };
    }

    /** The seat that moves a figure. The parties and cannibals of a seat that is out pass clockwise. */
    public static int moverOf(SkirmishPosition state, Piece piece) {
        if (piece.isRevealed() && piece.duty().isFree()) {
            return piece.seat();
        }
        int mover = piece.orders().mover();
        return mover != Game.NOBODY ? state.playingFrom(mover) : commander(state);
    }

    /** The seat that throws for a figure in peril: his own if he has shown it, or else the one that moves him. */
    public static int keeperOf(SkirmishPosition state, Piece piece) {
        return piece.isRevealed() ? piece.seat() : moverOf(state, piece);
    }

    /** The seat that the company obeys: the Captain's, or with none that of the Black Spot's holder. */
    public static int commander(SkirmishPosition state) {
        int captain = state.captainSeat();
        return captain != Game.NOBODY
                ? captain
                : state.playingFrom(state.clock().blackSpot());
    }

    public static boolean areEnemies(SkirmishPosition state, Piece one, Piece other) {
        return areEnemies(state, of(one), of(other));
    }

    public static boolean areEnemies(SkirmishPosition state, int one, int other) {
        int low = Math.min(one, other);
        int high = Math.max(one, other);
        if (low == high) {
            return false;
        }
        if (low >= 0 || low == CANNIBALS || high == CANNIBALS) {
            return true;
        }
        if (low == ASSASSIN) {
            return high == COMPANY || high == state.captainSeat();
        }
        return hasAttacked(state, high, COMPANY);
    }

    /** Whether a figure guards the ship against another, who is a rival of the Captain's and is aboard or alongside. */
    public static boolean guardsAgainst(SkirmishPosition state, Piece guard, Piece other) {
        int side = of(other);
        return guard.duty() == Duty.SHIP_GUARD
                && side >= 0
                && side != of(guard)
                && side != commander(state)
                && Boating.groundOf(state, other) == Place.ABOARD;
    }

    /** Whether a figure that may not start a fight may fight this side, because it has attacked his. */
    public static boolean mayHitBack(SkirmishPosition state, int own, int other) {
        return other >= 0 ? other != own && hasAttacked(state, other, own) : areEnemies(state, own, other);
    }

    /** The company has no quarrel with its Captain, whatever he did. */
    private static boolean hasAttacked(SkirmishPosition state, int seat, int side) {
        boolean forgiven = side == COMPANY && seat == state.captainSeat();
        return !forgiven && state.seat(seat).attacked().include(side);
    }

    /** Whom a figure must go for: the assassin the Captain, a cannibal the nearest pirate ashore. */
    public static @Nullable Piece quarry(SkirmishPosition state, Piece piece) {
        if (piece.duty() == Duty.CANNIBAL) {
            return state.nearest(piece.at(), other -> !other.isCannibal() && other.place() == Place.ASHORE);
        }
        return piece.duty() == Duty.ASSASSIN ? state.captainPiece() : null;
    }

    /** The seat that the chest's carrier counts for: his own, or the Captain's if he has shown none. */
    public static int claimant(SkirmishPosition state) {
        Piece carrier = state.carrierPiece();
        if (carrier == null) {
            return Game.NOBODY;
        }
        return carrier.isRevealed() ? carrier.seat() : state.captainSeat();
    }
}
