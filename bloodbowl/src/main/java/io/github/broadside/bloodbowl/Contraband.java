package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.crew.TeamList;

/** The goods that are bought for one match: the pirates' contraband, and then the rulebook's inducements. See {@link Market}. */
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
    SNIPER("Sniper", 150_000, 1),
    /** +1 to recover from a knock-out. */
    BLOODWEISER_BABE("Bloodweiser Babe", 50_000, 2),
    /** Saves a player from being sent off on a 2+. */
    BRIBE("Bribe", 100_000, 3),
    /** One more team re-roll in each half. */
    EXTRA_TRAINING("Extra Training", 100_000, 4),
    /** Wins re-rolls at the start of each half, and costs the other team as many. */
    MASTER_CHEF("Master Chef", 300_000, 1),
    /** One failed Regeneration roll is made again. */
    IGOR("Igor", 100_000, 1),
    /** One more call on the apothecary. */
    WANDERING_APOTHECARY("Wandering Apothecary", 100_000, 2),
    /** One {@link Spell}. */
    WIZARD("Wizard", 150_000, 1);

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

    /** What one costs a team. Goblins have their bribes at half the price, and Halflings their chef at a third. */
    public int priceFor(TeamList team) {
        if (this == BRIBE && team.id().equals("goblin")) {
            return price / 2;
        }
        return this == MASTER_CHEF && team.id().equals("halfling") ? price / 3 : price;
    }

    /** How many a crew may buy. */
    public int limit() {
        return limit;
    }
}
