package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.Refusal;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Assault;
import io.github.broadside.skirmish.state.Chore.Declared;
import io.github.broadside.skirmish.state.Pending;
import io.github.broadside.skirmish.state.Question.Window;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chances to play cards out of turn, which go clockwise from the seat whose turn it is. */
public final class Windows {

    private Windows() {}

    public static @Nullable Refusal check(SkirmishPosition state, Window window, SkirmishAction action) {
        if (action instanceof PlayCard card) {
            return CardPlays.check(state, window.seat(), card);
        }
        return action instanceof Pass ? null : Checks.notNow(state);
    }

    public static void answer(Play play, Window window, SkirmishAction action) {
        if (action instanceof PlayCard card) {
            play.next(window);
            CardPlays.play(play, window.seat(), card);
        } else {
            passOn(play, window);
        }
    }

    /**
     * Whether everyone can see that the seat loses nothing by waiting for its next chance: no card that it might hold is
     * urgent. Nothing is known of a caller's card, or of one that a referee has put into a hand from outside the deck.
     */
    public static boolean isMoot(SkirmishPosition state, Window window) {
        int seat = window.seat();
        if (state.handSize(seat) == 0 || fallsShort(state)) {
            return true;
        }
        Seat.Hand hand = state.seat(seat).hand();
        Predicate<Card> urgent =
                card -> !(card instanceof StandardCard own) || own.isUrgent(state, seat, window.moment());
        return !hand.shown().exists(urgent)
                && (hand.size() == hand.shown().size() || !PlayDeck.mayBeFaceDown(state, urgent));
    }

    /** Whether the window comes before an attack that is out of reach, as an assassin's first may be. */
    private static boolean fallsShort(SkirmishPosition state) {
        return state.beneathWindow() instanceof Assault attack
                && !state.pieces(attack.figures())
                        .exists(piece -> Melee.reaches(state, piece, state.piece(attack.target())));
    }

    /** The cards that a seat could play now. A Blank is never worth waking for. */
    public static Seq<Card> playable(SkirmishPosition view, int seat) {
        return worthWakingFor(view, seat)
                .filter(card -> card.aims(view, seat)
                        .exists(aim -> card.check(view, seat, aim).isEmpty()));
    }

    public static Seq<Card> worthWakingFor(SkirmishPosition view, int seat) {
        return view.handOf(seat).distinct().reject(Blank.class::isInstance);
    }

    public static void passOn(Play play, Window window) {
        int left = (window.seat() + 1) % play.state().seats().size();
        if (left != play.state().activeSeat()) {
            play.next(new Window(window.moment(), left));
        }
    }

    /** Closes the open window, and drops the move, shot, attack or find that it comes before. */
    static void callOff(Play play) {
        // The card may already have put other business, such as a death's, on top of the window.
        List<Pending> agenda = play.state().agenda();
        int declared = agenda.indexWhere(Declared.class::isInstance);
        if (declared > 0 && agenda.get(declared - 1) instanceof Window) {
            play.set(play.state().withAgenda(agenda.removeAt(declared).removeAt(declared - 1)));
        }
    }
}
