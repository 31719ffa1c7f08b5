package io.github.broadside.skirmish.combat;

import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;

/** What grape does to one figure under its template. */
public final class Grape extends Deed<Grape> implements Resolver<Wound> {
    /** Its range in inches. */
    public static final int RANGE = 18;

    private Grape(Scene<SkirmishRules, SkirmishState> scene) {
        super(scene);
    }

    /** Grape fired by a seat, against a figure of this name. */
    public static Grape against(int seat, String victim) {
        return new Grape(Scene.<SkirmishRules, SkirmishState>of(SkirmishRules.standard())
                .by(seat, "")
                .at(victim));
    }

    /** Says who fires the cannon. */
    public Grape by(String gunner) {
        return with(scene.by(seat(), gunner));
    }

    @Override
    Grape with(Scene<SkirmishRules, SkirmishState> other) {
        return new Grape(other);
    }

    @Override
    public Wound roll(Dice dice) {
        return SkirmishParts.GRAPE.resolve(scene.rules(), this, dice, Grape::strike);
    }

    private Wound strike(Dice dice) {
        return dice.roll(Roll.d6("grape").by(seat(), whom()).map(total -> switch (Math.max(1, total)) {
            case 1, 2 -> Wound.DEAD;
            case 3, 4 -> Wound.RED;
            case 5 -> Wound.YELLOW;
            default -> Wound.NONE;
        }));
    }
}
