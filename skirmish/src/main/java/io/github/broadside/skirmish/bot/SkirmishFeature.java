package io.github.broadside.skirmish.bot;

import io.github.broadside.core.playbook.Weight;

/** What a seat's chances rest on. Each is measured for every seat, and a seat is judged by its lead over its rivals. */
public enum SkirmishFeature implements Weight {
    /** The logarithm of the number of rivals, with each counted by how much he matters. */
    RIVALS(-1, 0.1),

    /** In an open fight: the logarithm of what its men are worth. */
    FORCE(3.7, 1),
    /** The share of that worth which is in men who are unhurt. */
    UNHURT(0.93, 1),
    /** Its loaded guns, for each man on the table. */
    LOADED(0.079, 1),
    /** The shots that it could take as it stands, for each man on the table. */
    AIMED(1.7, 1),
    /** The same, if the turn is its own. */
    READY(0.5, 1),
    /** How near its men stand to each other. */
    TOGETHER(-0.53, 0.5),

    /** In a hunt: the logarithm of what its pirates are worth. */
    PIRATES(1, 0.5),
    /** What those are worth who are free. */
    FREE(0.026, 0.1),
    /** And those who are free and near the chest, or the likeliest site. */
    AT_THE_PRIZE(-0.052, 0.1),
    /** And those who are free and near the boat, once the chest is found. */
    AT_THE_BOAT(0.12, 0.1),
    /** Its free pirates' loaded guns. */
    GUNS(0.04, 0.1),
    /** Whether its leader is free. */
    LEADER_FREE(-0.18, 0.3),
    /** Whether it has the Captain's post. */
    COMMAND(0.33, 0.5),
    /** The same, once the chest is found. */
    COMMAND_LATE(0.19, 0.5),
    /** What the free men of the company are worth, if it commands them. */
    COMPANY(0.0098, 0.05),
    /** The wounds of its Captain. */
    CAPTAIN_HURT(-0.15, 0.3),
    /** The rivals' men who could get at its Captain. */
    CAPTAIN_BESET(-0.035, 0.1),
    /** Whether it is next in line for his post. */
    HEIR(-0.017, 0.3),
    /** What the free men of the company are worth, if it has attacked them. */
    OUTLAWED(-0.037, 0.05),
    /** Whether it has the chest. */
    CHEST(0.11, 0.5),
    /** How far it has brought it toward the boat, from 0 to 1. */
    HOMEWARD(0.31, 0.5),
    /** Whether it has it in the boat or aboard. */
    AT_SEA(0.29, 0.7),
    /** Whether its carrier is hurt or drunk, ashore. */
    CARRIER_SLOWED(-0.14, 0.4),
    /** The rivals' men who could get at its carrier. */
    CARRIER_BESET(-0.011, 0.1),
    /** What those are worth who would keep the ship from it, if it has the chest. */
    DECK_HELD(-0.096, 0.2),
    /** What its own men in the boat or aboard are worth. */
    AFLOAT(0.19, 0.1),
    /** The same, once the chest is at sea. */
    AFLOAT_LATE(0.43, 0.2),
    /** Whether it holds the boat. */
    BOAT(-0.12, 0.4),
    /** Whether it has seen the map, while the chest is buried. */
    MAP(0.081, 0.3),
    /** Its cards that kill. */
    DEADLY_CARDS(0.14, 0.1),
    /** Its other cards, Blanks aside. */
    OTHER_CARDS(0.098, 0.1);

    private final double guess;
    private final double doubt;

    SkirmishFeature(double guess, double doubt) {
        this.guess = guess;
        this.doubt = doubt;
    }

    @Override
    public double guess() {
        return guess;
    }

    @Override
    public double doubt() {
        return doubt;
    }
}
