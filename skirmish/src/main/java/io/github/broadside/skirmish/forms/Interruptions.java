package io.github.broadside.skirmish.forms;

import io.github.broadside.core.Window;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.EndTurn;
import io.github.broadside.skirmish.SkirmishAction.GoFirst;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Promote;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.TurnActions;
import io.github.broadside.skirmish.rules.cards.Cards;
import io.github.broadside.skirmish.rules.cards.Windows;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.FirstTurn;
import io.github.broadside.skirmish.state.Question.Promoting;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The questions that a standing pass may let go by, and what it can wake for. */
public final class Interruptions {
    /** Handing the Black Spot to the left, instead of going first. */
    public static final String GOING_LAST = "Going last";

    /** Showing a pirate whom that would leave under orders. */
    public static final String REVEALING = "Revealing";

    private Interruptions() {}

    public static Seq<String> of(SkirmishPosition view, int seat) {
        return Windows.worthWakingFor(view, seat)
                .map(Cards::label)
                .appendAll(revealing(view, seat))
                .appendAll(Option.when(view.isHunt(), GOING_LAST));
    }

    private static Option<String> revealing(SkirmishPosition view, int seat) {
        return Option.when(!view.seat(seat).faceDown().isEmpty(), REVEALING);
    }

    /** No figure has anything to do, and none would have if he were revealed. */
    private static boolean isIdle(SkirmishPosition view, int seat) {
        return !view.pieces(view.seat(seat).faceDown().known()).exists(Piece::isAtLiberty)
                && TurnActions.areOnlyWithCards(view, seat);
    }

    /** A chance to reveal is one only for a seat with nobody to show, the Parrot's for one with nothing to lose, and a turn only if it is idle. */
    public static Option<Window<SkirmishAction>> window(SkirmishPosition view) {
        if (view.asked() instanceof Question.Window window) {
            Seq<String> openTo = Windows.playable(view, window.seat()).map(Cards::label);
            return Option.when(window.moment() != Moment.PARROT || openTo.isEmpty(), new Window<>(new Pass(), openTo));
        }
        if (view.asked() instanceof Turn turn && isIdle(view, turn.seat())) {
            Seq<String> cards = Windows.playable(view, turn.seat()).map(Cards::label);
            return Option.some(new Window<>(new EndTurn(), cards.appendAll(revealing(view, turn.seat()))));
        }
        if (view.asked() instanceof FirstTurn && view.isHunt()) {
            return Option.some(new Window<>(new GoFirst(), Vector.of(GOING_LAST)));
        }
        if (view.asked() instanceof Promoting promoting) {
            Vector<Piece> heirs = view.piratesOf(promoting.seat());
            return Option.when(
                    heirs.size() == 1,
                    () -> new Window<>(new Promote(heirs.head().name()), Vector.empty()));
        }
        return Option.when(
                view.asked() instanceof RevealChance chance
                        && Reveals.eligible(view, chance).isEmpty(),
                new Window<>(new Pass(), Vector.empty()));
    }
}
