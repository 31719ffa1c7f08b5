package io.github.broadside.skirmish;

import io.vavr.collection.Vector;

/** A named place on the island: the seven of the treasure maps, and the five that tasks lead to. */
public enum Site {
    /** On a map. */
    CAVE("the Cave"),
    /** On a map. */
    SKULL_MOUNTAIN("Skull Mountain"),
    /** On a map. */
    OLD_TREE("the Old Tree"),
    /** On a map. */
    BLACK_ROCK("Black Rock"),
    /** On a map. */
    WINDY_HILL("Windy Hill"),
    /** On a map. */
    DEVILS_HOLE("Devil's Hole"),
    /** On a map. */
    WATERFALL("the Waterfall"),
    /** Where the Look Out Party goes. */
    LOOK_OUT_POINT("Look Out Point"),
    /** Where the Water Party goes. */
    FRESHWATER_COVE("Freshwater Cove"),
    /** Where the Fresh Fruit Party goes. */
    BANANA_WOOD("Banana Wood"),
    /** Where the Fresh Meat Party goes. */
    GOAT_HILL("Goat Hill"),
    /** Where the parties start and return, and the Wood Party works. */
    BEACH("the Beach");

    private static final Vector<Site> MAPPED = Vector.of(values()).takeUntil(site -> site == LOOK_OUT_POINT);

    private final String title;

    Site(String title) {
        this.title = title;
    }

    /** The seven places where the chest may lie. */
    public static Vector<Site> mapped() {
        return MAPPED;
    }

    /** Its name in a sentence. */
    public String title() {
        return title;
    }
}
