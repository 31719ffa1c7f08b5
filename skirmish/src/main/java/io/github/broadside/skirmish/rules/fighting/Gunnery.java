package io.github.broadside.skirmish.rules.fighting;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals.NoSuchPiece;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Charge;
import io.github.broadside.skirmish.CombatEvent.Balked;
import io.github.broadside.skirmish.CombatEvent.CannonFired;
import io.github.broadside.skirmish.CombatEvent.CannonServed;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction.Fire;
import io.github.broadside.skirmish.SkirmishAction.Load;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfRange;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfReach;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfSight;
import io.github.broadside.skirmish.SkirmishRefusal.Unusable;
import io.github.broadside.skirmish.combat.Ball;
import io.github.broadside.skirmish.combat.Grape;
import io.github.broadside.skirmish.combat.Reloading;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.casualties.Casualties;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Battery;
import io.github.broadside.skirmish.state.Chore.Firing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Firing and loading cannon. */
public final class Gunnery {
    /** A figure works a cannon from this near its muzzle, in inches. */
    private static final double CREW_REACH = 2;

    /** The sleeve is a stick with no width to speak of. */
    private static final double SLEEVE_WIDTH = 0.1;

    private Gunnery() {}

    private static void put(Play play, int number, Battery cannon) {
        play.set(play.state().withBatteries(play.state().batteries().update(number, cannon)));
    }

    public static boolean serves(Piece piece, Battery cannon) {
        double reach = CREW_REACH + Piece.RADIUS + Tolerance.EPSILON;
        return cannon.at().squaredDistanceTo(piece.at()) <= reach * reach && piece.place() != Place.IN_BOAT;
    }

    /** Those of a seat's figures at a cannon who have yet to act. */
    public static Vector<Piece> crewOf(SkirmishPosition state, int seat, Battery cannon) {
        return crewAmong(
                state,
                state.living(Trait.FIT, piece -> Sides.moverOf(state, piece) == seat)
                        .asJava(),
                cannon);
    }

    /** The same, of some fit figures. */
    public static Vector<Piece> crewAmong(SkirmishPosition state, List<Piece> hands, Battery cannon) {
        var crew = new ArrayList<Piece>();
        for (Piece piece : hands) {
            if (serves(piece, cannon) && !state.hasActed(piece)) {
                crew.add(piece);
            }
        }
        return crew.isEmpty() ? Vector.empty() : Vector.ofAll(crew);
    }

    private static double distance(Battery cannon, Piece piece) {
        return Math.max(0, cannon.at().distanceTo(piece.at()) - Piece.RADIUS);
    }

    /** Whether a target is in a cannon's arc and sight, and in range of what it is loaded with. */
    public static boolean bearsOn(SkirmishPosition state, Battery cannon, Piece target) {
        return isInRange(cannon, target)
                && cannon.facing()
                        .isWithin(state.rules().cannonArc() / 2.0, cannon.at().directionTo(target.at()))
                && Shooting.canSee(state, cannon.at(), target);
    }

    private static boolean isInRange(Battery cannon, Piece target) {
        return cannon.charge() != Charge.GRAPE || Tolerance.atMost(distance(cannon, target), Grape.RANGE);
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Fire fire) {
        int number = state.cannonNamed(fire.cannon());
        Refusal refusal = checkIdle(state, number, fire.cannon());
        if (refusal == null) {
            refusal = Shooting.checkQuarrel(state, seat, fire.gunner(), fire.target());
        }
        return refusal != null
                ? refusal
                : checkLineOfFire(state, number, state.named(fire.gunner()), state.named(fire.target()));
    }

    private static @Nullable Refusal checkIdle(SkirmishPosition state, int number, String name) {
        if (number < 0) {
            return new NoSuchPiece(name);
        }
        Battery cannon = state.batteries().get(number);
        return cannon.usedIn() == state.round() ? new Unusable(cannon.name(), "it has been used this round") : null;
    }

    private static @Nullable Refusal checkLineOfFire(SkirmishPosition state, int number, Piece gunner, Piece target) {
        Battery cannon = state.batteries().get(number);
        if (cannon.charge() == Charge.EMPTY) {
            return new Unusable(cannon.name(), "it is not loaded");
        }
        if (!serves(gunner, cannon)) {
            return notAt(gunner, cannon);
        }
        if (!isInRange(cannon, target)) {
            return new OutOfRange(target.name(), distance(cannon, target), Grape.RANGE);
        }
        return bearsOn(state, cannon, target) ? null : new OutOfSight(cannon.name(), target.name());
    }

    private static Refusal notAt(Piece piece, Battery cannon) {
        return piece.place() == Place.IN_BOAT
                ? Checks.hinder(piece, Hindrance.APART)
                : new OutOfReach(piece.name(), cannon.name(), distance(cannon, piece), CREW_REACH);
    }

    /** The cannon is fired once the window has closed. */
    public static void declare(Play play, int seat, Fire fire) {
        SkirmishPosition state = play.state();
        int number = state.cannonNamed(fire.cannon());
        Battery cannon = state.batteries().get(number);
        put(play, number, cannon.used(state.round(), cannon.charge(), cannon.work()));
        Shooting.takeAim(play, seat, fire.gunner(), fire.target(), number);
    }

