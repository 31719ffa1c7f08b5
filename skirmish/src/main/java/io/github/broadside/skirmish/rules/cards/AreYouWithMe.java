package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** All in the Important Pirate's group show their cards, and the non-aligned join him on 4 or more. */
final class AreYouWithMe extends StandardCard {

    AreYouWithMe() {
        super("are-you-with-me", "Are You with Me", 0, Note.BY_LEADER);
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        return Groups.of(state, leader(state, seat)).size() > 1 ? null : "your Important Pirate is alone";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        takeSides(play, seat, showColours(play, unmask(play, seat)));
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return Groups.of(view, leader(view, seat)).count(piece -> !piece.isRevealed()) >= 2;
    }

    /** Turns up the card of everyone in a leader's group, and gives the group. */
    static Vector<Piece> showColours(Play play, Piece leader) {
        Groups.of(play.state(), leader).forEach(piece -> Loyalties.turnUp(play, piece.id()));
        return Groups.of(play.state(), leader);
    }

    /** Each non-aligned pirate joins the seat or turns loyal to the Captain. The seat's men and the loyal are free. */
    static void takeSides(Play play, int seat, Vector<Piece> group) {
        for (Piece piece : group.filter(each -> each.isAlive() && each.standing() == Standing.NON_ALIGNED)) {
            boolean joins = seat == play.state().captainSeat() || play.throwFor(4, "join", seat, piece.name());
            Loyalties.align(play, piece.id(), joins ? seat : play.state().captainSeat());
        }
        play.change(group.filter(piece -> !isRival(piece, seat)), Piece::freed);
    }
}
