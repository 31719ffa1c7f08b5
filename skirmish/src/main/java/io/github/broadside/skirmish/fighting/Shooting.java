package io.github.broadside.skirmish.fighting;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.skirmish.CombatEvent.Fired;
import io.github.broadside.skirmish.Feature;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.NoQuarrel;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfRange;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfSight;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Handicap;
import io.github.broadside.skirmish.combat.Shot;
import io.github.broadside.skirmish.combat.Spread;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.moving.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.turn.Checks;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Pistols, muskets and blunderbusses on the table. */
public final class Shooting {
    private Shooting() {}

    public static @Nullable Refusal check(Position state, int seat, Shoot shoot) {
        Refusal refusal = checkQuarrel(state, seat, shoot.firer(), shoot.target());
        return refusal != null
                ? refusal
                : checkLineOfFire(state, state.named(shoot.firer()), state.named(shoot.target()));
    }

    /** What any shot needs: a firer who is ready, has his hands free, and may attack this target. */
    static @Nullable Refusal checkQuarrel(Position state, int seat, String firerName, String targetName) {
        Refusal refusal = Checks.ready(state, seat, firerName);
        if (refusal == null) {
            refusal = Checks.alive(state, targetName);
        }
        if (refusal != null) {
            return refusal;
        }
        Piece firer = state.named(firerName);
        Piece target = state.named(targetName);
        if (!Quarrels.mayAttack(state, firer, target)) {
            return new NoQuarrel(firer.name(), target.name());
        }
        if (state.carriesChest(firer)) {
            return Checks.hinder(firer, Hindrance.CARRYING);
        }
        boolean engaged = state.any(other -> firer.isWithin(0, other) && Sides.areEnemies(state, firer, other));
        return engaged ? Checks.hinder(firer, Hindrance.ENGAGED) : null;
    }

    static @Nullable Refusal checkLineOfFire(Position state, Piece firer, Piece target) {
        if (!firer.loaded()) {
            return Checks.hinder(firer, Hindrance.UNLOADED);
        }
        int range = firer.pirate().gun().get().range();
        if (!firer.isWithin(range, target)) {
            return new OutOfRange(target.name(), firer.gapTo(target), range);
        }
        return canSee(state, firer.at(), target) ? null : new OutOfSight(firer.name(), target.name());
    }

    /** Sight runs to the target's centre. Jungle does not hide those who are in it, or blind them. */
    public static boolean canSee(Position state, Point eye, Piece target) {
        for (Feature feature : state.field().terrain()) {
            Shape shape = feature.shape();
            if (feature.terrain().hides() && shape.crosses(eye, target.at())) {
                boolean inside = shape.touches(target.base()) || shape.touches(new Circle(eye, Piece.RADIUS));
                if (feature.terrain() == Terrain.ROCK || !inside) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The resolver for one figure's shot at another, with the modifiers that the table gives. */
    public static Shot shot(Position state, int seat, Piece firer, Piece target) {
        Gun gun = firer.pirate().gun().get();
        boolean behindBulwarks = target.place() == Place.ABOARD && firer.place() != Place.ABOARD;
        return Shot.of(gun, inches(Math.min(gun.range(), firer.gapTo(target))))
                .withIf(target.moved(), Handicap.TARGET_MOVED)
                .withIf(firer.moved(), Handicap.FIRER_MOVED)
                .withIf(behindBulwarks || Footing.touches(state, target, Terrain::isCover), Handicap.COVER)
                .withIf(firer.isWounded(), Handicap.FIRER_WOUNDED)
                .under(state.rules().toHit())
                .by(seat, firer.name(), target.name());
    }

    /** All but the firer and the target whose bases a blunderbuss's cone touches, and whom terrain does not hide. */
    public static Vector<Piece> bystanders(Position state, Piece firer, Piece target) {
        if (!firer.pirate().gun().contains(Gun.BLUNDERBUSS)) {
            return Vector.empty();
        }
        Shape cone = cone(state, firer, target);
        return state.living(other -> other.id() != firer.id()
                && other.id() != target.id()
                && firer.isWithin(Gun.BLUNDERBUSS.range(), other)
                && cone.touches(other.base())
                && canSee(state, firer.at(), other));
    }

    private static Shape cone(Position state, Piece firer, Piece target) {
        Angle aim = firer.at().directionTo(target.at());
        return Shape.cone(
                firer.at().moved(aim, Piece.RADIUS),
                aim,
                Gun.BLUNDERBUSS.range(),
                state.rules().spreadWidth());
    }

    static void fire(Play play, int seat, Piece firer, Piece target) {
        Position state = play.state();
        Gun gun = firer.pirate().gun().get();
        Vector<Piece> caught = bystanders(state, firer, target);
        Option<Shape> cone = Option.when(gun == Gun.BLUNDERBUSS, () -> cone(state, firer, target));
        play.put(firer.withLoaded(false));
        play.tell(new Fired(firer.name(), gun, target.name(), firer.at(), target.at(), cone, caught.map(Piece::name)));

        Shot aimed = shot(state, seat, firer, target);
        Vector<Wound> wounds = gun == Gun.BLUNDERBUSS
                ? caught.foldLeft(Spread.of(aimed), (spread, other) -> spread.catching(shot(state, seat, firer, other)))
                        .under(state.rules().spread())
                        .roll(play.dice())
                : Vector.of(aimed.roll(play.dice()));
        Quarrels.begin(play, firer, target);
        Quarrels.endanger(play, Sides.of(firer), caught);
        Casualties.inflictAll(play, caught.prepend(target), wounds, Quarrels.creditFor(firer), target.at());
    }
}
