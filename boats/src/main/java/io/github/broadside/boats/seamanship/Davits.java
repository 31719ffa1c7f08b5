package io.github.broadside.boats.seamanship;

import io.github.broadside.boats.BoatsParts;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** Lowering a boat, taking it on board, and Abandon Ship: {@code Davits.lower(Way.UNDER_WAY).odds()}. */
public final class Davits extends Venture<Davits> implements Resolver<Davits.Outcome> {
    /** What became of the boat. */
    public enum Outcome {
        /** It is afloat. */
        LAUNCHED,
        /** It is on board. */
        HOISTED,
        /** It is upside down, and all that it held is in the water. */
        CAPSIZED
    }

    private final Outcome ifAllIsWell;
    private final boolean steady;

    private Davits(Outcome ifAllIsWell, boolean steady, Scene<BoatsRules, BoatsState> scene) {
        super(scene);
        this.ifAllIsWell = ifAllIsWell;
        this.steady = steady;
    }

    /** Lowering a boat, which takes its turn. It is safe from a ship that is hove to or anchored. */
    public static Davits lower(Way ship) {
        return new Davits(Outcome.LAUNCHED, ship != Way.UNDER_WAY, Scene.of(BoatsRules.standard()));
    }

    /** Taking a boat on board, which takes its turn. It is safe for a ship that is hove to or anchored. */
    public static Davits hoist(Way ship) {
        return new Davits(Outcome.HOISTED, ship != Way.UNDER_WAY, Scene.of(BoatsRules.standard()));
    }

    /** Launching and filling a boat at once, so that it can still move this turn. It is never safe. */
    public static Davits abandonShip() {
        return new Davits(Outcome.LAUNCHED, false, Scene.of(BoatsRules.standard()));
    }

    /** Says which seat throws, and for which boat. */
    public Davits by(int thrower, String boat) {
        return with(scene.by(thrower, boat));
    }

    @Override
    Davits with(Scene<BoatsRules, BoatsState> other) {
        return new Davits(ifAllIsWell, steady, other);
    }

    /** Whether the ship is steady, so that the usual rule throws no die. */
    public boolean isSteady() {
        return steady;
    }

    /** Whether the boat is being taken on board, and not launched. */
    public boolean isHoisting() {
        return ifAllIsWell == Outcome.HOISTED;
    }

    @Override
    public Outcome roll(Dice dice) {
        boolean upright = BoatsParts.DAVITS.resolve(scene.rules(), this, dice, Davits::staysUpright);
        return upright ? ifAllIsWell : Outcome.CAPSIZED;
    }

    private boolean staysUpright(Dice dice) {
        return steady || dice.roll(Roll.d6("to stay upright").by(seat(), who()).atLeast(2));
    }
}
