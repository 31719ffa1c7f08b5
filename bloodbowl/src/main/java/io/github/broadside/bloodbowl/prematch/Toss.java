package io.github.broadside.bloodbowl.prematch;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.CallToss;
import io.github.broadside.bloodbowl.MatchEvent.TossWon;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Question;
import io.github.broadside.bloodbowl.turn.Drives;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;
import org.jspecify.annotations.Nullable;

/** The coin toss before the match, and before overtime. */
@Kind("toss")
public record Toss() implements Procedure {
    /** A seat, by a coin: a 1 for home, a 2 for away. */
    static int coin(Play play, String purpose) {
        return play.roll(Roll.die(2, purpose)) - 1;
    }

    @Override
    public void run(Play play) {
        int winner = coin(play, "the toss");
        play.tell(new TossWon(play.crewName(winner)));
        play.then(new Call(winner));
    }

    /** The winner chooses to kick or to receive. */
    @Kind("call-toss")
    public record Call(int seat) implements Question {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.TOSS, seat, "", "");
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
            Drives.beginHalf(play, ((CallToss) action).kick() ? seat : 1 - seat);
        }
    }
}
