package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.bot.Task.Duty;
import io.github.broadside.boats.rules.figures.Vessel;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Lift;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The work between the ship and her boats: lines, the anchor, hands for the oars, and cargo. */
record DeckWork(BoatsPosition race, Duties duties) {
    /** Whether all the loads would go with the ship if she moved. Stevedores can work on the way. */
    static boolean isSalvageWithTheShip(BoatsPosition race) {
        int loads = race.side().hold().goods();
        for (int i = 0; i < race.boats().size(); i++) {
            Craft craft = race.boats().get(i);
            boolean withHer = craft.seat() == race.seat() && (craft.isTied() || craft.status() == Status.STOWED);
            loads += withHer ? craft.cargo().goods() : 0;
        }
        return loads >= race.loadsNeeded();
    }

    /** Makes a boat fast, putting a hand aboard first if there is nobody to take the line. */
    @Nullable
    BoatsAction makeFast(Craft craft) {
        return ifAllowed(
                race,
                race.side().crew() == 0
                        ? new BoatsAction.Disembark(craft.name(), 1)
                        : new BoatsAction.FixLines(craft.name(), Option.some(Fairway.towedEnd(race, race.seat()))));
    }

    /** The anchor stays down while there may be a boat to lower, until she is nearly ready to go. */
    @Nullable
    BoatsAction weighAnchor() {
        if (race.side().ship().way() != Way.ANCHORED || duties.shortfall() > 0) {
            return null;
        }
        boolean lowering = false;
        boolean tied = false;
        for (Task task : duties.tasks()) {
            lowering |= task.isStowed();
            tied |= task.craft.isTied();
        }
        boolean tugsOut = duties.tasks().stream().noneMatch(task -> task.tug && task.isStowed());
        boolean time = !lowering || (tugsOut && (tied || isSalvageWithTheShip(race)));
        return time ? ifAllowed(race, new BoatsAction.WeighAnchor()) : null;
    }

    /** Gives a boat alongside the rowers that it lacks, and takes from one the hands that are wanted elsewhere. */
    @Nullable
    BoatsAction shareHands() {
        for (Task task : duties.tasks()) {
            Craft craft = task.craft;
            if (task.duty != Duty.DERELICT && craft.isUpright() && race.isAlongside(craft)) {
                BoatsAction order = shareHands(task);
                if (order != null) {
                    return order;
                }
            }
        }
        return null;
    }

    private @Nullable BoatsAction shareHands(Task task) {
        Craft craft = task.craft;
        Boat boat = craft.boat();
        int keeper = needsAKeeper() ? 1 : 0;
        int kept = task.tug ? Towing.ROWERS : task.duty == Duty.RETURN ? 0 : boat.figures();
        if (race.side().crew() < keeper && craft.isTied()) {
            kept = Math.min(kept, boat.figures() - 1);
        } else if (duties.handsLacking() == 0) {
            kept = boat.figures();
        }
        int leaving = Math.min(boat.figures() - kept, craft.freeHands());
        if (leaving > 0) {
            return ifAllowed(race, new BoatsAction.Disembark(craft.name(), leaving));
        }
        int aboard = Math.min(new Vessel(race, null).leavers(), race.side().crew() - keeper);
        int owed = 0;
        for (Task other : duties.tasks()) {
            owed += other.tug && other != task
                    ? Math.max(0, Towing.ROWERS - other.craft.boat().figures())
                    : 0;
        }
        int least = task.tug ? Towing.ROWERS : 0;
        int wanted = Math.min(rowersFor(task), Math.max(least, boat.figures() + aboard - owed));
        int joining = Math.min(Math.min(wanted - boat.figures(), aboard), boat.roomForFigures());
        return joining > 0 ? ifAllowed(race, new BoatsAction.Embark(craft.name(), joining)) : null;
    }

    /** A tug needs no more rowers than the other has oars. */
    private int rowersFor(Task task) {
        int oars = task.craft.boat().oars();
        if (task.duty == Duty.FETCH || task.duty == Duty.RESCUE) {
            return oars;
        }
        for (Task other : duties.tasks()) {
            oars = other.tug ? Math.min(oars, other.craft.boat().oars()) : oars;
        }
        return task.tug ? Math.max(Towing.ROWERS, oars) : 0;
    }

    /** Whether a hand must stay aboard: for lines, the anchor or the sails, or to keep her from being taken. */
    private boolean needsAKeeper() {
        return race.side().ship().way() == Way.ANCHORED
                || race.canSail(race.side())
                || duties.tasks().stream().anyMatch(task -> (task.tug || task.isOnAnErrand()) && !task.craft.isTied());
    }

    /** Sets every idle hand to unloading, the ship's in the boat that has most left for them. */
    @Nullable
    BoatsAction unload() {
        int wanted = race.loadsNeeded() - race.side().hold().goods();
        Craft fullest = null;
        for (Task task : duties.tasks()) {
            Craft craft = task.craft;
            if (craft.cargo().goods() > 0
                    && race.handsAt(craft) > 0
                    && race.isAlongside(craft)
                    && (fullest == null || backlog(craft) > backlog(fullest))) {
                fullest = craft;
            }
        }
        if (fullest == null || wanted <= 0) {
            return null;
        }
        int each = race.rules().stevedoreLoads();
        Cargo goods = Cargo.loads(Math.min(Math.min(wanted, fullest.cargo().goods()), race.handsAt(fullest) * each));
        return ifAllowed(
                race,
                new BoatsAction.Unload(fullest.name(), goods, Lift.of(goods).stevedoresToFinish(each)));
    }

    private static int backlog(Craft craft) {
        return craft.cargo().goods() - craft.freeHands();
    }
}
