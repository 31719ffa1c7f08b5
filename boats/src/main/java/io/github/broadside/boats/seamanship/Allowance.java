package io.github.broadside.boats.seamanship;

import io.github.broadside.core.table.Length;

/**
 * A boat's movement allowance (MA) for one turn, with its working: what the rowers give, what the wind and the current
 * add or take, and whether it is halved for a relaunch or for a boat in tow.
 */
public record Allowance(int forRowers, int forWind, int forCurrent, boolean relaunched, boolean towing) {
    /** The headway that 1 MA buys, in inches. Backing water gives half. */
    public static final double INCHES_PER_MA = 0.75;

    /** The allowance of a boat with nothing in tow. */
    public Allowance(int forRowers, int forWind, int forCurrent, boolean relaunched) {
        this(forRowers, forWind, forCurrent, relaunched, false);
    }

    /** The MA that can be spent. */
    public int ma() {
        int ma = Math.max(0, forRowers + forWind + forCurrent);
        return ma / (relaunched ? 2 : 1) / (towing ? 2 : 1);
    }

    /** How far ahead it goes once so many points of turn are paid for. */
    public Length ahead(int pointsOfTurn) {
        return Length.inches(left(pointsOfTurn) * INCHES_PER_MA);
    }

    /** How far astern it goes once so many points of turn are paid for. */
    public Length astern(int pointsOfTurn) {
        return Length.inches(left(pointsOfTurn) * INCHES_PER_MA / 2);
    }

    Allowance withRowersGiving(int ma) {
        return new Allowance(ma, forWind, forCurrent, relaunched, towing);
    }

    private int left(int pointsOfTurn) {
        return Math.max(0, ma() - Counts.require(pointsOfTurn, "points of turn"));
    }

    /** The sum in words: "8 for rowers, −2 fresh wind, −1 current". */
    public String working() {
        var sum = new StringBuilder().append(forRowers).append(" for rowers");
        if (forWind < 0) {
            sum.append(", −").append(-forWind).append(forWind < -1 ? " fresh wind" : " wind");
        }
        if (forCurrent < 0) {
            sum.append(", −").append(-forCurrent).append(forCurrent < -1 ? " strong current" : " current");
        }
        if (forCurrent > 0) {
            sum.append(", +").append(forCurrent).append(" with the current");
        }
        return sum + (relaunched ? ", halved for the relaunch" : "") + (towing ? ", halved for the tow" : "");
    }

    /** The MA and its working. */
    @Override
    public String toString() {
        return ma() + " MA (" + working() + ")";
    }
}
