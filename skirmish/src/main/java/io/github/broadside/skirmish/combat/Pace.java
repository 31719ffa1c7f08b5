package io.github.broadside.skirmish.combat;

import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;

/** The roll to move a pirate or a party. Its result is in inches. */
public final class Pace extends Deed<Pace> implements Resolver<Integer> {
    private final boolean slowed;
    private final Wound wound;
    private final boolean doubled;

    private Pace(boolean slowed, Wound wound, boolean doubled, Scene<SkirmishRules, SkirmishState> scene) {
        super(scene);
        this.slowed = slowed;
        this.wound = wound;
        this.doubled = doubled;
    }

    /** An unhurt pirate or party in good terrain: 2D6. */
    public static Pace inTheOpen() {
        return new Pace(false, Wound.NONE, false, Scene.of(SkirmishRules.standard()));
    }

    /** With one die, if it is in bad going, on board or carrying a heavy chest. */
    public Pace slowed(boolean slow) {
        return new Pace(slow, wound, doubled, scene);
    }

    /** For a pirate with a wound, who throws one die and takes the wound off it. */
    public Pace wounded(Wound taken) {
        if (taken == Wound.DEAD) {
            throw new IllegalArgumentException("The dead do not move");
        }
        return new Pace(slowed, taken, doubled, scene);
    }

    /** As a double move, of two rolls. */
    public Pace doubled(boolean twice) {
        return new Pace(slowed, wound, twice, scene);
    }

    /** Says who throws the dice. */
    public Pace by(int thrower, String name) {
        return with(scene.by(thrower, name));
    }

    @Override
    Pace with(Scene<SkirmishRules, SkirmishState> other) {
        return new Pace(slowed, wound, doubled, other);
    }

    /** Whether it is the full 2D6, which ends on entering bad going. */
    public boolean isFull() {
        return !slowed && wound == Wound.NONE;
    }

    /** The inches of its best roll. */
    public int furthest() {
        if (SkirmishParts.PACE.isChangedBy(scene.rules())) {
            return odds().outcomes().max().get();
        }
        return ((isFull() ? 12 : 6) - wound.points()) * (doubled ? 2 : 1);
    }

    @Override
    public Integer roll(Dice dice) {
        return doubled ? once(dice) + once(dice) : once(dice);
    }

    private int once(Dice dice) {
        return SkirmishParts.PACE.resolve(scene.rules(), this, dice, Pace::stride);
    }

    private int stride(Dice dice) {
        Roll<Integer> move = Roll.dice(isFull() ? 2 : 1, 6, "move")
                .by(seat(), who())
                .plus(-wound.points(), "wounded")
                .map(total -> Math.max(0, total));
        return dice.roll(move);
    }
}
