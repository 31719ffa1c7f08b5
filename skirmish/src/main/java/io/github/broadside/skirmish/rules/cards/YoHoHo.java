package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.rules.moving.Embarking;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The boat's guard, or else a party under orders in the boat, rows back to the ship and joins its party. */
final class YoHoHo extends StandardCard {

    YoHoHo() {
        super("yo-ho-ho", "Yo Ho Ho");
    }

    private static Vector<Piece> party(SkirmishPosition state) {
        if (!state.any(Trait.of(Duty.BOAT_GUARD))) {
            return Boating.passengers(state).filter(piece -> piece.duty().site().isDefined() && piece.isSober());
        }
        Piece atHand = Boating.beside(state) == Place.ASHORE ? Errands.boatGuardAtHand(state) : null;
        return atHand != null && Boating.hasRoomFor(state, Vector.of(atHand))
                ? Groups.of(state, atHand).filter(piece -> piece.duty() == Duty.BOAT_GUARD && piece.isSober())
                : Vector.empty();
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        return party(state).isEmpty() ? "no party under orders has the rowing boat" : null;
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Vector<Piece> party = party(play.state());
        Vector<Piece> thirsty = party.head().place() == Place.IN_BOAT ? party : Embarking.board(play, party);
        play.change(thirsty, piece -> piece.ordered(Duty.GROG, piece.orders().mover()));
        tell(play, "It is hot work, and the boat's party sets off back to the ship for some grog.");
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return seat != view.captainSeat();
    }
}
