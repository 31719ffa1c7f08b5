package io.github.broadside.core.picture;

/** What a mark stands for. Whoever draws the picture chooses the colour and texture. */
public enum Ink {
    /** Open ground. */
    GRASS,
    /** Open water. */
    SEA,
    /** Shallow or fresh water: a ford, a pond, a current. */
    SHALLOWS,
    /** A beach or a track. */
    SAND,
    /** Land seen from the sea: greenery with a beach round it. */
    ISLAND,
    /** A deck or a jetty. */
    PLANKS,
    /** Ploughed land or crops. */
    FIELD,
    /** Bad going. */
    MARSH,
    /** Trees or jungle. */
    WOODS,
    /** A hedge or scrub. */
    HEDGE,
    /** A stone wall. */
    WALL,
    /** A roof. */
    BUILDING,
    /** Rocks. */
    ROCK,
    /** Lines and writing on the ground. */
    CHALK,
    /** Seat 0. Even seats have cool colours and odd seats warm ones, all told apart by colour-blind eyes. */
    SEAT_0,
    /** Seat 1. */
    SEAT_1,
    /** Seat 2. */
    SEAT_2,
    /** Seat 3. */
    SEAT_3,
    /** Seat 4. */
    SEAT_4,
    /** Seat 5. */
    SEAT_5,
    /** Belongs to nobody, or to nobody known. */
    NEUTRAL,
    /** Treasure, rank, or whatever deserves the eye. */
    GOLD,
    /** A line of fire or a template. */
    SHOT,
    /** Powder smoke, or a miss. */
    SMOKE,
    /** A light wound, or a warning. */
    GRAZE,
    /** A hit or a serious wound. */
    WOUND,
    /** A death or a sinking. */
    DEATH;

    private static final int SEATS = 6;

    /** The ink of a seat: neutral for a negative one, and repeating after six. */
    public static Ink seat(int seat) {
        return seat < 0 ? NEUTRAL : values()[SEAT_0.ordinal() + seat % SEATS];
    }
}
