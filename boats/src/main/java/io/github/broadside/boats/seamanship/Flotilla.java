package io.github.broadside.boats.seamanship;

import io.github.broadside.boats.BoatsParts;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Boats that move as a unit, and whether they do so this turn: {@code Flotilla.of(14).odds()}. */
public final class Flotilla extends Venture<Flotilla> implements Resolver<Flotilla.Outcome> {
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

    private Flotilla(int figures, boolean captain, Discipline discipline, Scene<BoatsRules, BoatsState> scene) {
        super(scene);
        this.figures = figures;
        this.captain = captain;
        this.discipline = discipline;
    }

    /** So many figures in all, under an officer who can command twelve. */
    public static Flotilla of(int figures) {
        return new Flotilla(
                Counts.require(figures, "figures"), false, new Discipline(12, 2), Scene.of(BoatsRules.standard()));
    }

    /** Whether a Captain commands it, in which case it never squabbles. */
    public Flotilla underCaptain(boolean present) {
        return new Flotilla(figures, present, discipline, scene);
    }

    /** With another number of figures that an officer can command, and another highest D6 for a squabble than 2. */
    public Flotilla discipline(int authority, int squabblesOn) {
        var changed =
                new Discipline(Counts.require(authority, "figures"), Counts.requireScore(squabblesOn, "squabbles"));
        return new Flotilla(figures, captain, changed, scene);
    }

    /** Says which seat throws, and for which leader. */
    public Flotilla by(int thrower, String leader) {
        return with(scene.by(thrower, leader));
    }

    @Override
    Flotilla with(Scene<BoatsRules, BoatsState> other) {
        return new Flotilla(figures, captain, discipline, other);
    }

    @Override
    Flotilla following(Scene<BoatsRules, BoatsState> other) {
        return with(other)
                .discipline(other.rules().officerAuthority(), other.rules().squabbleOn());
    }

    /** How many figures are in all its boats. */
    public int figures() {
        return figures;
    }

    /** Whether a Captain commands it. */
    public boolean hasCaptain() {
        return captain;
    }

    @Override
    public Outcome roll(Dice dice) {
        return BoatsParts.FLOTILLA.resolve(scene.rules(), this, dice, Flotilla::keepOrder);
    }

    private Outcome keepOrder(Dice dice) {
        if (captain || figures <= discipline.authority) {
            return Outcome.OBEYS;
        }
        boolean obeys = dice.roll(Roll.d6("to keep order").by(seat(), who()).atLeast(discipline.squabblesOn + 1));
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
