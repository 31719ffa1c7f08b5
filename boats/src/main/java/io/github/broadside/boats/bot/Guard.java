package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.bot.Task.Duty;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a boat that lies in the ship's way. One of her own takes on the spare cannon and shoots, from the lines if it
 * can, so that it is ready to pull as soon as the way is clear.
 */
record Guard(BoatsPosition race, Craft craft, Craft blocker, Weights habits) {
    /** A boat within so many inches of a point just ahead of her is in her way, or soon will be. */
    private static final double UNDER_HER_BOW = 5;

    private static final double JUST_AHEAD = 2;
    private static final double TOUCHING = 0.5;
    private static final double STRENGTH_AN_INCH = 3;

    /** Makes a boat of the side to play its guard, if it needs one and has one. */
    static @Nullable Guard mount(BoatsPosition race, Duties duties, Weights habits) {
        Craft blocker = duties.shortfall() > 0 || race.toGo(race.side()) <= 0 ? null : blocker(race);
        if (blocker == null) {
            return null;
        }
        Task best = null;
        for (Task task : duties.tasks()) {
            Craft craft = task.craft;
            var guns = new Gunlaying(race, craft, habits);
            boolean free = craft.isTied()
                    || (craft.isUpright() && craft.cargo().goods() == 0 && isFoul(race, blocker, habits));
            boolean better = Gunlaying.isArmed(craft)
                    ? best == null || !Gunlaying.isArmed(best.craft)
                    : best == null
                            && craft.isTied()
                            && guns.couldArm(craft.boat().figures());
            if (task.duty != Duty.RESCUE && craft.boat().isCrewed() && free && better && guns.canHarm(blocker)) {
                best = task;
            }
        }
        if (best == null) {
            return null;
        }
        best.duty = Duty.GUARD;
        return new Guard(race, best.craft, blocker, habits);
    }

    /** Of the rival's boats that are under the ship's bow, the weakest and the nearest. */
    private static @Nullable Craft blocker(BoatsPosition race) {
        Hull ship = race.side().hull();
        Point ahead = ship.centre().moved(Fairway.lying(race, race.seat()), ship.reach() + JUST_AHEAD);
        Craft best = null;
        double least = Double.MAX_VALUE;
        for (int i = 0; i < race.boats().size(); i++) {
            Craft other = race.boats().get(i);
            if (other.seat() == race.seat() || !other.isOnTable()) {
                continue;
            }
            double gap = other.hull().gapTo(ahead);
            if ((gap < UNDER_HER_BOW || isBeside(race, other))
                    && other.boat().strength() + STRENGTH_AN_INCH * gap < least) {
                best = other;
                least = other.boat().strength() + STRENGTH_AN_INCH * gap;
            }
        }
        return best;
    }

    private static boolean isFoul(BoatsPosition race, Craft blocker, Weights habits) {
        var fairway = new Fairway(race, race.seat(), habits);
        Point ship = race.side().hull().centre();
        Angle lying = Fairway.lying(race, race.seat());
        return isBeside(race, blocker)
                || fairway.inches(ship, lying, List.of(blocker.hull())) > fairway.inches(ship, lying, List.of());
    }

    /** A boat that is this near stops a swing, or a tug. */
    private static boolean isBeside(BoatsPosition race, Craft other) {
        Hull hull = other.hull();
        boolean couldTouchATug =
                race.side().hull().isWithin(Towing.LINE + race.side().hull().length(), hull);
        return !other.isTied()
                && couldTouchATug
                && (race.side().hull().isWithin(Towing.LINE, hull)
                        || race.boats()
                                .exists(tug -> tug.seat() == race.seat()
                                        && tug.isTied()
                                        && tug.hull().isWithin(TOUCHING, hull)));
    }

    /** Whether the blocker is in the ship's way as they lie now. */
    boolean isNeeded() {
        return isFoul(race, blocker, habits);
    }

    /** Whether it has begun its turn's shooting, so that the ship has been found to be held. */
    boolean isEngaged() {
        return craft.gun().firedThisTurn() && craft.freeHands() < craft.boat().figures();
    }

    /** Brings the gun to bear. If the ship is held, it will cross to her other side for a shot, or leave the lines. */
    @Nullable
    BoatsAction lay(boolean held, Dice dice) {
        var guns = new Gunlaying(race, craft, habits);
        if (!craft.canRow() || !Gunlaying.isArmed(craft) || craft.gun().firedThisTurn() || guns.bearsOn(blocker)) {
            return null;
        }
        boolean foul = held && isNeeded();
        BoatsAction row =
                aim(foul).map(goal -> Helm.steer(race, craft, goal, dice)).getOrNull();
        boolean mayLeave = foul && craft.isTied() && craft.cargo().goods() == 0;
        return row == null && mayLeave ? new BoatsAction.CastOff(craft.name()) : row;
    }

    /** Where to shoot from, if there is anywhere. */
    Option<Goal> aim(boolean eitherSide) {
        return craft.isTied()
                ? Option.narrow(Aim.fromTheLines(race, craft, blocker, eitherSide))
                : Option.some(new Gunlaying(race, craft, habits).hunt(blocker));
    }

    /** Takes on the spare cannon, and fires. */
    @Nullable
    BoatsAction fire() {
        var guns = new Gunlaying(race, craft, habits);
        BoatsAction arming = guns.arm(craft.boat().figures());
        return arming != null || craft.freeHands() == 0 ? arming : guns.shotAt(blocker);
    }
}
