package io.github.broadside.skirmish.combat;

import io.github.broadside.core.Game;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;

/** One shot with a small arm at one figure. Its result is the wound, and {@link Wound#NONE} is a miss. */
public final class Shot implements Resolver<Wound> {
    /** Past this many inches a blunderbuss cannot kill outright. */
    private static final double BLUNDERBUSS_KILLS_WITHIN = 6;

    private record Cast(int seat, String firer, String target) {}

    private final Gun gun;
    private final double distance;
    private final List<Handicap> handicaps;
    private final ToHit rule;
    private final Cast cast;

    private Shot(Gun gun, double distance, List<Handicap> handicaps, ToHit rule, Cast cast) {
        this.gun = gun;
        this.distance = distance;
        this.handicaps = handicaps;
        this.rule = rule;
        this.cast = cast;
    }

    /** A shot at a distance between bases, which must be within the gun's range. */
    public static Shot of(Gun gun, Length distance) {
        return new Shot(gun, 0, List.empty(), ToHit.AS_WRITTEN, new Cast(Game.NOBODY, "", "")).at(distance);
    }

    /** This shot at another distance. */
    public Shot at(Length gap) {
        double inches = gap.in(Unit.INCHES);
        if (!Tolerance.atMost(inches, gun.range())) {
            throw new IllegalArgumentException("A " + Kinds.of(gun) + " reaches " + gun.range() + " in, not " + gap);
        }
        return new Shot(gun, inches, handicaps, rule, cast);
    }

    /** This shot with a handicap. Each counts once. */
    public Shot with(Handicap handicap) {
        return handicaps.contains(handicap) ? this : new Shot(gun, distance, handicaps.append(handicap), rule, cast);
    }

    /** This shot with a handicap, if a condition holds. */
    public Shot withIf(boolean condition, Handicap handicap) {
        return condition ? with(handicap) : this;
    }

    /** This shot under a to-hit rule. */
    public Shot under(ToHit toHit) {
        return new Shot(gun, distance, handicaps, toHit, cast);
    }

    /** Says who throws the dice and at whom, for the record of the rolls. */
    public Shot by(int seat, String firer, String target) {
        return new Shot(gun, distance, handicaps, rule, new Cast(seat, firer, target));
    }

    @Override
    public Wound roll(Dice dice) {
        return dice.roll(toHit()) ? dice.roll(effect()) : Wound.NONE;
    }

    /** The roll to hit, with its die, modifiers and target. */
    public Roll<Boolean> toHit() {
        double range = Math.max(1, distance);
        int eachHandicap = rule == ToHit.AS_WRITTEN ? 1 : -1;
        Roll<Integer> die = Roll.die(gun.range(), "to hit").by(cast.seat, cast.firer);
        for (Handicap handicap : handicaps) {
            die = die.plus(eachHandicap, handicap.reason());
        }
        return rule == ToHit.AS_WRITTEN ? die.atMost(Tolerance.floor(range)) : die.atLeast(Tolerance.ceil(range));
    }

    /** The roll for what a hit does. */
    public Roll<Wound> effect() {
        boolean spent = gun == Gun.BLUNDERBUSS && !Tolerance.atMost(distance, BLUNDERBUSS_KILLS_WITHIN);
        return Roll.d6("wound").by(cast.seat, cast.target).map(face -> switch (face) {
            case 1, 2 -> spent ? Wound.NONE : Wound.DEAD;
            case 3, 4 -> Wound.RED;
            default -> Wound.YELLOW;
        });
    }
}
