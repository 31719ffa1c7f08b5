package io.github.broadside.skirmish.rules.fighting;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.skirmish.CombatEvent.Aimed;
import io.github.broadside.skirmish.CombatEvent.Balked;
import io.github.broadside.skirmish.CombatEvent.Fired;
import io.github.broadside.skirmish.CombatEvent.Reloaded;
import io.github.broadside.skirmish.Feature;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.NoQuarrel;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfRange;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfSight;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Handicap;
import io.github.broadside.skirmish.combat.Shot;
import io.github.broadside.skirmish.combat.Spread;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Firing;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Pistols, muskets and blunderbusses on the table. */
public final class Shooting {
    private Shooting() {}

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Shoot shoot) {
        Refusal refusal = checkQuarrel(state, seat, shoot.firer(), shoot.target());
        return refusal != null
                ? refusal
                : checkLineOfFire(state, state.named(shoot.firer()), state.named(shoot.target()));
    }

    /** Whether one figure could shoot at another now. */
    public static boolean hasShot(SkirmishPosition state, int seat, Piece firer, Piece target) {
        return isInRange(state, firer, target) && check(state, seat, new Shoot(target.name(), firer.name())) == null;
    }

    /** Whether a figure has a loaded gun that carries so far. */
    public static boolean isInRange(SkirmishPosition state, Piece firer, Piece target) {
        return firer.loaded() && firer.isWithin(state.rules().range(firer.pirate()), target);
    }

    /** What any shot needs: a firer who is ready, has his hands free, and may attack this target. */
    static @Nullable Refusal checkQuarrel(SkirmishPosition state, int seat, String firerName, String targetName) {
        return Checks.ready(
                state,
                seat,
                firerName,
                firer -> Checks.alive(state, targetName, target -> checkQuarrel(state, firer, target)));
    }

    /** The same, of a firer who is ready and a target who lives. */
    public static @Nullable Refusal checkQuarrel(SkirmishPosition state, Piece firer, Piece target) {
        if (!Quarrels.mayAttack(state, firer, target)) {
            return new NoQuarrel(firer.name(), target.name());
        }
        if (state.isBurdened(firer)) {
            return Checks.hinder(firer, Hindrance.CARRYING);
        }
        boolean engaged = state.any(other -> firer.isWithin(0, other) && Sides.areEnemies(state, firer, other));
        return engaged ? Checks.hinder(firer, Hindrance.ENGAGED) : null;
    }

    private static @Nullable Refusal checkLineOfFire(SkirmishPosition state, Piece firer, Piece target) {
        if (!firer.loaded()) {
            return Checks.hinder(firer, Hindrance.UNLOADED);
        }
        int range = state.rules().range(firer.pirate());
        if (!firer.isWithin(range, target)) {
            return new OutOfRange(target.name(), firer.gapTo(target), range);
        }
        return canSee(state, firer.at(), target) ? null : new OutOfSight(firer.name(), target.name());
    }

    /** The shot is rolled for once the window has closed. */
    public static void declare(Play play, int seat, Shoot shoot) {
        takeAim(play, seat, shoot.firer(), shoot.target(), Firing.SMALL_ARM);
    }

    /** Uses up the firer's shot, and gives the other seats their chance to stop him. */
    static void takeAim(Play play, int seat, String firerName, String targetName, int cannon) {
        SkirmishPosition state = play.state();
        Piece firer = state.named(firerName);
        Piece target = state.named(targetName);
        play.set(state.clock().in(Clock.Phase.SHOOT));
        boolean mayFightToo = state.rules().shootAndFight() == SkirmishRules.ShootAndFight.BOTH;
        play.put(mayFightToo ? firer.shot(state.round()) : firer.acted(state.round()));
        play.next(new Firing(seat, firer.id(), target.id(), cannon));
        if (state.isHunt()) {
            play.tell(new Aimed(firer.name(), target.name()));
            play.openWindow(Moment.BEFORE_SHOT);
        }
    }

    /** Whether the cards played since a shot was declared have left a firer and a target. */
    static boolean goesAhead(SkirmishPosition state, Firing firing) {
        Piece firer = state.piece(firing.firer());
        return firer.isFit() && state.piece(firing.target()).isAlive() && Sides.moverOf(state, firer) == firing.seat();
    }

    public static void fire(Play play, Firing firing) {
        SkirmishPosition state = play.state();
        int seat = firing.seat();
        Piece firer = state.piece(firing.firer());
        Piece target = state.piece(firing.target());
        if (!goesAhead(state, firing) || checkLineOfFire(state, firer, target) != null) {
            play.tell(new Balked(firer.name()));
            return;
        }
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
        Quarrels.beginWithShot(play, firer, target);
        Quarrels.endanger(play, Sides.of(firer), caught);
        Casualties.inflictAll(play, caught.prepend(target), wounds, Quarrels.creditFor(firer), target.at());
    }

    /** At the end of a seat's turn, those of its figures who stood still and did nothing reload. */
    public static void reload(Play play, int seat) {
        SkirmishPosition state = play.state();
        Vector<Piece> reloading = state.living(
                Trait.UNLOADED.and(Trait.FIT),
                piece -> !piece.moved() && !state.hasActed(piece) && Sides.moverOf(state, piece) == seat);
        play.change(reloading, piece -> piece.withLoaded(true).spent(state.round()));
        reloading.forEach(piece -> play.tell(new Reloaded(piece.name())));
    }

    /** The resolver for one figure's shot at another, with the modifiers that the table gives. */
    public static Shot shot(SkirmishPosition state, int seat, Piece firer, Piece target) {
        Gun gun = firer.pirate().gun().get();
        boolean behindBulwarks = target.place() == Place.ABOARD && firer.place() != Place.ABOARD;
        return Shot.of(gun, inches(0))
                .in(state)
                .by(seat, firer.name(), target.name())
                .at(inches(Math.min(state.rules().range(firer.pirate()), firer.gapTo(target))))
                .withIf(target.moved(), Handicap.TARGET_MOVED)
                .withIf(firer.moved(), Handicap.FIRER_MOVED)
                .withIf(behindBulwarks || Footing.touches(state, target, Terrain::isCover), Handicap.COVER)
                .withIf(firer.isWounded(), Handicap.FIRER_WOUNDED);
    }

    /** All but the firer and the target whose bases a blunderbuss's cone touches, and whom terrain does not hide. */
    public static Vector<Piece> bystanders(SkirmishPosition state, Piece firer, Piece target) {
        if (!firer.pirate().gun().contains(Gun.BLUNDERBUSS)) {
            return Vector.empty();
        }
        Shape cone = cone(state, firer, target);
        return state.living(other -> other.id() != firer.id()
                && other.id() != target.id()
                && firer.isWithin(state.rules().range(firer.pirate()), other)
                && cone.touches(other.base())
                && canSee(state, firer.at(), other));
    }

    /** A blunderbuss's spread pattern. */
    public static Shape cone(SkirmishPosition state, Piece firer, Piece target) {
        Angle aim = firer.at().directionTo(target.at());
        Point muzzle = firer.at().moved(aim, Piece.RADIUS);
        return Shape.cone(
                muzzle, aim, state.rules().range(firer.pirate()), state.rules().spreadWidth());
    }

    /** Sight runs to the target's centre. Jungle does not hide those who are in it, or blind them. */
    public static boolean canSee(SkirmishPosition state, Point eye, Piece target) {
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
}
