package io.github.broadside.boats.seamanship;

import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.Conditions.Wind;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Tolerance;
import io.vavr.control.Either;

/**
 * One boat's move for one turn: what its allowance is, and what a course costs. Sailors count as rowers.
 *
 * <pre>{@code
 * Rowing rowing = Rowing.of(boat).rowers(4).in(conditions);
 * Length straightOn = rowing.allowance(NORTH).ahead(0);
 * Length afterTurning = rowing.reach(NORTH, WEST);
 * Either<BoatRefusal, Allowance> legal = rowing.along(NORTH, Course.START.port(90).ahead(inches(3)));
 * }</pre>
 */
public final class Rowing {
    /** The MA that each rower usually gives. */
    public static final int MA_PER_ROWER = 2;

    private record Rulings(double point, int gentleGain, int strongGain, int stroke) {}

    private static final Rulings STANDARD = new Rulings(45, 1, 2, MA_PER_ROWER);

    private final Boat boat;
    private final int rowers;
    private final Conditions conditions;
    private final boolean relaunched;
    private final boolean towing;
    private final Rulings rulings;

    private Rowing(Boat boat, int rowers, Conditions conditions, boolean relaunched, boolean towing, Rulings rulings) {
        this.boat = boat;
        this.rowers = rowers;
        this.conditions = conditions;
        this.relaunched = relaunched;
        this.towing = towing;
        this.rulings = rulings;
    }

    /** A boat in a calm, with everybody aboard rowing. */
    public static Rowing of(Boat boat) {
        return new Rowing(boat, boat.figures(), Conditions.CALM, false, false, STANDARD);
    }

    /** With so many dedicated rowers, who do nothing else this turn. */
    public Rowing rowers(int dedicated) {
        return new Rowing(boat, Counts.require(dedicated, "rowers"), conditions, relaunched, towing, rulings);
    }

    /** In this wind and current. */
    public Rowing in(Conditions weather) {
        return new Rowing(boat, rowers, weather, relaunched, towing, rulings);
    }

    /** Whether the boat starts the turn on the beach, which halves its allowance. */
    public Rowing relaunched(boolean fromTheBeach) {
        return new Rowing(boat, rowers, conditions, fromTheBeach, towing, rulings);
    }

    /** Whether it has another boat in tow, which halves its allowance. */
    public Rowing towing(boolean aBoat) {
        return new Rowing(boat, rowers, conditions, relaunched, aBoat, rulings);
    }

    /** With a point of turn of another size than 45 degrees. */
    public Rowing point(double degrees) {
        if (!(degrees >= 1 && degrees <= 180)) {
            throw new IllegalArgumentException("A point of turn is 1 to 180 degrees, not " + degrees);
        }
        var changed = new Rulings(degrees, rulings.gentleGain, rulings.strongGain, rulings.stroke);
        return new Rowing(boat, rowers, conditions, relaunched, towing, changed);
    }

    /** With other gains than 1 MA for going with a gentle current and 2 MA with a strong one. */
    public Rowing currentGains(int gentle, int strong) {
        var changed =
                new Rulings(rulings.point, Counts.require(gentle, "MA"), Counts.require(strong, "MA"), rulings.stroke);
        return new Rowing(boat, rowers, conditions, relaunched, towing, changed);
    }

    /** With each rower giving so many MA. */
    public Rowing stroke(int ma) {
        if (ma < 1) {
            throw new IllegalArgumentException("A rower gives at least 1 MA, not " + ma);
        }
        if (ma == rulings.stroke) {
            return this;
        }
        var changed = new Rulings(rulings.point, rulings.gentleGain, rulings.strongGain, ma);
        return new Rowing(boat, rowers, conditions, relaunched, towing, changed);
    }

    /** The allowance for travelling in one direction. It is 0 for a boat that cannot be rowed. */
    public Allowance allowance(Angle travel) {
        return allowance(
                conditions.isIntoWind(travel), conditions.isIntoCurrent(travel), conditions.isWithCurrent(travel));
    }

    /** The allowance for a course. Wind and current are charged once if any leg meets them. */
    public Allowance allowance(Angle heading, Course course) {
        boolean intoWind = false;
        boolean intoCurrent = false;
        int runs = 0;
        int runsWithCurrent = 0;
        double facing = heading.degrees();
        for (Course.Leg leg : course.legs()) {
            if (leg instanceof Course.Turn turn) {
                facing += turn.degrees();
            } else if (leg instanceof Course.Run run && run.inches() != 0) {
                double travel = run.inches() > 0 ? facing : facing + 180;
                intoWind |= conditions.isIntoWind(travel);
                intoCurrent |= conditions.isIntoCurrent(travel);
                runsWithCurrent += conditions.isWithCurrent(travel) ? 1 : 0;
                runs++;
            }
        }
        return allowance(intoWind, intoCurrent, runs > 0 && runsWithCurrent == runs);
    }

    private Allowance allowance(boolean intoWind, boolean intoCurrent, boolean withCurrent) {
        int atTheOars = Math.min(rowers, Math.min(boat.figures(), boat.oars()));
        if (atTheOars == 0 || !boat.isCrewed() || boat.isSunk()) {
            return new Allowance(0, 0, 0, false);
        }
        boolean strong = conditions.current() == Current.STRONG;
        int wind = 0;
        if (intoWind) {
            wind = conditions.wind() == Wind.FRESH ? -2 : -1;
        }
        int current = 0;
        if (intoCurrent) {
            current = strong ? -2 : -1;
        } else if (withCurrent) {
            current = strong ? rulings.strongGain : rulings.gentleGain;
        }
        return new Allowance(rulings.stroke * atTheOars, wind, current, relaunched, towing);
    }

    /** The points, and so the MA, in a turn of so many degrees either way. Part of a point counts as one. */
    public int points(double degrees) {
        return Tolerance.ceil(Math.abs(degrees) / rulings.point);
    }

    /** The MA that a course costs: 1 for each ¾ inch ahead, 2 for each ¾ inch astern, and 1 for each point of turn. */
    public int cost(Course course) {
        return Tolerance.ceil(course.ma(rulings.point));
    }

    /** The fewest of its rowers who can pay for a course, which leaves the rest free; all of them, if they cannot. */
    public int rowersNeeded(Angle heading, Course course) {
        Allowance full = allowance(heading, course);
        int cost = cost(course);
        int needed = full.forRowers() / rulings.stroke;
        while (needed > 1
                && full.withRowersGiving(rulings.stroke * (needed - 1)).ma() >= cost) {
            needed--;
        }
        return needed;
    }

    /** How far the boat gets in a direction, after first turning to it from its heading. */
    public Length reach(Angle heading, Angle travel) {
        return allowance(travel).ahead(points(heading.turnTo(travel)));
    }

    /** The allowance that pays for a course in open water, or why the course cannot be rowed. */
    public Either<BoatRefusal, Allowance> along(Angle heading, Course course) {
        if (boat.isSunk()) {
            return Either.left(new BoatRefusal.Sunk());
        }
        if (!boat.isCrewed()) {
            return Either.left(new BoatRefusal.Undermanned(boat.figures(), boat.minimumCrew()));
        }
        if (rowers > boat.figures()) {
            return Either.left(new BoatRefusal.TooFewFigures(rowers, boat.figures()));
        }
        Allowance allowance = allowance(heading, course);
        int cost = cost(course);
        return cost <= allowance.ma() ? Either.right(allowance) : Either.left(new BoatRefusal.TooFar(cost, allowance));
    }
}
