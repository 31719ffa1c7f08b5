package io.github.broadside.skirmish.turn;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.deck.CardPlays;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * A chance to play cards, which goes clockwise from the seat whose turn it is. Every seat that holds any card is asked,
 * so being asked betrays nothing.
 *
 * @param moment what the window is for
 * @param seat the seat now asked
 */
@Kind("window")
public record Window(Moment moment, int seat) implements Question {
    private static final Menu<SkirmishAction> PASS = Menu.of(new Pass());

    /** Opens a window before whatever heads the agenda. */
    public static void open(Play play, Moment moment) {
        if (play.state().isHunt()) {
            play.next(new Window(moment, play.state().activeSeat()));
        }
    }

    /** Closes the open window, and drops the move, shot or find that it comes before. */
    public static void callOff(Play play) {
        // The card may already have put other business, such as a death's, on top of the window.
        List<Pending> agenda = play.state().agenda();
        int declared = agenda.indexWhere(Declared.class::isInstance);
        if (declared > 0 && agenda.get(declared - 1) instanceof Window) {
            play.set(play.state().withAgenda(agenda.removeAt(declared).removeAt(declared - 1)));
        }
    }

    @Override
    public String text(Position state) {
        String who = state.aboutToAct().headOption().map(Figure::name).getOrElse("");
        String news = switch (moment) {
            case BEFORE_MOVE -> who + " is about to move";
            case BEFORE_SHOT -> who + " is about to shoot";
            case CHEST_FOUND -> who + " has found the chest";
            case PARROT -> "The Parrot is out, and what is not played is lost";
            case TURN_END -> state.seat(state.activeSeat()).name() + "'s turn is ending";
            case TURN_START, OWN_TURN -> state.seat(state.activeSeat()).name() + "'s turn is starting";
        };
        return news + ": \"play\" a card, or \"pass\".";
    }

    @Override
    public Menu<SkirmishAction> menu(Position state) {
        return PASS.and(CardPlays.menu(state, seat));
    }

    @Override
    public @Nullable Refusal check(Position state, SkirmishAction action) {
        if (action instanceof PlayCard card) {
            return CardPlays.check(state, seat, card);
        }
        return action instanceof Pass ? null : notNow(state);
    }

    @Override
    public void answer(Play play, SkirmishAction action) {
        if (action instanceof PlayCard card) {
            play.next(this);
            CardPlays.play(play, seat, card);
        } else {
            skip(play);
        }
    }

    @Override
    public boolean isMoot(Position state) {
        return !state.isPlaying(seat) || state.handSize(seat) == 0;
    }

    @Override
    public void skip(Play play) {
        int left = (seat + 1) % play.state().seats().size();
        if (left != play.state().activeSeat()) {
            play.next(new Window(moment, left));
        }
    }
}
