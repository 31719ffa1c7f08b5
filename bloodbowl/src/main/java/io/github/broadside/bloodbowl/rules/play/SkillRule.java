package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlRefusal.ForbiddenBySkill;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Trial.TrySkill;
import io.github.broadside.core.Refusal;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a skill does beyond the plain hooks of {@link Skill}: it steps in at a {@link Moment}, calls for a roll, or forbids something.
 * A skill that several players may use at once, such as Shadowing, is put on the stack by the rule that it interrupts instead.
 */
public class SkillRule {
    protected final Skill skill;

    public SkillRule(Skill skill) {
        this.skill = skill;
    }

    /** The rule of a skill that only steps in at one moment. */
    public static SkillRule cued(Skill skill, Moment cue, BiConsumer<Play, Pirate> act) {
        return new SkillRule(skill) {
            @Override
            public void at(Moment moment, Play play, Pirate owner) {
                if (moment == cue) {
                    act.accept(play, owner);
                }
            }
        };
    }

    /** The rule of a skill that is only offered at one moment, if it can be used then. */
    public static SkillRule offered(Skill skill, Moment cue, BiPredicate<Play, Pirate> can, Consumer<Play> effect) {
        return new SkillRule(skill) {
            @Override
            public void at(Moment moment, Play play, Pirate owner) {
                if (moment == cue && can.test(play, owner)) {
                    offer(play, owner);
                }
            }

            @Override
            public void use(Play play, Pirate owner) {
                effect.accept(play);
            }
        };
    }

    public final Skill skill() {
        return skill;
    }

    /** Steps in when a moment comes for its owner. */
    public void at(Moment moment, Play play, Pirate owner) {}

    /** Asks the owner's coach whether to {@link #use} it. */
    protected final void offer(Play play, Pirate owner) {
        play.then(new AskSkill(owner.name(), skill, null, null));
    }

    /** The offer in its own words, if the skill's title does not say what is at stake. */
    public Option<String> wording(Play play, AskSkill offer) {
        return Option.none();
    }

    /** What it does when its coach says yes. */
    public void use(Play play, Pirate owner) {}

    /** Has a player make the roll that {@link #dice} describes. */
    protected final void test(Play play, Pirate roller) {
        play.then(new TrySkill(roller.name(), skill));
    }

    /** The roll that it calls for: a D6 that fails on a 1, unless the skill says otherwise. */
    public Roll<Boolean> dice(Play play, Pirate roller) {
        return roller.d6(skill.title()).atLeast(2);
    }

    public void passed(Play play, Pirate roller) {}

    public void failed(Play play, Pirate roller) {}

    /** Tells what it did to a player. */
    protected final void tell(Play play, Pirate player, String effect) {
        play.tell(player.name(), skill, effect);
    }

    protected final Refusal forbidden(Pirate player, String rule) {
        return new ForbiddenBySkill(player.name(), skill, rule);
    }

    /** Why it stops its owner from doing something that he otherwise could. */
    public @Nullable Refusal forbids(Play play, Pirate owner, BloodBowlAction action) {
        return null;
    }
}
