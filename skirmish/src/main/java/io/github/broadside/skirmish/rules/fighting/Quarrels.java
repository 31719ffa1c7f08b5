package io.github.broadside.skirmish.rules.fighting;

import io.github.broadside.skirmish.CardEvent.DiggingResumed;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.Freed;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;

/** Who may start a fight with whom, and what follows from starting one. */
public final class Quarrels {
    private Quarrels() {}

    public static boolean mayAttack(SkirmishPosition state, Piece attacker, Piece target) {
        if (attacker.id() == target.id() || attacker.duty() == Duty.FOLLOWER) {
            return false;
        }
        if (attacker.duty() == Duty.ASSASSIN || attacker.duty() == Duty.CANNIBAL) {
            Piece quarry = Sides.quarry(state, attacker);
            return quarry != null && quarry.id() == target.id();
        }
        if (isDiscipline(state, attacker, target) || Sides.guardsAgainst(state, attacker, target)) {
            return true;
        }
        if (attacker.isRevealed() && attacker.duty().isFree()) {
            return Sides.of(attacker) != Sides.of(target);
        }
        return Sides.mayHitBack(state, Sides.of(attacker), Sides.of(target));
    }

    /** The Captain, or the diggers' own Important Pirate, makes an example of one who will not dig. */
    public static boolean isDiscipline(SkirmishPosition state, Piece attacker, Piece target) {
        return target.spooked()
                && attacker.isLeader()
                && (attacker.spooked() || attacker.seat() == state.captainSeat());
    }

    /** The diggers go back to work. */
    public static void resumeDigging(Play play, boolean atGunpoint) {
        play.change(play.state().living(Piece::spooked), piece -> piece.withSpooked(false));
        play.set(play.hunt().with(play.hunt().digging().afraidFor(0)));
        play.tell(new DiggingResumed(atGunpoint));
    }

    /** Notes a shot, which is an attack that may also get diggers back to work. */
    static void beginWithShot(Play play, Piece firer, Piece target) {
        if (isDiscipline(play.state(), firer, target)) {
            resumeDigging(play, true);
        }
        begin(play, firer, target);
    }

    /** Notes an attack: it makes enemies, and frees the guards that suffer it. A blow cows diggers only for want of a gun. */
    public static void begin(Play play, Piece attacker, Piece target) {
        SkirmishPosition state = play.state();
        if (!state.isHunt()) {
            return;
        }
        if (attacker.pirate().gun().isEmpty() && isDiscipline(state, attacker, play.piece(target.id()))) {
            resumeDigging(play, true);
        }
        int side = Sides.of(attacker);
        if (side >= 0) {
            provoke(play, side, target);
        }
        alarm(play, target.duty());
    }

    /** Those whom a seat catches in a spread or a blast have been attacked too. The Captain's slips free no guards. */
    public static void endanger(Play play, int side, Vector<Piece> caught) {
        if (!play.state().isHunt() || side < 0) {
            return;
        }
        for (Piece piece : caught) {
            provoke(play, side, piece);
            if (side != play.state().captainSeat()) {
                alarm(play, piece.duty());
            }
        }
    }

    private static void alarm(Play play, Duty party) {
        boolean guards = party == Duty.SHIP_GUARD || party == Duty.BOAT_GUARD;
        if (guards && play.state().any(Trait.of(party))) {
            play.change(play.state().living(Trait.of(party)), Piece::freed);
            play.tell(new Freed(party));
        }
    }

    /** A seat has attacked a figure's side. To attack the Captain's men is to attack the company. */
    private static void provoke(Play play, int seat, Piece target) {
        int side = Sides.of(target);
        if (side != seat) {
            Seat attacker = play.seat(seat).havingAttacked(side);
            play.set(seat, side == play.state().captainSeat() ? attacker.havingAttacked(Sides.COMPANY) : attacker);
        }
    }

    /** The seat that is credited with a figure's kills, or nobody. */
    static int creditFor(Piece attacker) {
        return attacker.duty() == Duty.ASSASSIN ? attacker.orders().mover() : attacker.seat();
    }
}
