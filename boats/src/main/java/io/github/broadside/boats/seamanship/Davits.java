package io.github.broadside.boats.seamanship;

import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** Lowering a boat, taking it on board, and Abandon Ship: {@code Davits.lower(Way.UNDER_WAY).odds()}. */
public final class Davits implements Resolver<Davits.Outcome> {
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
    private final int seat;
    private final String who;

    private Davits(Outcome ifAllIsWell, boolean steady, int seat, String who) {
        this.ifAllIsWell = ifAllIsWell;
        this.steady = steady;
        this.seat = seat;
        this.who = who;
    }

    /** Lowering a boat, which takes its turn. It is safe from a ship that is hove to or anchored. */
    public static Davits lower(Way ship) {
        return new Davits(Outcome.LAUNCHED, ship != Way.UNDER_WAY, Request.NOBODY, "");
    }

    /** Taking a boat on board, which takes its turn. It is safe for a ship that is hove to or anchored. */
    public static Davits hoist(Way ship) {
        return new Davits(Outcome.HOISTED, ship != Way.UNDER_WAY, Request.NOBODY, "");
    }

    /** Launching and filling a boat at once, so that it can still move this turn. It is never safe. */
    public static Davits abandonShip() {
        return new Davits(Outcome.LAUNCHED, false, Request.NOBODY, "");
    }

    /** Says which seat throws, and for which boat. */
    public Davits by(int thrower, String boat) {
        return new Davits(ifAllIsWell, steady, thrower, boat);
    }

    @Override
    public Outcome roll(Dice dice) {
        boolean upright =
                steady || dice.roll(Roll.d6("to stay upright").by(seat, who).atLeast(2));
        return upright ? ifAllIsWell : Outcome.CAPSIZED;
    }
}
