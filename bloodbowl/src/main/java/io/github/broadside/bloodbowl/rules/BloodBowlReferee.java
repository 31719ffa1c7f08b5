package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Waive;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.rules.play.LastHope;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.rules.turn.FinalWhistle;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Umpire;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The driver. It hands each step on the stack to its rule, and each action to the rule of the question on top. */
public final class BloodBowlReferee {
    private BloodBowlReferee() {}

    public static BloodBowlPosition begin(BloodBowlPosition state, Umpire umpire) {
        return runOn(new Play(state, umpire));
    }

    /** The rule of the question that play waits at, if it does. */
    public static @Nullable QuestionRule asked(BloodBowlPosition state) {
        return state.toAct() == Game.NOBODY
                ? null
                : Steps.asking(state.underWay().pending().head());
    }

    public static Option<Prompt> prompt(BloodBowlPosition state) {
        return Option.of(asked(state)).map(rule -> rule.prompt(Play.looking(state)));
    }

    public static Option<Refusal> check(BloodBowlPosition state, BloodBowlAction action) {
        QuestionRule rule = asked(state);
        if (rule == null) {
            return Option.some(new Refusals.GameOver());
        }
        Play play = Play.looking(state);
        return Option.of(
                action instanceof Waive waive ? Waivers.whyNot(play, state.toAct(), waive) : rule.whyNot(play, action));
    }

    public static BloodBowlPosition apply(BloodBowlPosition state, BloodBowlAction action, Umpire umpire) {
        var play = new Play(state, umpire);
        if (action instanceof Waive waive) {
            Waivers.apply(play, waive);
        } else {
            Steps.asking(play.pop()).answer(play, action);
        }
        return runOn(play);
    }

    public static BloodBowlPosition concede(BloodBowlPosition state, int seat, Umpire umpire) {
        var play = new Play(state, umpire);
        // Giving up saves nobody whose fate has been rolled already.
        Step next = state.question();
        while (next instanceof Question question && Steps.asking(question) instanceof LastHope hope) {
            play.pop();
            hope.abandon(play);
            next = play.next();
        }
        FinalWhistle.concede(play, seat);
        return play.freeze();
    }

    /** Takes steps until a coach must decide or the match is over. */
    private static BloodBowlPosition runOn(Play play) {
        while (play.isRunning()) {
            Steps.take(play, play.pop());
        }
        return play.freeze();
    }
}
