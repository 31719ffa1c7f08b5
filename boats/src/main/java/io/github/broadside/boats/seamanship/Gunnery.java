package io.github.broadside.boats.seamanship;

import io.github.broadside.boats.BoatsParts;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** A shot from a boat's light cannon. Its result is the strength points that the target loses: 0 for a miss. */
public final class Gunnery extends Venture<Gunnery> implements Resolver<Integer> {
    private static final double TOO_SHORT_INCHES = 4;
    private static final double BALL_RADIUS = 1e-6;

    private final int hitsOn;
    private final int damageDie;

    private Gunnery(int hitsOn, int damageDie, Scene<BoatsRules, BoatsState> scene) {
        super(scene);
        this.hitsOn = hitsOn;
        this.damageDie = damageDie;
    }

    /** A shot that hits on 4 or more, and takes D6 strength points. */
    public static Gunnery shot() {
        return new Gunnery(4, 6, Scene.of(BoatsRules.standard()));
    }

    /** With another score to hit. */
    public Gunnery hittingOn(int score) {
        return new Gunnery(score, damageDie, scene);
    }

    /** With a damage die of another number of sides. */
    public Gunnery damageDie(int sides) {
        return new Gunnery(hitsOn, sides, scene);
    }

    /** Says which seat throws, and for which boat. */
    public Gunnery by(int thrower, String boat) {
        return with(scene.by(thrower, boat));
    }

    @Override
    Gunnery with(Scene<BoatsRules, BoatsState> other) {
        return new Gunnery(hitsOn, damageDie, other);
    }

    /** Says which boat is fired at. */
    public Gunnery at(String boat) {
        return with(scene.at(boat));
    }

    @Override
    Gunnery following(Scene<BoatsRules, BoatsState> other) {
        return new Gunnery(other.rules().gunHitsOn(), other.rules().gunDamageDie(), other);
    }

    /** The name of the boat that is fired at; empty if none. */
    public String whom() {
        return scene.whom();
    }

    /** The boat that is fired at, if the shot is in a race. */
    public Option<BoatsState.BoatPiece> target() {
        return boat(whom());
    }

    @Override
    public Integer roll(Dice dice) {
        boolean hit = BoatsParts.TO_HIT.resolve(scene.rules(), this, dice, Gunnery::toHit);
        return hit ? BoatsParts.DAMAGE.resolve(scene.rules(), this, dice, Gunnery::damage) : 0;
    }

    private boolean toHit(Dice dice) {
        return dice.roll(Roll.d6("to hit").by(seat(), who()).atLeast(hitsOn));
    }

    private int damage(Dice dice) {
        return Math.max(0, dice.roll(Roll.die(damageDie, "damage").by(seat(), who())));
    }

    /** Why a boat cannot fire, if it cannot: it must be unsunk and over 4 inches long, and have a light cannon. */
    public static Option<BoatRefusal> check(Boat boat) {
        if (boat.isSunk()) {
            return Option.some(new BoatRefusal.Sunk());
        }
        if (boat.cargo().lightCannon() == 0) {
            return Option.some(new BoatRefusal.NoLightCannon(boat.cargo()));
        }
        double length = boat.length().in(Unit.INCHES);
        if (Tolerance.atMost(length, TOO_SHORT_INCHES)) {
            return Option.some(new BoatRefusal.TooShortToFire(length, TOO_SHORT_INCHES));
        }
        return Option.none();
    }

    /** How many gunners a shot takes: one can fire every other turn, and two every turn. They do not row. */
    public static int gunners(boolean firedLastTurn) {
        return firedLastTurn ? 2 : 1;
    }

    /** How many inches a ball flies along the keel from one end before it meets a shape; none if not within range. */
    public static Option<Double> flight(Hull boat, End gun, double rangeInches, Shape shape) {
        Point muzzle = gun.of(boat);
        double flight = Shape.circle(muzzle, BALL_RADIUS).room(gun.outward(boat), rangeInches, shape);
        return flight < rangeInches ? Option.some(flight) : Option.none();
    }
}
