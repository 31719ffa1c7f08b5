package io.github.broadside.skirmish.combat;

import io.github.broadside.core.rules.Scene;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;

/** A cannon ball. Its result is where the sleeve comes to lie; every base that the sleeve touches is killed. */
public final class Ball extends Deed<Ball> implements Resolver<Ball.Sleeve> {
    private static final double SLEEVE = 2;

    /** A stretch of the line of fire, in inches from the muzzle. */
    public record Sleeve(double from, double to) {}

    private final double distance;

    private Ball(double distance, Scene<SkirmishRules, SkirmishState> scene) {
        super(scene);
        this.distance = distance;
    }

    /** A ball aimed at a figure whose centre is this far from the muzzle. */
    public static Ball at(Length distance) {
        return new Ball(distance.in(Unit.INCHES), Scene.of(SkirmishRules.standard()));
    }

    /** Says who throws the die. */
    public Ball by(int thrower, String name) {
        return with(scene.by(thrower, name));
    }

    @Override
    Ball with(Scene<SkirmishRules, SkirmishState> other) {
        return new Ball(distance, other);
    }

    /** Says who is aimed at. */
    public Ball against(String name) {
        return with(scene.at(name));
    }

    /** From the muzzle to the centre of the figure that is aimed at. */
    public Length distance() {
        return Length.inches(distance);
    }

    @Override
    public Sleeve roll(Dice dice) {
        int shift = SkirmishParts.BALL.resolve(scene.rules(), this, dice, Ball::fall);
        double from = Math.max(0, distance + shift - SLEEVE / 2);
        return new Sleeve(from, from + SLEEVE);
    }

    private int fall(Dice dice) {
        return dice.roll(Roll.d6("fall of shot").by(seat(), who()).map(total -> switch (Math.max(1, total)) {
            case 1 -> -4;
            case 2 -> -2;
            case 3, 4 -> 0;
            case 5 -> 2;
            default -> 4;
        }));
    }
}
