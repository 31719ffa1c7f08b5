package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.bot.Task.Duty;
import io.github.broadside.boats.rules.gunnery.Firing;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import java.util.ArrayList;
import java.util.List;

/** How one side stands, as the evaluation counts it. */
final class Standing {
    /** The most turns that a blocker is reckoned to cost. */
    private static final double LONGEST_HOLD_UP = 8;

    private static final double USUAL_HARM = harm(Gunnery.shot());

    private final double[] counts = new double[BoatsFeature.values().length];
    private final BoatsPosition race;
    private final int seat;
    private final Forecast forecast;
    private final Duties duties;
    private double home;
    private double heldUp;

    Standing(BoatsPosition race, int seat) {
        this.race = race;
        this.seat = seat;
        this.duties = new Duties(race, seat);
        this.forecast = Forecast.of(race, seat, duties);
        this.home = forecast.home();
        double needed = Math.max(1, race.loadsNeeded());
        add(BoatsFeature.SALVAGE, Math.min(1, race.sides().get(seat).hold().goods() / needed));
        add(BoatsFeature.COULD_FINISH, home < Forecast.NEVER ? 1 : 0);

        for (Task task : duties.tasks()) {
            Boat boat = task.craft.boat();
            add(BoatsFeature.GUNS, guns(task.craft) == 0 ? 0 : guns(task.craft) * deadliness(task.craft));
            add(BoatsFeature.TUGS_DAMAGED, task.tug ? (boat.fullStrength() - boat.strength()) / 10.0 : 0);
        }
    }

    /** The turns until it is home, if it is not hindered. */
    double home() {
        return home;
    }

    /** The same, if it has to sink what is in its way. */
    double homeAtLast() {
        return home + heldUp;
    }

    double count(BoatsFeature feature) {
        return counts[feature.ordinal()];
    }

    /** Allows for the ship's heading, and for the rival's boats that are in her way or soon will be. */
    void meet(Standing rival) {
        if (home >= Forecast.NEVER) {
            return;
        }
        Side side = race.sides().get(seat);
        var fairway = new Fairway(race, seat, BoatsBot.HABITS);
        Angle lying = Fairway.lying(race, seat);
        double open = fairway.inches(side.hull().centre(), lying, List.of());
        home += Math.max(0, open - race.toGo(side)) / forecast.pace();
        List<Hull> hulls = new ArrayList<>();
        Craft blocker = null;
        double grip = 0;
        for (Task task : rival.duties.tasks()) {
            if (task.craft.isOnTable() && !task.craft.isTied()) {
                hulls.add(task.craft.hull());
            }
            double its = task.duty == Duty.SPARE ? grip(task.craft, lying) : 0;
            if (its > grip) {
                blocker = task.craft;
                grip = its;
            }
        }
        double round = (fairway.inches(side.hull().centre(), lying, hulls) - open) / forecast.pace();
        boolean imminent = forecast.ready() <= 1;
        rival.add(BoatsFeature.IN_THE_WAY, imminent ? round : 0);
        rival.add(BoatsFeature.IN_THE_WAY_NOW, imminent && race.seat() == seat ? round : 0);
        if (blocker != null) {
            heldUp = grip * turnsToSink(blocker);
        }
    }

    /** From 0 to 1, how surely a boat will be under the bow by the time that the ship moves. */
    private double grip(Craft craft, Angle lying) {
        Hull ship = race.sides().get(seat).hull();
        Point station = ship.centre().moved(lying, ship.reach() + 1);

        if (!craft.isUpright() || !craft.boat().isCrewed()) {
            return 0;
        }
        double inches = craft.centre().distanceTo(station);
        boolean passed = Bearings.ahead(station, lying, craft.centre()) < -ship.beam() / 2;
        double spare = forecast.ready()
                - new Passages(race, 1 - seat).spent()
                - inches / Passages.pace(craft.boat().figures());
        return Math.max(0, Math.min(1, spare + (passed ? 0.5 : 1.1)));
    }

    private double turnsToSink(Craft blocker) {
        int guns = 0;
        for (Task task : duties.tasks()) {
            Craft craft = task.craft;
            guns += guns(craft);
            boolean laid = guns(craft) > 0
                    && Firing.checkAim(race, craft, craft.hull(), craft.gun().end(), blocker) == null;
            add(BoatsFeature.GUNS_LAID, laid ? guns(craft) : 0);
        }
        BoatsRules rules = race.rules();
        double aShot = (7 - rules.gunHitsOn()) / 6.0 * (rules.gunDamageDie() + 1) / 2;
        double aTurn = aShot * (guns + race.sides().get(seat).hold().lightCannon());
        return Math.min(LONGEST_HOLD_UP, (blocker.boat().strength() + aShot) / Math.max(0.1, aTurn));
    }

    /** The harm that a boat's shot does, as a share of the usual, where a caller's own rule changes that. */
    private double deadliness(Craft craft) {
        return Firing.isChangedBy(race.rules()) ? harm(Firing.shot(race, craft, "")) / USUAL_HARM : 1;
    }

    private static double harm(Gunnery shot) {
        return shot.odds().mean(damage -> damage).toDouble();
    }

    private static int guns(Craft craft) {
        return craft.isUpright() && Gunlaying.isArmed(craft) ? craft.cargo().lightCannon() : 0;
    }

    private void add(BoatsFeature feature, double count) {
        counts[feature.ordinal()] += count;
    }
}
