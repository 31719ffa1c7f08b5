package io.github.broadside.bloodbowl.rules.extraordinary;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.BloodBowlAction.GazeAt;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillAction;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Trial.TryGaze;
import io.github.broadside.core.Refusal;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** He may end a Move with an agility roll that dazes an opponent beside him, until that player's next action. */
public final class HypnoticGaze extends SkillAction<GazeAt> {
    public HypnoticGaze() {
        super(Skills.HYPNOTIC_GAZE, GazeAt.class);
    }

    @Override
    public Seq<GazeAt> candidates(Play play, Pirate owner) {
        return play.board().markers(owner.at(), owner.seat()).map(victim -> new GazeAt(victim.name()));
    }

    @Override
    protected @Nullable Refusal whyNot(Play play, Pirate owner, GazeAt gaze) {
        if (play.doing() != ActionType.MOVE) {
            return new NotInThisAction(owner.name(), play.doing());
        }
        return Actions.whyNotBeside(
                play, owner, gaze.victim(), other -> other.seat() != owner.seat(), "an opponent beside him");
    }

    @Override
    protected void perform(Play play, Pirate owner, GazeAt gaze) {
        play.tellUse(owner.name(), skill);
        play.endAction();
        play.then(new TryGaze(owner.name(), gaze.victim()));
    }

    /** The roll, at -1 for each tackle zone on him but the victim's. */
    public record Stare(TryGaze step) implements TrialRule {
        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            int others = play.board()
                    .markers(roller.at(), roller.seat())
                    .count(marker -> !marker.name().equals(step.victim()));
            return roller.d6("Hypnotic Gaze")
                    .plus(-others, "tackle zones")
                    .atLeastOrNatural(AgilityRoll.needs(roller.ag()));
        }

        @Override
        public void passed(Play play, Pirate roller) {
            play.tell(step.victim(), Skills.HYPNOTIC_GAZE, "stares into space");
            play.tag(play.player(step.victim()), Tag.HYPNOTISED);
        }
    }
}
