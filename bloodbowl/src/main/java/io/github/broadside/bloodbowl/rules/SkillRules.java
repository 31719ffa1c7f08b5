package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.ball.Animosity;
import io.github.broadside.bloodbowl.rules.ball.DumpOff;
import io.github.broadside.bloodbowl.rules.ball.HailMaryPass;
import io.github.broadside.bloodbowl.rules.blocking.BlockSkills;
import io.github.broadside.bloodbowl.rules.blocking.Blocks;
import io.github.broadside.bloodbowl.rules.blocking.Dauntless;
import io.github.broadside.bloodbowl.rules.blocking.FoulAppearance;
import io.github.broadside.bloodbowl.rules.blocking.MultipleBlock;
import io.github.broadside.bloodbowl.rules.blocking.PushSkills;
import io.github.broadside.bloodbowl.rules.extraordinary.BallAndChain;
import io.github.broadside.bloodbowl.rules.extraordinary.BloodLust;
import io.github.broadside.bloodbowl.rules.extraordinary.BoneHead;
import io.github.broadside.bloodbowl.rules.extraordinary.Chainsaw;
import io.github.broadside.bloodbowl.rules.extraordinary.HypnoticGaze;
import io.github.broadside.bloodbowl.rules.extraordinary.ReallyStupid;
import io.github.broadside.bloodbowl.rules.extraordinary.TakeRoot;
import io.github.broadside.bloodbowl.rules.extraordinary.ThrowTeamMate;
import io.github.broadside.bloodbowl.rules.extraordinary.WildAnimal;
import io.github.broadside.bloodbowl.rules.injury.PilingOn;
import io.github.broadside.bloodbowl.rules.kickoff.KickOffReturn;
import io.github.broadside.bloodbowl.rules.movement.BreakTackle;
import io.github.broadside.bloodbowl.rules.movement.JumpUp;
import io.github.broadside.bloodbowl.rules.movement.Leap;
import io.github.broadside.bloodbowl.rules.movement.PassBlock;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillAction;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.rules.play.YesNoRule;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Task.Cue;
import io.github.broadside.bloodbowl.state.Trial.TrySkill;
import io.github.broadside.core.Refusal;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The skills that step into a match, each with its rule. */
final class SkillRules {
    private static final Vector<SkillAction<?>> ACTIONS = Vector.of(
            new Leap(),
            new MultipleBlock(),
            new HailMaryPass(),
            new BallAndChain(),
            new HypnoticGaze(),
            new ThrowTeamMate());

    private static final Lookup<Skill, SkillRule> RULES = new Lookup<>(
            Vector.of(
                            new Dauntless(),
                            PushSkills.FEND,
                            BlockSkills.FRENZY,
                            new KickOffReturn(),
                            new PassBlock(),
                            PushSkills.STRIP_BALL,
                            BlockSkills.WRESTLE,
                            new JumpUp(),
                            PushSkills.SIDE_STEP,
                            new BreakTackle(),
                            PushSkills.GRAB,
                            BlockSkills.JUGGERNAUT,
                            new PilingOn(),
                            PushSkills.STAND_FIRM,
                            new DumpOff(),
                            new FoulAppearance(),
                            new Animosity(),
                            new BloodLust(),
                            new BoneHead(),
                            new Chainsaw(),
                            new ReallyStupid(),
                            BlockSkills.STAB,
                            new TakeRoot(),
                            new WildAnimal())
                    .appendAll(ACTIONS),
            SkillRule::skill);

    private SkillRules() {}

    /** A skill's rule, unless it acts only through its hooks. */
    static @Nullable SkillRule find(Skill skill) {
        return RULES.find(skill);
    }

    private static SkillRule of(Skill skill) {
        return Objects.requireNonNullElse(find(skill), new SkillRule(skill));
    }

    /** The rule of the skill that an action needs, if it needs one. */
    static @Nullable SkillAction<?> behind(BloodBowlAction action) {
        return ACTIONS.find(rule -> rule.grants(action)).getOrNull();
    }

    /** A moment comes for a player. */
    static void cue(Play play, Cue step) {
        Pirate owner = play.player(step.player());
        for (Skill skill : owner.usable()) {
            SkillRule rule = find(skill);
            if (rule != null && !(step.moment().isInBlock() && Blocks.isCancelled(play, owner, skill))) {
                rule.at(step.moment(), play, owner);
            }
        }
    }

    /** Why any of a player's skills stops him from doing something that he otherwise could. */
    static @Nullable Refusal anyForbids(Play play, Pirate player, BloodBowlAction action) {
        for (Skill skill : player.usable()) {
            SkillRule rule = find(skill);
            Refusal refusal = rule == null ? null : rule.forbids(play, player, action);
            if (refusal != null) {
                return refusal;
            }
        }
        return null;
    }

    /** Whether to use an optional skill, and what follows either way. */
    record Offer(AskSkill step) implements YesNoRule {
        @Override
        public Prompt prompt(Play play) {
            Prompt plain =
                    play.about(step.player(), Topic.USE_SKILL, step.skill().id());
            return of(step.skill()).wording(play, step).map(plain::worded).getOrElse(plain);
        }

        @Override
        public void accepted(Play play) {
            play.tellUse(step.player(), step.skill());
            play.then(step.ifUsed());
            of(step.skill()).use(play, play.player(step.player()));
        }

        @Override
        public void declined(Play play) {
            play.then(step.ifNot());
        }
    }

    /** The roll that a skill calls for, from its owner or from an opponent. */
    record Test(TrySkill step) implements TrialRule {
        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return of(step.skill()).dice(play, roller);
        }

        @Override
        public void passed(Play play, Pirate roller) {
            of(step.skill()).passed(play, roller);
        }

        @Override
        public void failed(Play play, Pirate roller) {
            of(step.skill()).failed(play, roller);
        }
    }
}
