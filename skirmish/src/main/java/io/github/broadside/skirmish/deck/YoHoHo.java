package io.github.broadside.skirmish.deck;

import io.github.broadside.core.Game;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.ToldOff;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.moving.Boating;
import io.github.broadside.skirmish.moving.Embarking;
import io.github.broadside.skirmish.moving.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The boat's guard, or else a party under orders in the boat, rows back to the ship and joins its party. */
public record YoHoHo() implements StandardCard {

    @Override
    public String id() {
        return "yo-ho-ho";
    }

    @Override
    public String title() {
        return "Yo Ho Ho";
    }

    private static Vector<Piece> party(Position state) {
        Vector<Piece> guard = state.living(Trait.of(Duty.BOAT_GUARD).and(Trait.FIT));
        if (guard.isEmpty()) {
            return Boating.passengers(state).filter(piece -> piece.duty().site().isDefined() && piece.isFit());
        }
        return Boating.beside(state) == Place.ASHORE && Boating.hasRoomFor(state, guard.take(1))
                ? guard
                : Vector.empty();
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        return party(state).isEmpty() ? "no party under orders has the rowing boat" : null;
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        Vector<Piece> party = party(play.state());
        Vector<Piece> thirsty = party.head().place() == Place.IN_BOAT ? party : Embarking.board(play, party);
        play.change(thirsty, piece -> piece.ordered(Duty.GROG, piece.orders().mover()));
        tell(play, "It is hot work, and the boat's party sets off back to the ship for some grog.");
    }

    @Override
    public boolean pays(Position view, int seat, Aim aim) {
        return seat != view.captainSeat();
    }

    /** With the boat alongside, the thirsty climb aboard. */
    public static void climbAboard(Play play) {
        Vector<Piece> thirsty = Boating.passengers(play.state()).filter(piece -> piece.duty() == Duty.GROG);
        Footing.gather(play, thirsty, Place.ABOARD, Boating.landing(play.state(), Place.ABOARD));
        Vector<Piece> aboard = thirsty.filter(piece -> play.piece(piece.id()).place() == Place.ABOARD);
        if (!aboard.isEmpty()) {
            play.change(aboard, piece -> piece.ordered(Duty.SHIP_GUARD, Game.NOBODY));
            play.tell(
                    new ToldOff(Duty.SHIP_GUARD, aboard.map(Piece::name), play.nameOf(Sides.commander(play.state()))));
        }
    }
}
