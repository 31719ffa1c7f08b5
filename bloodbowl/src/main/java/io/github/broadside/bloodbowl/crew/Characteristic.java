package io.github.broadside.bloodbowl.crew;

/** One of the four figures that describe a player. */
public enum Characteristic {
    /** Movement allowance. */
    MA(30_000),
    /** Strength. */
    ST(50_000),
    /** Agility. */
    AG(40_000),
    /** Armour value. */
    AV(30_000);

    private final int worth;

    Characteristic(int worth) {
        this.worth = worth;
    }

    /** What an improvement of one point adds to a player's value. */
    public int worth() {
        return worth;
    }
}
