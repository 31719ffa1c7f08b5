package io.github.broadside.bloodbowl.rules.extraordinary;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Blunder;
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
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * On a 1 as he declares, he must stand and bite a Thrall beside him before he passes, hands off or scores, or else leave the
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
            play.then(new SettleBall());
            if (owner.isStanding()) {
                play.then(new AskBite(owner.name()));
            } else {
                goHungry(play, owner);
            }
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

    @Override
    public Option<String> wording(Play play, AskSkill offer) {
        return Option.some("Blood Lust: does " + offer.player() + " give up his block, and move instead?");
    }

    /** He may give up his Block for a Move. */
    @Override
    public void use(Play play, Pirate owner) {
        play.setActing(play.acting().as(ActionType.MOVE));
    }

    /** He is off his feet, or has no Thrall beside him. */
    private static void goHungry(Play play, Pirate unfed) {
        play.tell(unfed.name(), Skills.BLOOD_LUST, "cannot bite a Thrall, and is off to feed on the fans");
        play.turnoverBy(unfed, Blunder.UNFED);
        Falls.letGo(play, unfed);
        play.update(unfed, now -> now.inDugout(PlayerStatus.RESERVE));
    }

    /** His coach picks the Thrall, who must be on the raft. */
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
            goHungry(play, play.player(step.vampire()));
        }
    }
}
