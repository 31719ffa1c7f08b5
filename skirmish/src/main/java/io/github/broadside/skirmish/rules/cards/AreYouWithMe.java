package io.github.broadside.skirmish.rules.cards;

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
        super("are-you-with-me", "Are You with Me", 0, Note.BY_LEADER, Note.FORESTALLS);
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        return Groups.of(state, leader(state, seat)).size() > 1 ? null : "your Important Pirate is alone";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece leader = unmask(play, seat);
        Vector<Piece> group = Groups.of(play.state(), leader);
        group.forEach(piece -> Loyalties.turnUp(play, piece.id()));
        takeSides(play, seat, group.map(Piece::id));
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return Groups.of(view, leader(view, seat)).count(piece -> !piece.isRevealed()) >= 2;
    }

    /**
     * Each who has shown no master joins the seat or turns loyal to the Captain, and any seat that held his card gives it up.
     * The seat's men and the loyal are free.
     */
    static void takeSides(Play play, int seat, Vector<Integer> ids) {
        Vector<Piece> group = play.state().pieces(ids).filter(piece -> piece.isAlive() && !isRival(piece, seat));
        for (Piece piece : group.reject(each -> each.isRevealed() || each.isCannibal())) {
            boolean joins = seat == play.state().captainSeat() || play.throwFor(4, "join", seat, piece.name());
            Loyalties.turnUp(play, piece.id());
            if (!play.piece(piece.id()).isLeader()) {
                Loyalties.align(play, piece.id(), joins ? seat : play.state().captainSeat());
            }
        }
        play.change(group, Piece::freed);
    }
}
