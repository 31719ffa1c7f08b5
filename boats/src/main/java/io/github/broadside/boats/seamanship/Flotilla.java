package io.github.broadside.boats.seamanship;

import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Boats that move as a unit, and whether they do so this turn: {@code Flotilla.of(14).odds()}. */
public final class Flotilla implements Resolver<Flotilla.Outcome> {
    /** How near each boat must be to the next, in inches. */
    public static final double SPACING = 2;

    /** How the crews behave. */
    public enum Outcome {
        /** The flotilla moves. */
        OBEYS,
        /** It only drifts. */
        SQUABBLES
    }

    private record Discipline(int authority, int squabblesOn) {}

    private final int figures;
    private final boolean captain;
    private final Discipline discipline;
    private final int seat;
    private final String who;

    private Flotilla(int figures, boolean captain, Discipline discipline, int seat, String who) {
        this.figures = figures;
        this.captain = captain;
        this.discipline = discipline;
        this.seat = seat;
        this.who = who;
    }

    /** So many figures in all, under an officer who can command twelve. */
    public static Flotilla of(int figures) {
        return new Flotilla(Counts.require(figures, "figures"), false, new Discipline(12, 2), Request.NOBODY, "");
    }

    /** Whether a Captain commands it, in which case it never squabbles. */
    public Flotilla underCaptain(boolean present) {
        return new Flotilla(figures, present, discipline, seat, who);
    }

    /** With another number of figures that an officer can command, and another highest D6 for a squabble than 2. */
    public Flotilla discipline(int authority, int squabblesOn) {
        var changed =
                new Discipline(Counts.require(authority, "figures"), Counts.requireScore(squabblesOn, "squabbles"));
        return new Flotilla(figures, captain, changed, seat, who);
    }

    /** Says which seat throws, and for which leader. */
    public Flotilla by(int thrower, String leader) {
        return new Flotilla(figures, captain, discipline, thrower, leader);
    }

    @Override
    public Outcome roll(Dice dice) {
        if (captain || figures <= discipline.authority) {
            return Outcome.OBEYS;
        }
        boolean obeys = dice.roll(Roll.d6("to keep order").by(seat, who).atLeast(discipline.squabblesOn + 1));
        return obeys ? Outcome.OBEYS : Outcome.SQUABBLES;
    }

    /** Whether every boat is linked to every other by gaps of 2 inches at most. */
    public static boolean isTogether(Seq<Hull> boats) {
        Seq<Hull> linked = boats.take(1);
        Seq<Hull> apart = boats.drop(1);
        while (!apart.isEmpty()) {
            Seq<Hull> known = linked;
            var nearAndFar = apart.partition(boat -> known.exists(other -> boat.isWithin(SPACING, other)));
            if (nearAndFar._1().isEmpty()) {
                return false;
            }
            linked = nearAndFar._1();
            apart = nearAndFar._2();
        }
        return true;
    }

    /** The allowance of boats that move together, which is that of the slowest. */
    public static Option<Allowance> pace(Seq<Allowance> boats) {
        return boats.minBy(Allowance::ma);
    }
}
