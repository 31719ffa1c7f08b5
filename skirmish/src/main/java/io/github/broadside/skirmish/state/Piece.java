package io.github.broadside.skirmish.state;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A figure. Its id is its place in the position's list. */
public record Piece(
        int id,
        Pirate pirate,
        Point at,
        Place place,
        Loyalty loyalty,
        Orders orders,
        Condition condition,
        Activity activity)
        implements Figure {

    /** Half the width of a base. */
    public static final double RADIUS = BASE / 2;

    /** What is known of him, and the seat that he openly belongs to, if any. */
    public record Loyalty(Standing standing, int seat) {
        public static final Loyalty UNKNOWN = new Loyalty(Standing.UNKNOWN, Game.NOBODY);
        public static final Loyalty NON_ALIGNED = new Loyalty(Standing.NON_ALIGNED, Game.NOBODY);
        public static final Loyalty CANNIBAL = new Loyalty(Standing.CANNIBAL, Game.NOBODY);
    }

    /** His duty, and the seat that moves him while it lasts, if it names one. */
    public record Orders(Duty duty, int mover) {
        public static final Orders NONE = new Orders(Duty.NONE, Game.NOBODY);
    }

    /** His wound, gun, drink and nerve. A drinker's state changes in the round {@code drunkUntil}. */
    public record Condition(Wound wound, boolean loaded, Drink drink, int drunkUntil, boolean spooked) {}

    /** The rounds in which he last had his move and last acted, where his last move began, and the round of a shot that left him free to fight. */
    public record Activity(
            int rolledIn,
            int actedIn,
            boolean moved,
            @Nullable Point cameFrom,
            @Nullable Integer shotIn) {}

    /** A fresh figure ashore, with no orders. */
    public static Piece of(int id, Pirate pirate, Point at, Loyalty loyalty) {
        var fresh = new Condition(Wound.NONE, pirate.gun().isDefined(), Drink.SOBER, 0, false);
        return new Piece(
                id, pirate, at, Place.ASHORE, loyalty, Orders.NONE, fresh, new Activity(0, 0, false, null, null));
    }

    @Override
    public Wound wound() {
        return condition.wound;
    }

    @Override
    public boolean isAlive() {
        return condition.wound != Wound.DEAD;
    }

    @Override
    public Standing standing() {
        return loyalty.standing;
    }

    @Override
    public Option<Integer> owner() {
        return isRevealed() ? Option.some(loyalty.seat) : Option.none();
    }

    @Override
    public Duty duty() {
        return orders.duty;
    }

    @Override
    public boolean loaded() {
        return condition.loaded;
    }

    @Override
    public Drink drink() {
        return condition.drink;
    }

    @Override
    public boolean moved() {
        return activity.moved;
    }

    @Override
    public boolean spooked() {
        return condition.spooked;
    }

    /** The seat that he openly belongs to, or nobody. */
    public int seat() {
        return loyalty.seat;
    }

    public boolean isRevealed() {
        return loyalty.seat != Game.NOBODY;
    }

    public boolean isLeader() {
        return loyalty.standing == Standing.LEADER;
    }

    public boolean isCannibal() {
        return loyalty.standing == Standing.CANNIBAL;
    }

    /** Alive, and able to shoot, fight and work. Rum only keeps him where he is. */
    public boolean isFit() {
        return isSober() || (isAlive() && condition.drink == Drink.RUM);
    }

    /** Alive, and able to move. */
    public boolean isSober() {
        return isAlive() && condition.drink == Drink.SOBER;
    }

    public boolean isWounded() {
        return condition.wound != Wound.NONE;
    }

    /** Whether his orders, and not his mover, decide where he goes. */
    public boolean isBound() {
        return !isAtLiberty() && duty() != Duty.SHIP_GUARD;
    }

    /** Whether he has no orders, or only follows an Important Pirate. */
    public boolean isAtLiberty() {
        return duty().isFree() || duty() == Duty.FOLLOWER;
    }

    public Circle base() {
        return new Circle(at, RADIUS);
    }

    /** Whether the gap to another base is at most a distance. */
    public boolean isWithin(double gap, Piece other) {
        double apart = gap + BASE + Tolerance.EPSILON;
        return at.squaredDistanceTo(other.at) <= apart * apart;
    }

    /** Put somewhere, which does not count as a move. */
    public Piece placed(Point there, Place on) {
        return new Piece(id, pirate, there, on, loyalty, orders, condition, activity);
    }

    public Piece movedTo(Point there, Place on) {
        var moving = new Activity(activity.rolledIn, activity.actedIn, true, at, activity.shotIn);
        return new Piece(id, pirate, there, on, loyalty, orders, condition, moving);
    }

    /** With his move for a round used up. */
    public Piece rolled(int round) {
        return with(new Activity(round, activity.actedIn, activity.moved, activity.cameFrom, activity.shotIn));
    }

    /** With his shot, attack or work for a round used up. */
    public Piece acted(int round) {
        return with(new Activity(activity.rolledIn, round, activity.moved, activity.cameFrom, null));
    }

    /** With his shot for a round used up, but not his attack. */
    public Piece shot(int round) {
        return with(new Activity(activity.rolledIn, round, activity.moved, activity.cameFrom, round));
    }

    /** With both his move and his action for a round used up. */
    public Piece spent(int round) {
        return rolled(round).acted(round);
    }

    /** At the start of a new turn of his, in which he has not yet moved. */
    public Piece rested() {
        return with(new Activity(activity.rolledIn, activity.actedIn, false, activity.cameFrom, activity.shotIn));
    }

    public Piece with(Loyalty other) {
        return new Piece(id, pirate, at, place, other, orders, condition, activity);
    }

    public Piece ordered(Duty duty, int mover) {
        return new Piece(id, pirate, at, place, loyalty, new Orders(duty, mover), condition, activity);
    }

    /** Free of orders. One of the Treasure Party, who is free already, stays in it, and only death lifts the Black Spot. */
    public Piece freed() {
        return duty().isFree() || isCannibal() || duty() == Duty.ASSASSIN ? this : ordered(Duty.NONE, Game.NOBODY);
    }

    public Piece with(Wound wound) {
        return with(new Condition(wound, loaded(), drink(), condition.drunkUntil, spooked()));
    }

    public Piece withLoaded(boolean loaded) {
        return with(new Condition(wound(), loaded, drink(), condition.drunkUntil, spooked()));
    }

    public Piece with(Drink drink, int until) {
        return with(new Condition(wound(), loaded(), drink, until, spooked()));
    }

    public Piece withSpooked(boolean spooked) {
        return with(new Condition(wound(), loaded(), drink(), condition.drunkUntil, spooked));
    }

    private Piece with(Condition other) {
        return new Piece(id, pirate, at, place, loyalty, orders, other, activity);
    }

    private Piece with(Activity other) {
        return new Piece(id, pirate, at, place, loyalty, orders, condition, other);
    }
}
