package io.github.broadside.skirmish;

import io.github.broadside.core.text.Titled;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What a figure is bound to do. */
public enum Duty implements Titled {
    /** Nothing: he is free. */
    NONE("no party"),
    /** Landed with the Captain, and free. */
    TREASURE("the Treasure Party"),
    /** Holds the ship for the Captain. */
    SHIP_GUARD("the Ship's Party"),
    /** Task 1. */
    LOOK_OUT("the Look Out Party"),
    /** Task 2. */
    WATER("the Water Party"),
    /** Task 3. */
    FRUIT("the Fresh Fruit Party"),
    /** Task 4. */
    MEAT("the Fresh Meat Party"),
    /** Task 5. */
    WOOD("the Wood Party"),
    /** Task 6. */
    BOAT_GUARD("the Rowing Boat Guard"),
    /** Rows back to the ship for some grog. */
    GROG("the thirsty boat party"),
    /** Has abandoned his task to follow an Important Pirate, and starts no fight. */
    FOLLOWER("the deserters"),
    /** Has the Black Spot, and must go for the Captain. */
    ASSASSIN("the assassin"),
    /** Must go for the nearest pirate. */
    CANNIBAL("the cannibals");

    private static final Vector<Duty> TASKS = Vector.of(LOOK_OUT, WATER, FRUIT, MEAT, WOOD, BOAT_GUARD);

    private final String title;

    Duty(String title) {
        this.title = title;
    }

    /** The six tasks, in the order of the Captain's die. */
    public static Vector<Duty> tasks() {
        return TASKS;
    }

    /** The name, in a sentence, of those who have it. */
    @Override
    public String title() {
        return title;
    }

    /** Whether it binds him to nothing. */
    public boolean isFree() {
        return this == NONE || this == TREASURE;
    }

    /** Where the task is done, for the five that are done somewhere. */
    public Option<Site> site() {
        return switch (this) {
            case LOOK_OUT -> Option.some(Site.LOOK_OUT_POINT);
            case WATER -> Option.some(Site.FRESHWATER_COVE);
            case FRUIT -> Option.some(Site.BANANA_WOOD);
            case MEAT -> Option.some(Site.GOAT_HILL);
            case WOOD -> Option.some(Site.BEACH);
            default -> Option.none();
        };
    }
}
