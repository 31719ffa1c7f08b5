package io.github.broadside.skirmish.combat;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** A cannon ball. Its result is where the sleeve comes to lie; every base that the sleeve touches is killed. */
public final class Ball implements Resolver<Ball.Sleeve> {
    private static final double SLEEVE = 2;

    /** A stretch of the line of fire, in inches from the muzzle. */
    public record Sleeve(double from, double to) {}

    private final double distance;
    private final int seat;
    private final String gunner;

    private Ball(double distance, int seat, String gunner) {
        this.distance = distance;
        this.seat = seat;
        this.gunner = gunner;
    }

    /** A ball aimed at a figure whose centre is this far from the muzzle. */
    public static Ball at(Length distance) {
        return new Ball(distance.in(Unit.INCHES), Game.NOBODY, "");
    }

    /** Says who throws the die. */
    public Ball by(int thrower, String name) {
        return new Ball(distance, thrower, name);
    }

    @Override
    public Sleeve roll(Dice dice) {
        int shift = dice.roll(Roll.d6("fall of shot").by(seat, gunner).map(face -> switch (face) {
            case 1 -> -4;
            case 2 -> -2;
            case 3, 4 -> 0;
            case 5 -> 2;
            default -> 4;
        }));
        double from = Math.max(0, distance + shift - SLEEVE / 2);
        return new Sleeve(from, from + SLEEVE);
    }
}
