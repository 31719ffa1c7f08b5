package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlRefusal.ForbiddenBySkill;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.core.Refusal;
import io.github.broadside.dice.Roll;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A skill of the rulebook. Besides the plain hooks of {@link Skill}, it can step into the procedures of a match: at a
 * {@link Moment}, or with an action of its own. A skill that several players may use at once, such as Shadowing, holds
 * its own procedure instead, which the rule that it interrupts puts on the stack.
 */
public abstract class SkillRule implements Skill {
    private final String id;
    private final String title;
    private final SkillCategory category;

    SkillRule(String title, SkillCategory category) {
        this.id = title.toLowerCase(Locale.ROOT)
                .replace("&", "and")
                .replace("'", "")
                .replace(' ', '-');
        this.title = title;
        this.category = category;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final SkillCategory category() {
        return category;
    }

    /** Steps in when a moment comes for its owner. */
    void at(Moment moment, Play play, Pirate owner) {}

    /** Asks the owner's coach whether to {@link #use} it. */
    final void offer(Play play, Pirate owner) {
        play.then(new SkillOffer(owner.name(), this, null, null));
    }

    /** What it does when its coach says yes. */
    void use(Play play, Pirate owner) {}

    /** Has a player make the roll that {@link #dice} describes. */
    final void test(Play play, Pirate roller) {
        play.then(new SkillRoll(roller.name(), this));
    }

    /** The roll that it calls for: a D6 that fails on a 1, unless the skill says otherwise. */
    Roll<Boolean> dice(Play play, Pirate roller) {
        return roller.d6(title).atLeast(2);
    }

    void passed(Play play, Pirate roller) {}

    void failed(Play play, Pirate roller) {}

    /** Tells what it did to a player. */
    final void tell(Play play, Pirate player, String effect) {
        play.tell(new SkillStruck(player.name(), this, effect));
    }

    final Refusal forbidden(Pirate player, String rule) {
        return new ForbiddenBySkill(player.name(), this, rule);
    }

    /** What it does as a weapon, in place of the block dice. */
    public void strike(Play play, Pirate owner, Pirate target) {}

    /** What it does when its owner has killed a player. */
    public void afterKill(Play play, Pirate victim, Cause cause) {}

    /** Why it stops its owner from doing something that he otherwise could. */
    @Nullable
    Refusal forbids(Play play, Pirate owner, BloodBowlAction action) {
        return null;
    }

    /** Why any of a player's skills stops him from doing something that he otherwise could. */
    public static @Nullable Refusal anyForbids(Play play, Pirate player, BloodBowlAction action) {
        for (Skill skill : player.usable()) {
            Refusal refusal = skill instanceof SkillRule rule ? rule.forbids(play, player, action) : null;
            if (refusal != null) {
                return refusal;
            }
        }
        return null;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return id.hashCode();
    }

    @Override
    public final String toString() {
        return title;
    }
}
