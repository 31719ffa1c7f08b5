package io.github.broadside.bloodbowl;

/** The goods that pieces of eight buy for one match. They also hire Freebooters and Swashbucklers. */
public enum Contraband {
    /** +1 to recover from a knock-out. */
    GROG("Grog", 50_000, 2),
    /** Saves one drowning player on a 2+. */
    LIFEBUOY("Lifebuoy", 50_000, 2),
    /** Saves one player from the sharks on a 2+. */
    SHARK_BAIT("Shark Bait", 100_000, 2),
    /** Steals re-rolls at the start of each half. */
    OGRE_CHEF("Ogre Chef", 300_000, 1),
    /** One shot at a square and its neighbours. */
    CANNONBALL("Cannonball", 150_000, 1),
    /** One shot at a player. */
    SNIPER("Sniper", 150_000, 1);

    private final String title;
    private final int price;
    private final int limit;

    Contraband(String title, int price, int limit) {
        this.title = title;
        this.price = price;
        this.limit = limit;
    }

    /** Its name on a price list. */
    public String title() {
        return title;
    }

    /** What one costs. */
    public int price() {
        return price;
    }

    /** How many a crew may buy. */
    public int limit() {
        return limit;
    }
}
