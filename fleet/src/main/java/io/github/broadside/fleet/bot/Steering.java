package io.github.broadside.fleet.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.forms.Course;
import io.github.broadside.fleet.rules.sailing.Sailing;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Lookout;
import io.github.broadside.fleet.state.SeaRoom;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;

/** Picks one ship's move: the best trade of masts that it can reach, or else the best way toward the enemy. */
final class Steering {
    /** What a mast of its own is worth against one of the enemy's, when the enemy fires first. */
    private static final double CAUTION = 0.7;

    /** The same, when it fires first itself. */
    private static final double CAUTION_WITH_INITIATIVE = 0.2;

    /** In masts: an inch gained toward the mark, and a bow that points at it. */
    private static final double AN_INCH = 0.05;

    private static final double HEADING = 0.15;

    /** Lying idle must be worse than any way out of a corner. */
    private static final double IDLE = 0.4;

    /** Ending a move without room to turn is how ships get boxed in. */
    private static final double CRAMPED = 0.15;

    private final FleetPosition battle;
    private final Vessel ship;
    private final int move;
    private final int dice;
    private final int reach;
    private final boolean firesFirst;
    private final Point mark;
    private final List<Vessel> enemies = new ArrayList<>();

    Steering(FleetPosition battle, Vessel ship, Point mark) {
        this.battle = battle;
        this.ship = ship;
        this.move = Allowance.inches(ship, battle.rules());
        this.dice = Allowance.dice(ship, battle.rules());
        this.reach = battle.rules().range(ship);
        this.firesFirst = battle.initiative() == ship.side() || battle.rules().sequence() != FleetRules.Sequence.PHASED;
        this.mark = mark;
        for (Vessel other : battle.vessels().near(ship, move + FleetParts.RANGE.most(battle.rules(), Salvo.RANGE))) {
            if (other.side() != ship.side() && other.masts() > 0) {
                enemies.add(other);
            }
        }
    }

    /** The best of these courses, or to lie still if none is open. */
    Sail best(Array<Course> courses) {
        SeaRoom sea = SeaRoom.round(ship, battle);
        // Every course is first rated as on an empty sea. Only the promising ones are checked for room and for sight.
        double[] promise = promise(courses);
        Sail best = Fleet.ship(ship.name()).hold();
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (int course = greatest(promise); promise[course] > bestWorth; course = greatest(promise)) {
            promise[course] = Double.NEGATIVE_INFINITY;
            Sail sail = courses.get(course).plot(sea, move);
            if (sail != null) {
                Hull end = Sailing.end(ship.hull(), sail);
                double worth = worth(end, inSightFrom(end)) - (sea.canSwing(end) ? 0 : CRAMPED);
                if (worth > bestWorth) {
                    best = sail;
                    bestWorth = worth;
                }
            }
        }
        return best;
    }

    private double[] promise(Array<Course> courses) {
        int turns = Allowance.turns(ship, battle.rules());
        double[] promise = new double[courses.size()];
        for (int i = 0; i < promise.length; i++) {
            Course course = courses.get(i);
            promise[i] =
                    course.turns() > turns ? Double.NEGATIVE_INFINITY : worth(course.end(ship.hull(), move), enemies);
        }
        return promise;
    }

    private static int greatest(double[] values) {
        int greatest = 0;
        for (int i = 1; i < values.length; i++) {
            greatest = values[i] > values[greatest] ? i : greatest;
        }
        return greatest;
    }

    private List<Vessel> inSightFrom(Hull end) {
        if (enemies.isEmpty()) {
            return enemies;
        }
        Lookout lookout = Lookout.from(ship.at(end), battle);
        List<Vessel> seen = new ArrayList<>();
        for (Vessel enemy : enemies) {
            if (exchangesFire(end, enemy) && lookout.isInSight(enemy)) {
                seen.add(enemy);
            }
        }
        return seen;
    }

    private boolean exchangesFire(Hull end, Vessel enemy) {
        return end.isWithin(Math.max(reach, battle.rules().range(enemy)), enemy.hull());
    }

    /** What it is worth, in masts, to end here among these enemies. */
    private double worth(Hull end, List<Vessel> facing) {
        double dealt = 0;
        double taken = 0;
        for (Vessel enemy : facing) {
            if (exchangesFire(end, enemy)) {
                double range = end.gapTo(enemy.hull());
                Vessel there = ship.at(end);
                dealt = Math.max(dealt, AverageDamage.of(battle, there, dice, enemy, range, enemy.masts()));
                taken += AverageDamage.of(
                        battle, enemy, Allowance.dice(enemy, battle.rules()), there, range, ship.masts());
            }
        }
        taken = Math.min(taken, ship.masts());
        double trade = firesFirst
                ? dealt - CAUTION_WITH_INITIATIVE * taken
                : dealt * (1 - taken / ship.masts()) - CAUTION * taken;
        boolean idle = dealt == 0 && end.equals(ship.hull());
        return trade + progress(end) - (idle ? IDLE : 0);
    }

    private double progress(Hull end) {
        double toGo = end.centre().distanceTo(mark);
        double gainedByNextInch = toGo - end.centre().moved(end.heading(), 1).distanceTo(mark);
        return HEADING * gainedByNextInch - AN_INCH * toGo;
    }
}
