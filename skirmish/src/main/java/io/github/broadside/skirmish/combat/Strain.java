package io.github.broadside.skirmish.combat;

import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;

/** The roll of a wounded pirate who has moved. Its result is his wound afterwards. */
public final class Strain extends Deed<Strain> implements Resolver<Wound> {
    private final Wound wound;

    private Strain(Wound wound, Scene<SkirmishRules, SkirmishState> scene) {
        super(scene);
        this.wound = wound;
    }

    /** The strain of a move on this wound. Only a yellow or red one is rolled for. */
    public static Strain on(Wound wound) {
        return new Strain(wound, Scene.of(SkirmishRules.standard()));
    }

    /** Says who throws the die. */
    public Strain by(int thrower, String name) {
        return with(scene.by(thrower, name));
    }

    @Override
    Strain with(Scene<SkirmishRules, SkirmishState> other) {
        return new Strain(wound, other);
    }

    /** The wound that may open. */
    public Wound wound() {
        return wound;
    }

    @Override
    public Wound roll(Dice dice) {
        if (wound == Wound.NONE || wound == Wound.DEAD) {
            return wound;
        }
        boolean holds = SkirmishParts.STRAIN.resolve(scene.rules(), this, dice, Strain::holds);
        return holds ? wound : wound.worsened();
    }

    private boolean holds(Dice dice) {
        return dice.roll(Roll.d6("wound holds").by(seat(), who()).atLeast(2));
    }
}
