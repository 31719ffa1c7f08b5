package io.github.broadside.boats.bot;

import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import java.util.ArrayList;
import java.util.List;

/** Athwart the bow of the rival's ship, or wherever else she must spend most on going round. */
final class Blockade implements Goal {
    private static final double ON_STATION = 1;
    private static final double SQUARE = 20;
    private static final double MA_AN_INCH = 2;
    /** More inches than a boat can cost her. */
    private static final double MOST = 15;

    private final Fairway fairway;
    private final Point ship;
    private final Angle lying;
    private final Point station;
    private final boolean imminent;
    private final double offStation;
    /** The side's other boats, and last the place that is being weighed. */
    private final List<Hull> boats = new ArrayList<>();

    private final double unhindered;
    private double delay;

    /** Every inch counts if it is imminent that she moves. */
    Blockade(BoatsPosition race, Craft craft, boolean imminent, Weights habits) {
        Hull rival = race.rival().hull();
        this.fairway = new Fairway(race, 1 - race.seat(), habits);
        this.ship = rival.centre();
        this.lying = Fairway.lying(race, 1 - race.seat());
        this.station = station(race, craft, habits);
        this.imminent = imminent;
        this.offStation = habits.of(BoatsHabit.OFF_STATION);
        for (Craft other : race.boats()) {
            if (other.seat() == race.seat() && other.id() != craft.id() && other.isOnTable() && !other.isTied()) {
                boats.add(other.hull());
            }
        }
        this.unhindered = imminent ? fairway.inches(ship, lying, boats) : 0;
        boats.add(rival);
    }

    static Point station(BoatsPosition race, Craft craft, Weights habits) {
        Hull rival = race.rival().hull();
        double beam = craft.boat().hull(rival.centre(), rival.heading()).beam();
        double gap = Math.max(Helm.STAND_OFF, habits.of(BoatsHabit.BLOCKING_GAP));
        Point station = rival.centre().moved(Fairway.lying(race, 1 - race.seat()), rival.reach() + beam / 2 + gap);
        return race.table().clamp(station, beam);
    }

    /** Whether a boat is squarely across her bow already. */
    static boolean isAthwart(BoatsPosition race, Craft craft, Weights habits) {
        double turn = Math.abs(race.rival().hull().heading().turnTo(craft.heading()));
        return craft.centre().distanceTo(station(race, craft, habits)) < ON_STATION && Math.abs(turn - 90) < SQUARE;
    }

    @Override
    public Point mark() {
        return station;
    }

    @Override
    public boolean isFine() {
        return imminent;
    }

    @Override
    public boolean isReached(Hull hull) {
        return imminent ? delay(hull) > 0 : hull.centre().distanceTo(station) < ON_STATION;
    }

    @Override
    public Angle lie(Hull hull) {
        return lying.turned(lying.turnTo(hull.heading()) > 0 ? 90 : -90);
    }

    @Override
    public double drawback(Hull hull) {
        double skew = Math.abs(hull.heading().turnTo(lie(hull))) / 90;
        return MA_AN_INCH
                * ((imminent ? MOST - delay(hull) : skew)
                        + offStation * hull.centre().distanceTo(station));
    }

    @Override
    public int handsWanted() {
        return 0;
    }

    /** The inches that a boat at a place costs her. The last answer is kept, since each place is asked about in turn. */
    private double delay(Hull hull) {
        if (!hull.equals(boats.set(boats.size() - 1, hull))) {
            delay = Math.min(MOST, fairway.inches(ship, lying, boats) - unhindered);
        }
        return delay;
    }
}
