package io.github.broadside.skirmish.combat;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;
import io.vavr.collection.List;

/** One shot with a small arm at one figure. Its result is the wound, and {@link Wound#NONE} is a miss. */
public final class Shot extends Deed<Shot> implements Resolver<Wound> {
    /** Past this many inches a blunderbuss cannot kill outright. */
    private static final double BLUNDERBUSS_KILLS_WITHIN = 6;

    private final Gun gun;
    private final double distance;
    private final List<Handicap> handicaps;
    private final ToHit rule;

    private Shot(
            Gun gun, double distance, List<Handicap> handicaps, ToHit rule, Scene<SkirmishRules, SkirmishState> scene) {
        super(scene);
        this.gun = gun;
        this.distance = distance;
        this.handicaps = handicaps;
        this.rule = rule;
    }

    /** A shot at a distance between bases, which must be within the gun's range. */
    public static Shot of(Gun gun, Length distance) {
        return new Shot(gun, 0, List.empty(), ToHit.AS_WRITTEN, Scene.of(SkirmishRules.standard())).at(distance);
    }

    /** This shot at another distance. */
    public Shot at(Length gap) {
        double inches = gap.in(Unit.INCHES);
        if (!Tolerance.atMost(inches, range())) {
            throw new IllegalArgumentException("A " + Kinds.of(gun) + " reaches " + range() + " in, not " + gap);
        }
        return new Shot(gun, inches, handicaps, rule, scene);
    }

    /** This shot with a handicap. Each counts once. */
    public Shot with(Handicap handicap) {
        return handicaps.contains(handicap) ? this : new Shot(gun, distance, handicaps.append(handicap), rule, scene);
    }

    /** This shot with a handicap, if a condition holds. */
    public Shot withIf(boolean condition, Handicap handicap) {
        return condition ? with(handicap) : this;
    }

    /** This shot under a to-hit rule. */
    public Shot under(ToHit toHit) {
        return new Shot(gun, distance, handicaps, toHit, scene);
    }

    /** Says who throws the dice and at whom, for the record of the rolls. */
    public Shot by(int seat, String firer, String target) {
        return with(scene.by(seat, firer).at(target));
    }

    @Override
    Shot with(Scene<SkirmishRules, SkirmishState> other) {
        return new Shot(gun, distance, handicaps, rule, other);
    }

    @Override
    Shot following(Scene<SkirmishRules, SkirmishState> other) {
        return new Shot(gun, distance, handicaps, other.rules().toHit(), other);
    }

    /** What is fired. */
    public Gun gun() {
        return gun;
    }

    /** The distance between the bases. */
    public Length distance() {
        return Length.inches(distance);
    }

    /** Whether the shot has a handicap. */
    public boolean has(Handicap handicap) {
        return handicaps.contains(handicap);
    }

    private int range() {
        if (!SkirmishParts.RANGE.isChangedBy(scene.rules())) {
            return gun.range();
        }
        return scene.rules()
                .range(figure().fold(() -> Pirate.named(who()), Figure::pirate).with(gun));
    }

    @Override
    public Wound roll(Dice dice) {
        return hits(dice) ? wound(dice) : Wound.NONE;
    }

    boolean hits(Dice dice) {
        return SkirmishParts.TO_HIT.resolve(scene.rules(), this, dice, (shot, source) -> source.roll(shot.toHit()));
    }

    Wound wound(Dice dice) {
        return SkirmishParts.WOUND.resolve(scene.rules(), this, dice, (shot, source) -> source.roll(shot.effect()));
    }

    /** The roll to hit, with its die, modifiers and target, before a caller's own rule has changed it. */
    public Roll<Boolean> toHit() {
        double range = Math.max(1, distance);
        int eachHandicap = rule == ToHit.AS_WRITTEN ? 1 : -1;
        Roll<Integer> die = Roll.die(range(), "to hit").by(seat(), who());
        for (Handicap handicap : handicaps) {
            die = die.plus(eachHandicap, handicap.reason());
        }
        return rule == ToHit.AS_WRITTEN ? die.atMost(Tolerance.floor(range)) : die.atLeast(Tolerance.ceil(range));
    }

    /** The roll for what a hit does, before a caller's own rule has changed it. */
    public Roll<Wound> effect() {
        boolean spent = gun == Gun.BLUNDERBUSS && !Tolerance.atMost(distance, BLUNDERBUSS_KILLS_WITHIN);
        return Roll.d6("wound").by(seat(), whom()).map(total -> switch (Math.max(1, total)) {
            case 1, 2 -> spent ? Wound.NONE : Wound.DEAD;
            case 3, 4 -> Wound.RED;
            default -> Wound.YELLOW;
        });
    }
}
