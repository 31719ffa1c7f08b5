package io.github.broadside.skirmish.forms;

import io.github.broadside.core.Window;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.EndTurn;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.TurnActions;
import io.github.broadside.skirmish.rules.cards.Cards;
import io.github.broadside.skirmish.rules.cards.Windows;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The questions that a standing pass may let go by, and the cards that it can wake for. */
public final class Interruptions {
    private Interruptions() {}

    public static Seq<String> of(SkirmishPosition view, int seat) {
        return Windows.worthWakingFor(view, seat).map(Cards::label);
    }

    /** A chance to reveal is one only for a seat with nobody to show, the Parrot's for one with nothing to lose, and a turn once only cards are left in it. */
    public static Option<Window<SkirmishAction>> window(SkirmishPosition view) {
        if (view.asked() instanceof Question.Window window) {
            Seq<String> openTo = Windows.playable(view, window.seat()).map(Cards::label);
            return Option.when(window.moment() != Moment.PARROT || openTo.isEmpty(), new Window<>(new Pass(), openTo));
        }
        if (view.asked() instanceof Turn turn && TurnActions.areOnlyCardPlays(view, turn.seat())) {
            return Option.some(new Window<>(
                    new EndTurn(), Windows.playable(view, turn.seat()).map(Cards::label)));
        }
        return Option.when(
                view.asked() instanceof RevealChance chance
                        && Reveals.eligible(view, chance).isEmpty(),
                new Window<>(new Pass(), Vector.empty()));
    }
}
