package io.github.broadside.bloodbowl;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** A shot at one player. Start from {@link BloodBowl#sniper()} or {@link BloodBowl#cannonball()}. */
public final class ShotRoll implements Resolver<Wound> {
    static final ShotRoll SNIPER = new ShotRoll(Roll.d6("sniper").atLeast(2), HarmRoll.of(Cause.SHOT));
    static final ShotRoll CANNONBALL = new ShotRoll(Roll.d6("cannonball").atLeast(4), HarmRoll.of(Cause.SHOT));

    private final Roll<Boolean> toHit;
    private final HarmRoll harm;

    private ShotRoll(Roll<Boolean> toHit, HarmRoll harm) {
        this.toHit = toHit;
        this.harm = harm;
    }

    /** Against a player with this armour value and these skills. */
    public ShotRoll against(int av, Skill... skills) {
        return new ShotRoll(toHit, harm.against(av, skills));
    }

    /** Under these house rules. */
    public ShotRoll under(BloodBowlRules rules) {
        return new ShotRoll(toHit, harm.under(rules));
    }

    /** The roll to hit, alone. */
    public Roll<Boolean> toHit() {
        return toHit;
    }

    /** A player who is hit is knocked down, as if with Mighty Blow. */
    @Override
    public Wound roll(Dice dice) {
        return dice.roll(toHit) ? harm.roll(dice) : Wound.MISSED;
    }
}
