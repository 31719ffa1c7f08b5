package io.github.broadside.bloodbowl.rules.extraordinary;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.injury.Wounds;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.PlayerChoice;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskBite;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.vavr.collection.Seq;

/**
 * On a 1 as he declares, he must bite a Thrall beside him before he passes, hands off or scores, or else leave the
 * raft.
 */
public final class BloodLust extends SkillRule {
    public BloodLust() {
        super(Skills.BLOOD_LUST);
    }

    @Override
    public void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.DECLARING) {
            test(play, owner);
        } else if ((moment == Moment.RELEASING || moment == Moment.FINISHING) && owner.is(Tag.THIRSTY)) {
            play.untag(owner, Tag.THIRSTY);
            play.then(new AskBite(owner.name()), new SettleBall());
        }
    }

    @Override
    public void failed(Play play, Pirate roller) {
        tell(play, roller, "must feed");
        play.tag(roller, Tag.THIRSTY);
        if (play.doing() == ActionType.BLOCK) {
            offer(play, roller);
        }
    }

    /** He may give up his Block for a Move. */
    @Override
    public void use(Play play, Pirate owner) {
        play.setActing(play.acting().as(ActionType.MOVE));
    }

    /** His coach picks the Thrall. Nobody feeds in, into or out of the water. */
    public record Feed(AskBite step) implements PlayerChoice {
        @Override
        public Prompt prompt(Play play) {
            return play.about(step.vampire(), Topic.SKILL_PLAYER, Skills.BLOOD_LUST.id());
        }

        @Override
        public boolean isOptional() {
            return false;
        }

        @Override
        public Seq<Pirate> candidates(Play play) {
            Pirate thirsty = play.player(step.vampire());
            return play.around(
                    thirsty.at(),
                    mate -> mate.seat() == thirsty.seat() && mate.member().isThrall());
        }

        @Override
        public void chosen(Play play, Pirate thrall) {
            play.tell(thrall.name(), Skills.BLOOD_LUST, "is bitten");
            play.then(Wounds.direct(thrall, Cause.BITE));
        }

        @Override
        public void none(Play play) {
            Pirate unfed = play.player(step.vampire());
            play.tell(step.vampire(), Skills.BLOOD_LUST, "runs off to feed on the fans");
            Falls.letGo(play, unfed);
            play.turnoverBy(unfed);
            play.update(unfed, now -> now.inDugout(PlayerStatus.RESERVE));
        }
    }
}
