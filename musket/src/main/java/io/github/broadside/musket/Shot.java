package io.github.broadside.musket;

import io.github.broadside.core.Game;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** A musket shot: a D100 against the distance, and then the effect of a hit. Start from {@link Musket#shot()}. */
public final class Shot implements Resolver<ShotResult> {
    /** A musket's reach in centimetres, which is as far as a D100 can count. */
    public static final int RANGE = 100;

    static final Shot POINT_BLANK = new Shot(0, Cover.OPEN, EffectTable.D6, Game.NOBODY, "");

    private final double distance;
    private final Cover cover;
    private final EffectTable table;
    private final int seat;
    private final String firer;

    private Shot(double distance, Cover cover, EffectTable table, int seat, String firer) {
        this.distance = distance;
        this.cover = cover;
        this.table = table;
        this.seat = seat;
        this.firer = firer;
    }

    /** At this distance between the bases. Beyond the range is a {@link RefusedException}. */
    public Shot at(Length length) {
        double centimetres = length.in(Unit.CENTIMETRES);
        if (!Tolerance.atMost(centimetres, RANGE)) {
            throw new RefusedException(new MusketRefusal.OutOfRange("The target", centimetres, RANGE));
        }
        return new Shot(centimetres, cover, table, seat, firer);
    }

    /** Against a target in this cover. */
    public Shot against(Cover targetsCover) {
        return new Shot(distance, targetsCover, table, seat, firer);
    }

    /** With this table for the effect of a hit. */
    public Shot under(EffectTable effects) {
        return new Shot(distance, cover, effects, seat, firer);
    }

    /** Says whose rolls these are. */
    public Shot by(int firersSeat, String name) {
        return new Shot(distance, cover, table, firersSeat, name);
    }

    /** The distance between the bases. */
    public Length distance() {
        return Length.cm(distance);
    }

    /** The target's cover. */
    public Cover cover() {
        return cover;
    }

    @Override
    public ShotResult roll(Dice dice) {
        int needed = Math.max(1, Tolerance.ceil(distance));
        boolean hit = dice.roll(Roll.die(100, "to hit").by(seat, firer).atLeast(needed));
        if (!hit) {
            return ShotResult.MISS;
        }
        Roll<Integer> effect = Roll.die(table.sides(), "effect of the hit").by(seat, firer);
        return dice.roll(effect.map(face -> table.effect(cover, face)));
    }
}
