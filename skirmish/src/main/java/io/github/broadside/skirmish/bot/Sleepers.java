package io.github.broadside.skirmish.bot;

import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Promote;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** When a face-down pirate shows himself. One who is well placed marches with the Captain's men until it is time to strike. */
final class Sleepers {
    /** The Captain's own men show themselves, so that they may start a fight, once a foe is this near. */
    private static final double ALARM = 18;

    private final Situation situation;
    private final SkirmishPosition view;

    Sleepers(Situation situation) {
        this.situation = situation;
        this.view = situation.view;
    }

    /** In the seat's turn. */
    Seq<SkirmishAction> waking() {
        for (int id : view.seat(situation.seat).faceDown().known()) {
            if (wakes(view.piece(id))) {
                return Vector.of(new Reveal(view.piece(id).name()));
            }
        }
        return Vector.empty();
    }

    private boolean wakes(Piece piece) {
        Seat.FaceDown cards = view.seat(situation.seat).faceDown();
        // A seat with a pirate whom nobody knows of cannot be hunted out of the game.
        boolean isReserve = cards.known().size() <= Math.max(1, Math.round(situation.habit(SkirmishHabit.RESERVE)));
        if (piece.id() == cards.leader() && !isReserve && wouldBeHeir()) {
            return true;
        } else if (!piece.isAtLiberty() || !piece.isFit()) {
            return false;
        } else if (situation.commands()) {
            return !isReserve && situation.foes().stream().anyMatch(foe -> piece.isWithin(ALARM, foe.piece()));
        } else if (view.carriesChest(piece)) {
            // The Captain is kind enough to bring him home.
            return piece.place() == Place.ABOARD || situation.isImpatient();
        } else if (situation.isImpatient() || (view.captainPiece() == null && !isReserve)) {
            return true;
        }
        return isReserve
                ? situation.ambush().isPromising() && situation.ambush().needs(piece)
                : Sides.claimant(view) == situation.seat
                        || !isWellPlaced(piece)
                        || situation.ambush().needs(piece);
    }

    /** If the Captain dies by a trap or a wound, the first leader to his left who has shown himself takes over. */
    private boolean wouldBeHeir() {
        Piece captain = view.captainPiece();
        return captain != null
                && (captain.place() == Place.ASHORE || captain.isWounded())
                && (view.round() >= situation.habit(SkirmishHabit.HEIR) || CardSense.holds(situation, "trap"))
                && isFirstInLine(view, situation.seat);
    }

    /** Whether a mutineer's leader would take over as things stand. */
    static boolean isHeir(SkirmishPosition view, int seat) {
        return seat != view.captainSeat()
                && view.any(Trait.LEADER, leader -> leader.seat() == seat)
                && isFirstInLine(view, seat);
    }

    /** Whether no seat between the Captain's and this one has a leader face up. */
    private static boolean isFirstInLine(SkirmishPosition view, int seat) {
        int seats = view.seats().size();
        int place = Math.floorMod(seat - view.captainSeat(), seats);
        return !view.any(
                Trait.LEADER,
                leader -> leader.seat() != view.captainSeat()
                        && Math.floorMod(leader.seat() - view.captainSeat(), seats) < place);
    }

    private boolean isWellPlaced(Piece piece) {
        Hunt.Chest chest = view.hunt().chest();
        if (piece.place() != Place.ASHORE) {
            return situation.voyage().isChestAtSea || piece.place() == Place.ABOARD;
        } else if (piece.duty() == Duty.FOLLOWER || (chest != null && view.carrierPiece() == null)) {
            return false;
        }
        double near = situation.habit(SkirmishHabit.SLEEPING);
        return view.any(prize -> (view.carriesChest(prize)
                        || (chest == null && prize.isRevealed() && prize.seat() == view.captainSeat()))
                && piece.isWithin(near, prize));
    }

    /** When it is given the chance. A deserter who says nothing is freed when he does show himself, and a leader cannot be turned. */
    Seq<SkirmishAction> answering(RevealChance chance) {
        boolean shows = switch (chance.occasion()) {
            case LAST_CHANCE -> !situation.commands() || Sides.claimant(view) != situation.seat;
            case DESERTION, PARLEY -> false;
            case HAVOC, TREACHERY, SUCCESSION -> true;
        };
        return shows
                ? Reveals.eligible(view, chance)
                        .map(id -> new Reveal(view.piece(id).name()))
                : Vector.empty();
    }

    /** The heir is the fittest free pirate. */
    Seq<SkirmishAction> promoting() {
        return view.piratesOf(situation.seat)
                .sortBy(piece -> piece.wound().points() - piece.pirate().knack() + (piece.isAtLiberty() ? 0 : 1))
                .map(piece -> new Promote(piece.name()));
    }
}
