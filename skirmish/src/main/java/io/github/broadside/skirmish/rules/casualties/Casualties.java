package io.github.broadside.skirmish.rules.casualties;

import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.CombatEvent.Hurt;
import io.github.broadside.skirmish.CombatEvent.Unharmed;
import io.github.broadside.skirmish.HuntEvent.ChestMoved;
import io.github.broadside.skirmish.HuntEvent.Fate;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Vacancy;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.vavr.collection.Vector;

/** Wounds and deaths. The killer is the seat that gets the credit, or nobody. */
public final class Casualties {
    private Casualties() {}

    /** Adds a wound to whatever a figure has. */
    public static void inflict(Play play, int id, Wound wound, int killer) {
        Piece piece = play.piece(id);
        if (piece.isAlive() && wound != Wound.NONE) {
            suffer(play, id, play.state().rules().wounds().add(piece.wound(), wound), killer);
        }
    }

    /** Gives each figure its wound, or tells of a miss at a place. */
    public static void inflictAll(Play play, Vector<Piece> figures, Vector<Wound> wounds, int killer, Point aimedAt) {
        if (wounds.forAll(wound -> wound == Wound.NONE)) {
            play.tell(new Unharmed(aimedAt));
        }
        for (int i = 0; i < figures.size(); i++) {
            inflict(play, figures.get(i).id(), wounds.get(i), killer);
        }
    }

    /** Leaves a figure with this wound. */
    public static void suffer(Play play, int id, Wound wound, int killer) {
        Piece piece = play.piece(id);
        play.tell(new Hurt(piece.name(), wound, piece.at()));
        if (wound != Wound.DEAD) {
            play.put(piece.with(wound));
            return;
        }
        // A dead man's card is turned up, so that every face-down card is a living pirate's.
        Loyalties.turnUp(play, id, false);
        Piece dead = play.piece(id).with(Wound.DEAD);
        play.put(dead);
        if (play.state().carriesChest(dead)) {
            dropChest(play, dead);
        }
        if (dead.isRevealed()) {
            play.next(new Vacancy(dead.seat()));
        }
        if (dead.isLeader() && dead.seat() == play.state().captainSeat()) {
            Succession.afterCaptain(play, killer);
        }
    }

    private static void dropChest(Play play, Piece carrier) {
        boolean afloat = carrier.place() == Place.IN_BOAT;
        Point mooring = play.hunt().island().mooring();
        Point at = afloat ? Footing.nearest(play.state(), Place.ASHORE, mooring) : carrier.at();
        play.set(play.hunt().with(Hunt.Chest.lying(at, afloat ? Place.ASHORE : carrier.place())));
        play.tell(new ChestMoved(afloat ? Fate.WASHED_UP : Fate.DROPPED, carrier.name(), at));
    }
}
