package io.github.broadside.skirmish.hunt;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.secrets.Loyalties;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Checks;
import io.github.broadside.skirmish.turn.Question;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** A seat may reveal its pirates among some figures. Every seat with a face-down card is asked, so it betrays nothing. */
@Kind("reveal-chance")
public record RevealChance(int seat, Vector<Integer> among, Occasion occasion) implements Question {
    /** Why the chance is given. */
    public enum Occasion {
        /** The chest is aboard. */
        LAST_CHANCE,
        /** They are being taken off their task. */
        DESERTION
    }

    /** Asks these seats in turn. */
    public static void offer(Play play, Vector<Integer> seats, Vector<Piece> among, Occasion occasion) {
        play.next(seats.map(seat -> new RevealChance(seat, among.map(Piece::id), occasion)));
    }

    @Override
    public String text(Position state) {
        return occasion == Occasion.LAST_CHANCE
                ? "The chest is aboard: \"reveal\" any of your pirates on deck, or \"pass\"."
                : "Pirates are being led off their task: \"reveal\" any of yours who refuses, or \"pass\".";
    }

    @Override
    public Menu<SkirmishAction> menu(Position state) {
        Vector<Piece> own = state.pieces(among.filter(state.seat(seat).faceDown()::holds));
        return Menu.ofAll(
                own.<SkirmishAction>map(piece -> new Reveal(piece.name())).prepend(new Pass()));
    }

    @Override
    public @Nullable Refusal check(Position state, SkirmishAction action) {
        if (!(action instanceof Reveal reveal)) {
            return action instanceof Pass ? null : notNow(state);
        }
        Refusal refusal = Loyalties.checkReveal(state, seat, reveal.figure());
        if (refusal != null) {
            return refusal;
        }
        Piece piece = state.named(reveal.figure());
        return among.contains(piece.id()) ? null : Checks.hinder(piece, Hindrance.NOT_CONCERNED);
    }

    @Override
    public void answer(Play play, SkirmishAction action) {
        if (action instanceof Reveal reveal) {
            play.next(this);
            Loyalties.turnUp(play, play.state().named(reveal.figure()).id());
        }
    }

    @Override
    public boolean isMoot(Position state) {
        return state.seat(seat).faceDown().isEmpty()
                || among.forAll(id -> state.piece(id).standing() != Standing.UNKNOWN);
    }
}
