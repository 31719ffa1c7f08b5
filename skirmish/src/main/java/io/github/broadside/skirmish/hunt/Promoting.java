package io.github.broadside.skirmish.hunt;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.HuntEvent.Promoted;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Promote;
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

/** A seat whose Important Pirate is dead chooses another from its pirates, who is revealed. */
@Kind("promoting")
public record Promoting(int seat) implements Question {
    @Override
    public String text(Position state) {
        return "Your Important Pirate is dead: \"promote\" one of your pirates.";
    }

    private Vector<Piece> candidates(Position state) {
        return state.living(piece -> state.belongsTo(piece, seat));
    }

    @Override
    public Menu<SkirmishAction> menu(Position state) {
        return Menu.ofAll(candidates(state).map(piece -> new Promote(piece.name())));
    }

    @Override
    public @Nullable Refusal check(Position state, SkirmishAction action) {
        if (!(action instanceof Promote promote)) {
            return notNow(state);
        }
        Refusal refusal = Checks.alive(state, promote.figure());
        if (refusal != null) {
            return refusal;
        }
        Piece piece = state.named(promote.figure());
        return state.belongsTo(piece, seat) ? null : Checks.hinder(piece, Hindrance.NOT_YOUR_PIRATE);
    }

    @Override
    public void answer(Play play, SkirmishAction action) {
        promote(play, play.state().named(((Promote) action).figure()).id());
    }

    private void promote(Play play, int id) {
        Loyalties.turnUp(play, id);
        Piece piece = play.piece(id).with(new Piece.Loyalty(Standing.LEADER, seat));
        play.put(piece);
        play.tell(new Promoted(piece.name(), play.nameOf(seat)));
    }

    @Override
    public boolean isMoot(Position state) {
        return !state.isPlaying(seat)
                || (state.seat(seat).faceDown().isEmpty() && candidates(state).size() == 1);
    }

    @Override
    public void skip(Play play) {
        if (play.state().isPlaying(seat)) {
            promote(play, candidates(play.state()).head().id());
        }
    }
}
