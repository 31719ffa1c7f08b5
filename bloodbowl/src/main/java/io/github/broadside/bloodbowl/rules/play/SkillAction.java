package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlRefusal.LacksSkill;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A skill that gives its owner one more kind of thing to do in his action. */
public abstract class SkillAction<A extends BloodBowlAction> extends SkillRule {
    private final Class<A> kind;

    protected SkillAction(Skill skill, Class<A> kind) {
        super(skill);
        this.kind = kind;
    }

    /** Actions worth putting on the menu, which need not be legal. */
    public abstract Seq<A> candidates(Play play, Pirate owner);

    protected abstract @Nullable Refusal whyNot(Play play, Pirate owner, A action);

    protected abstract void perform(Play play, Pirate owner, A action);

    public final boolean grants(BloodBowlAction action) {
        return kind.isInstance(action);
    }

    public final @Nullable Refusal check(Play play, Pirate actor, BloodBowlAction action) {
        return actor.has(skill) ? whyNot(play, actor, kind.cast(action)) : new LacksSkill(actor.name(), skill.id());
    }

    public final void apply(Play play, Pirate actor, BloodBowlAction action) {
        perform(play, actor, kind.cast(action));
    }
}
