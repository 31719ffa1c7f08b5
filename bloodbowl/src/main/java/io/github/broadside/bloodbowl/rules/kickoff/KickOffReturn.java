package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.PlayerChoice;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskKickOffReturn;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** One unmarked receiver off the line moves up to 3 squares in his own half while the kick is in the air. */
public final class KickOffReturn extends SkillRule {
    public KickOffReturn() {
        super(Skills.KICK_OFF_RETURN);
    }

    @Override
    public @Nullable Refusal forbids(Play play, Pirate owner, BloodBowlAction action) {
        boolean leaves = (action instanceof StepTo step && !step.square().isInHalfOf(owner.seat()))
                || (action instanceof LeapTo leap && !leap.square().isInHalfOf(owner.seat()));
        return leaves && play.doing() == ActionType.KICK_OFF_RETURN
                ? forbidden(owner, "must stay in his own half")
                : null;
    }

    /** The receiving coach picks the player. */
    public record Choice(AskKickOffReturn step) implements PlayerChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.SKILL_PLAYER, play.receiving(), "", Skills.KICK_OFF_RETURN.id());
        }

        @Override
        public Seq<Pirate> candidates(Play play) {
            int seat = play.receiving();
            return play.crew(
                    seat,
                    player -> player.isStanding()
                            && player.has(Skills.KICK_OFF_RETURN)
                            && !player.at().isOnLineOf(seat)
                            && play.zonesOn(player) == 0);
        }

        @Override
        public void chosen(Play play, Pirate player) {
            Actions.freeMove(play, player, ActionType.KICK_OFF_RETURN);
        }
    }
}
