package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Game;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.rules.treasure.Victory;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import java.util.BitSet;

/** What a seat stands to gain by each figure's death, counted in ordinary men. */
final class Stakes {
    /** One who is under orders can do little, for now. */
    private static final double UNDER_ORDERS = 0.6;

    /** A tuner may try any habit, but a man is never worth nothing. */
    private static final double LEAST = 0.05;

    private final SkirmishPosition view;
    private final int seat;
    private final Weights habits;
    private final int captain;
    private final int claimant;
    private final boolean atWar;
    private final BitSet faceDown = new BitSet();

    Stakes(SkirmishPosition view, int seat, Weights habits) {
        this.view = view;
        this.seat = seat;
        this.habits = habits;
        this.captain = view.captainSeat();
        this.claimant = Sides.claimant(view);
        this.atWar = Sides.areEnemies(view, seat, Sides.COMPANY);
        Seat.FaceDown cards = view.seat(seat).faceDown();
        for (int place = 0; place < cards.pirates().size(); place++) {
            faceDown.set(cards.pirates().get(place));
        }
        if (cards.leader() >= 0) {
            faceDown.set(cards.leader());
        }
    }

    boolean owns(Piece piece) {
        return piece.seat() == seat || faceDown.get(piece.id());
    }

    /** By all that is public, and the seat's own cards. */
    double ofUnhurt(Piece piece) {
        if (Sides.of(piece) < Sides.COMPANY) {
            return piece.isCannibal() || seat == captain ? habits.of(SkirmishHabit.CARRIER) / 2 + 1 : -LEAST;
        }
        return ofMan(piece, owns(piece) ? seat : piece.seat());
    }

    /** For one whose card is face down, by how likely he is to be each seat's. */
    double ofStranger(Piece piece, Suspicions suspicions) {
        double sum = 0;
        double nobodys = 1;
        for (int owner = 0; owner < view.seats().size(); owner++) {
            double chance = suspicions.belongsTo(piece, owner);
            sum += chance * ofMan(piece, owner);
            nobodys -= chance;
        }
        return sum + nobodys * ofMan(piece, Game.NOBODY);
    }

    private double ofMan(Piece piece, int owner) {
        int side = owner == Game.NOBODY ? captain : owner;
        double worth = body(piece) * (piece.isBound() ? UNDER_ORDERS : 1);
        if (owner == Game.NOBODY) {
            worth *= habits.of(SkirmishHabit.HAND);
        } else if (view.isHunt() && owner != seat && isBystander(seat) && isBystander(owner)) {
            worth *= habits.of(SkirmishHabit.FEUD);
        }
        worth += piece.isLeader() && owner == captain ? habits.of(SkirmishHabit.CAPTAIN) : 0;
        worth += view.carriesChest(piece) ? habits.of(SkirmishHabit.CARRIER) : 0;
        worth += piece.place() != Place.ASHORE && claimant != Game.NOBODY ? habits.of(SkirmishHabit.BOARDER) : 0;
        return Math.max(LEAST, worth) * (side == seat ? -1 : 1);
    }

    private double body(Piece piece) {
        return 1
                + habits.of(SkirmishHabit.KNACK) * piece.pirate().knack()
                + (piece.pirate().gun().isDefined() ? habits.of(SkirmishHabit.GUN) : 0);
    }

    private boolean isBystander(int side) {
        return side != captain && side != claimant;
    }

    /** Whether any of the company could be among its foes. */
    boolean mayFightTheCompany() {
        return view.isHunt() && seat != captain && (atWar || claimant == seat);
    }

    /** An attack on the boat's guard would free them all, so they are left alone unless they bar the way. */
    boolean isFoe(Piece piece) {
        int side = Sides.of(piece);
        if (side < Sides.COMPANY) {
            return piece.isCannibal() || seat == captain;
        } else if (side == seat || owns(piece)) {
            return false;
        } else if (view.carriesChest(piece) || piece.place() != Place.ASHORE) {
            return side != Sides.COMPANY || view.carriesChest(piece) || keepsUsFromTheShip(piece);
        } else if (piece.duty() == Duty.BOAT_GUARD) {
            return claimant == seat && seat != captain && atWar;
        }
        return side != Sides.COMPANY || (atWar && piece.isAtLiberty());
    }

    private boolean keepsUsFromTheShip(Piece piece) {
        return atWar || Victory.opposes(view, piece, seat);
    }

    /** Whether to attack a figure would turn the whole company against the seat, which it can still avoid. */
    boolean wouldStartAWar(Piece piece) {
        if (!view.isHunt() || atWar || seat == captain || owns(piece)) {
            return false;
        }
        int side = Sides.of(piece);
        Piece carrier = view.carrierPiece();
        boolean isBoarding = claimant == seat && carrier != null && carrier.place() != Place.ASHORE;
        return (side == Sides.COMPANY || side == captain) && !isBoarding;
    }
}
