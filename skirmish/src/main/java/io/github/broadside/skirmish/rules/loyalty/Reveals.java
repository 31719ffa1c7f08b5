package io.github.broadside.skirmish.rules.loyalty;

import io.github.broadside.core.Refusal;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** A seat shows that a pirate is its own: in its turn, or when it is given the chance. */
public final class Reveals {

    private Reveals() {}

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Reveal reveal) {
        var held = Checks.that(piece -> state.seat(seat).faceDown().holds(piece.id()), Hindrance.NOT_YOUR_CARD);
        return Checks.known(state, reveal.figure(), held);
    }

    public static void reveal(Play play, Reveal reveal) {
        Loyalties.turnUp(play, play.named(reveal.figure()).id());
    }

    /** Asks these seats in turn. */
    public static void offer(Play play, Vector<Integer> seats, Vector<Piece> among, RevealChance.Occasion occasion) {
        play.next(seats.map(seat -> new RevealChance(seat, among.map(Piece::id), occasion)));
    }

    public static @Nullable Refusal check(SkirmishPosition state, RevealChance chance, SkirmishAction action) {
        if (!(action instanceof Reveal reveal)) {
            return action instanceof Pass ? null : Checks.notNow(state);
        }
        Refusal refusal = check(state, chance.seat(), reveal);
        if (refusal != null) {
            return refusal;
        }
        Piece piece = state.named(reveal.figure());
        return eligible(state, chance).contains(piece.id()) ? null : Checks.hinder(piece, Hindrance.NOT_CONCERNED);
    }

    public static void answer(Play play, RevealChance chance, SkirmishAction action) {
        if (action instanceof Reveal reveal) {
            play.next(chance);
            reveal(play, reveal);
        }
    }

    /** Those whom the asked seat may reveal. */
    public static Vector<Integer> eligible(SkirmishPosition state, RevealChance chance) {
        Seat.FaceDown cards = state.seat(chance.seat()).faceDown();
        return chance.among().filter(id -> chance.occasion().isForLeaders() ? cards.leader() == id : cards.holds(id));
    }

    public static boolean isMoot(SkirmishPosition state, RevealChance chance) {
        if (chance.occasion().isForLeaders()) {
            return !state.pieces(chance.among()).exists(piece -> Loyalties.mayLead(state, chance.seat(), piece));
        }
        return state.seat(chance.seat()).faceDown().isEmpty()
                || chance.among().forAll(id -> state.piece(id).standing() != Standing.UNKNOWN);
    }
}
