package io.github.broadside.fleet;

import io.github.broadside.core.Game;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** A D6 for each side. The result is the side that wins the initiative: 0 or 1. */
public final class Initiative implements Resolver<Integer> {
    /** One side's D6 for the initiative, with the position if it is in a game. */
    public record Throw(int side, Option<FleetState> position) {}

    static final Initiative FIRST_TURN = new Initiative(
                    Option.none(), Roll.d6("initiative"), Roll.d6("initiative"), Scene.of(FleetRules.standard()))
            .thrownBy(Game.NOBODY, "side 0", Game.NOBODY, "side 1");

    private final Option<Integer> lastLoser;
    private final Roll<Integer> first;
    private final Roll<Integer> second;
    private final Scene<FleetRules, FleetState> scene;

    private Initiative(
            Option<Integer> lastLoser, Roll<Integer> first, Roll<Integer> second, Scene<FleetRules, FleetState> scene) {
        this.lastLoser = lastLoser;
        this.first = first;
        this.second = second;
        this.scene = scene;
    }

    /** On a later turn, when a tie goes to the side that lost last time. */
    public Initiative lastLostBy(int side) {
        if (side != 0 && side != 1) {
            throw new IllegalArgumentException("The sides are 0 and 1, not " + side);
        }
        return new Initiative(Option.some(side), first, second, scene);
    }

    /** Says who throws for each side, for the rolls' events and for real dice. */
    public Initiative thrownBy(int firstSeat, String firstSide, int secondSeat, String secondSide) {
        return new Initiative(lastLoser, first.by(firstSeat, firstSide), second.by(secondSeat, secondSide), scene);
    }

    /** Under these house rules. */
    public Initiative under(FleetRules rules) {
        return new Initiative(lastLoser, first, second, scene.under(rules));
    }

    /** In a game's position, as the last turn left it, and under its house rules. */
    public Initiative in(FleetState state) {
        return new Initiative(lastLoser, first, second, scene.in(state, state.rules()));
    }

    /** The side that lost last time, unless this is the first turn. */
    public Option<Integer> lastLoser() {
        return lastLoser;
    }

    /** The position as the last turn left it, if the roll is in a game. */
    public Option<FleetState> position() {
        return scene.position();
    }

    @Override
    public Integer roll(Dice dice) {
        return FleetParts.INITIATIVE.resolve(scene.rules(), this, dice, Initiative::rollOff);
    }

    private int rollOff(Dice dice) {
        // On the first turn nobody has lost yet, so a tie is rolled again.
        return dice.repeatUntil(() -> rollOnce(dice), Option::isDefined).get();
    }

    private Option<Integer> rollOnce(Dice dice) {
        int lead = dice.roll(modified(0, first)) - dice.roll(modified(1, second));
        if (lead == 0) {
            return lastLoser;
        }
        return Option.some(lead > 0 ? 0 : 1);
    }

    private Roll<Integer> modified(int side, Roll<Integer> die) {
        return FleetParts.INITIATIVE_DIE.modified(scene.rules(), new Throw(side, position()), die);
    }
}
