package io.github.broadside.bloodbowl.rules.prematch;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.CallToss;
import io.github.broadside.bloodbowl.MatchEvent.TossWon;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.kickoff.Drives;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.state.Question.AskKickOrReceive;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.dice.Roll;
import org.jspecify.annotations.Nullable;

/** The coin toss before the match, and before overtime. */
public final class Toss {

    private Toss() {}

    /** A seat, by a coin: a 1 for home, a 2 for away. */
    static int coin(Play play, String purpose) {
        return play.roll(Roll.die(2, purpose)) - 1;
    }

    public static void toss(Play play) {
        int winner = coin(play, "the toss");
        play.tell(new TossWon(play.crewName(winner)));
        play.then(new AskKickOrReceive(winner));
    }

    /** The winner chooses to kick or to receive. */
    public record Call(AskKickOrReceive step) implements QuestionRule {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.TOSS, step.seat(), "", "");
        }

        @Override
        public Menu<BloodBowlAction> menu(Play play) {
            return Menu.lazy(2, slot -> new CallToss(slot == 1));
        }

        @Override
        public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
            return action instanceof CallToss ? null : notAnAnswer(play);
        }

        @Override
        public void answer(Play play, BloodBowlAction action) {
            Drives.beginHalf(play, ((CallToss) action).kick() ? step.seat() : 1 - step.seat());
        }
    }
}
