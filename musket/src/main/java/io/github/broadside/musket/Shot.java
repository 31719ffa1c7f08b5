package io.github.broadside.musket;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** A musket shot: a D100 against the distance, and then the effect of a hit. Start from {@link Musket#shot()}. */
public final class Shot implements Resolver<ShotResult> {
    /** A musket's reach in centimetres, which is as far as a D100 can count. */
    public static final int RANGE = 100;

    static final Shot POINT_BLANK =
            new Shot(0, Cover.OPEN, EffectTable.D6, StandIn.ANYONE, StandIn.ANYONE, Scene.of(MusketRules.standard()));

    private final double distance;
    private final Cover cover;
    private final EffectTable table;
    private final Figure firer;
    private final Figure target;
    private final Scene<MusketRules, MusketState> scene;

    private Shot(
            double distance,
            Cover cover,
            EffectTable table,
            Figure firer,
            Figure target,
            Scene<MusketRules, MusketState> scene) {
        this.distance = distance;
        this.cover = cover;
        this.table = table;
        this.firer = firer;
        this.target = target;
        this.scene = scene;
    }

    /** At this distance between the bases. Beyond the range, under its rules so far, is a {@link RefusedException}. */
    public Shot at(Length length) {
        double centimetres = length.in(Unit.CENTIMETRES);
        int range = scene.rules().range(firer);
        if (!Tolerance.atMost(centimetres, range)) {
            throw new RefusedException(new MusketRefusal.OutOfRange("The target", centimetres, range));
        }
        return new Shot(centimetres, cover, table, firer, target, scene);
    }

    /** Against a target in this cover. */
    public Shot against(Cover targetsCover) {
        return new Shot(distance, targetsCover, table, firer, target, scene);
    }

    /** With this table for the effect of a hit. */
    public Shot under(EffectTable effects) {
        return new Shot(distance, cover, effects, firer, target, scene);
    }

    /** Says whose rolls these are. */
    public Shot by(int firersSeat, String name) {
        return new Shot(distance, cover, table, StandIn.named(firersSeat, name), target, scene);
    }

    /** From one figure of a game at another, whatever the distance between them. */
    public Shot between(Figure firing, Figure aimedAt) {
        return new Shot(distance, cover, table, firing, aimedAt, scene);
    }

    /** Under these house rules. */
    public Shot under(MusketRules rules) {
        return new Shot(distance, cover, rules.effectTable(), firer, target, scene.under(rules));
    }

    /** In a game's position, and under its house rules. */
    public Shot in(MusketState state) {
        return new Shot(distance, cover, state.rules().effectTable(), firer, target, scene.in(state, state.rules()));
    }

    /** The position, if the shot is in a game. */
    public Option<MusketState> position() {
        return scene.position();
    }

    /** The distance between the bases. */
    public Length distance() {
        return Length.cm(distance);
    }

    /** The target's cover. */
    public Cover cover() {
        return cover;
    }

    /** Who fires. With no game, it is a figure on foot. */
    public Figure firer() {
        return firer;
    }

    /** Who is fired at. With no game, it is a figure on foot. */
    public Figure target() {
        return target;
    }

    @Override
    public ShotResult roll(Dice dice) {
        return MusketParts.SHOT.resolve(scene.rules(), this, dice, Shot::fire);
    }

    private ShotResult fire(Dice dice) {
        boolean hit = MusketParts.TO_HIT.resolve(scene.rules(), this, dice, Shot::toHit);
        return hit ? MusketParts.EFFECT.resolve(scene.rules(), this, dice, Shot::effect) : ShotResult.MISS;
    }

    private boolean toHit(Dice dice) {
        int needed = Math.max(1, Tolerance.ceil(distance));
        return dice.roll(Roll.die(100, "to hit").by(firer.seat(), firer.name()).atLeast(needed));
    }

    private ShotResult effect(Dice dice) {
        Roll<Integer> effect = Roll.die(table.sides(), "effect of the hit").by(firer.seat(), firer.name());
        return dice.roll(effect.map(face -> table.effect(cover, face)));
    }

    @Override
    public String toString() {
        return "a shot at " + Numbers.rounded(distance) + " cm, "
                + (cover == Cover.OPEN ? "in the open" : "into " + Phrases.plain(cover) + " cover");
    }
}