    /** With grape on top of ball, both resolve: the ball first. */
    public static void fire(Play play, Firing firing) {
        SkirmishPosition state = play.state();
        int seat = firing.seat();
        int number = firing.cannon();
        Piece gunner = state.piece(firing.firer());
        Piece target = state.piece(firing.target());
        if (!Shooting.goesAhead(state, firing) || checkLineOfFire(state, number, gunner, target) != null) {
            play.tell(new Balked(gunner.name()));
            return;
        }
        Battery cannon = state.batteries().get(number);
        Angle aim = cannon.at().directionTo(target.at());
        int credit = Quarrels.creditFor(gunner);
        put(play, number, cannon.used(state.round(), Charge.EMPTY, 0));
        Quarrels.beginWithShot(play, gunner, target);
        if (cannon.charge() != Charge.GRAPE) {
            Ball.Sleeve sleeve = Ball.at(inches(cannon.at().distanceTo(target.at())))
                    .in(state)
                    .by(seat, gunner.name())
                    .against(target.name())
                    .roll(play.dice());
            Point middle = cannon.at().moved(aim, (sleeve.from() + sleeve.to()) / 2);
            Shape template = Shape.hull(middle, aim, sleeve.to() - sleeve.from(), SLEEVE_WIDTH);
            play.tell(new CannonFired(cannon.name(), Charge.BALL, target.name(), cannon.at(), template));
            Vector<Piece> struck = under(play.state(), template, cannon, gunner);
            Quarrels.endanger(play, Sides.of(gunner), struck);
            Casualties.inflictAll(play, struck, struck.map(piece -> Wound.DEAD), credit, middle);
        }
        if (cannon.charge() != Charge.BALL) {
            Shape template = grapeCone(state, cannon, target);
            play.tell(new CannonFired(cannon.name(), Charge.GRAPE, target.name(), cannon.at(), template));
            Vector<Piece> struck = under(play.state(), template, cannon, gunner);
            Quarrels.endanger(play, Sides.of(gunner), struck);
            Vector<Wound> wounds = struck.map(piece -> Grape.against(seat, piece.name())
                    .in(play.state())
                    .by(gunner.name())
                    .roll(play.dice()));
            Casualties.inflictAll(play, struck, wounds, credit, target.at());
        }
    }

    /** The template of grape. */
    public static Shape grapeCone(SkirmishPosition state, Battery cannon, Piece target) {
        return Shape.cone(
                cannon.at(),
                cannon.at().directionTo(target.at()),
                Grape.RANGE,
                state.rules().grapeWidth());
    }

    /** Those whom a template touches. A crew behind the muzzle is safe. */
    private static Vector<Piece> under(SkirmishPosition state, Shape template, Battery cannon, Piece gunner) {
        return state.living(piece -> piece.id() != gunner.id()
                && template.touches(piece.base())
                && !(serves(piece, cannon)
                        && !cannon.facing().isWithin(90, cannon.at().directionTo(piece.at())))
                && Shooting.canSee(state, cannon.at(), piece));
    }

    public static @Nullable Refusal check(SkirmishPosition state, int seat, Load load) {
        int number = state.cannonNamed(load.cannon());
        Refusal refusal = checkIdle(state, number, load.cannon());
        if (refusal != null) {
            return refusal;
        }
        Battery cannon = state.batteries().get(number);
        boolean toppingUp = cannon.charge() == Charge.BALL && load.charge() == Charge.GRAPE;
        boolean fromEmpty =
                cannon.charge() == Charge.EMPTY && (load.charge() == Charge.BALL || load.charge() == Charge.GRAPE);
        if (!toppingUp && !fromEmpty) {
            return new Unusable(
                    cannon.name(), "only ball or grape goes into an empty cannon, and only grape on a ball");
        }
        int most = toppingUp ? 1 : Reloading.FULL_CREW;
        return Checks.each(state, load.crew(), 1, most, piece -> checkLoader(state, seat, cannon, piece.name()));
    }

    private static @Nullable Refusal checkLoader(SkirmishPosition state, int seat, Battery cannon, String name) {
        return Checks.ready(state, seat, name, piece -> {
            if (piece.isBound()) {
                return Checks.hinder(piece, Hindrance.UNDER_ORDERS);
            }
            if (state.hasRolled(piece)) {
                return Checks.hinder(piece, Hindrance.MOVED);
            }
            return serves(piece, cannon) ? null : notAt(piece, cannon);
        });
    }

    public static void load(Play play, Load load) {
        SkirmishPosition state = play.state();
        int number = state.cannonNamed(load.cannon());
        Battery cannon = state.batteries().get(number);
        Vector<Piece> crew = state.named(load.crew());
        int work = cannon.work() + Reloading.by(crew.size()).pointsPerMove();
        Battery served;
        if (cannon.charge() == Charge.BALL) {
            served = cannon.used(state.round(), Charge.BOTH, 0);
        } else if (work >= Reloading.WORK) {
            served = cannon.used(state.round(), load.charge(), 0);
        } else {
            served = cannon.used(state.round(), Charge.EMPTY, work);
        }
        put(play, number, served);
        play.change(crew, piece -> piece.spent(state.round()));
        play.tell(new CannonServed(cannon.name(), crew.map(Piece::name), served.charge(), served.work()));
    }
}
