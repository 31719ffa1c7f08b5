package io.github.broadside.skirmish.rules.casualties;

import io.github.broadside.core.Refusal;
import io.github.broadside.skirmish.HuntEvent.Promoted;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Promote;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Vacancy;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Promoting;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import org.jspecify.annotations.Nullable;

/** What a death means for a seat: it may be out of the game, or need a new Important Pirate. */
public final class Vacancies {

    private Vacancies() {}

    public static void fill(Play play, Vacancy vacancy) {
        // All who were wiped out at one stroke go together, so that none of them is the last alive.
        for (int other : play.state().clockwiseFrom(vacancy.seat())) {
            if (play.seat(other).faceDown().isEmpty() && !play.state().any(piece -> piece.seat() == other)) {
                Succession.retire(play, other);
            }
        }
        Succession.endIfAlone(play, Skirmish.LAST_ALIVE);
        SkirmishPosition state = play.state();
        boolean leaderless = state.seat(vacancy.seat()).faceDown().leader() == Seat.FaceDown.NONE
                && state.leader(vacancy.seat()) == null;
        if (state.result() == null && state.isHunt() && state.isPlaying(vacancy.seat()) && leaderless) {
            play.next(new Promoting(vacancy.seat()));
        }
    }

    public static @Nullable Refusal check(SkirmishPosition state, Promoting asked, SkirmishAction action) {
        var own = Checks.that(piece -> state.belongsTo(piece, asked.seat()), Hindrance.NOT_YOUR_PIRATE);
        return action instanceof Promote promote ? Checks.alive(state, promote.figure(), own) : Checks.notNow(state);
    }

    public static void answer(Play play, Promoting asked, SkirmishAction action) {
        promote(play, asked.seat(), play.named(((Promote) action).figure()));
    }

    /** With one pirate left, and him face up, there is no choice. */
    public static boolean isMoot(SkirmishPosition state, Promoting asked) {
        return state.seat(asked.seat()).faceDown().isEmpty()
                && state.piratesOf(asked.seat()).size() == 1;
    }

    public static void skip(Play play, Promoting asked) {
        if (play.state().isPlaying(asked.seat())) {
            promote(play, asked.seat(), play.state().piratesOf(asked.seat()).head());
        }
    }

    private static void promote(Play play, int seat, Piece heir) {
        if (!heir.isRevealed()) {
            play.changeFaceDown(seat, cards -> cards.promoting(heir.id()));
            play.tellSecret(seat, "makes a face-down pirate its new Important Pirate", heir.name());
            return;
        }
        Piece piece = play.piece(heir.id()).with(new Piece.Loyalty(Standing.LEADER, seat));
        play.put(piece);
        play.tell(new Promoted(piece.name(), play.nameOf(seat)));
    }
}
