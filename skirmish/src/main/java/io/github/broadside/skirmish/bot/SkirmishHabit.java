package io.github.broadside.skirmish.bot;

import io.github.broadside.core.playbook.Weight;

/** The numbers that the heuristic's judgement rests on. Worth is counted in ordinary men, and lengths in inches. */
public enum SkirmishHabit implements Weight {
    /** What a gun adds to a man's worth. */
    GUN(0.2, 0.1),
    /** What each point of knack adds. */
    KNACK(0.15, 0.08),
    /** The least that a shot must be worth, in an open fight. */
    POWDER(0.03, 0.02),
    /** What standing to reload is worth there. */
    RELOADING(0.33, 0.1),
    /** The least that a blow must be worth. */
    BLOW(0, 0.03),
    /** How much a figure minds the shots that he may draw. */
    FEAR_OF_SHOT(0.4, 0.2),
    /** How much he minds the blows. */
    FEAR_OF_STEEL(0.45, 0.3),
    /** How far it comforts him that an enemy has others to aim at. */
    SHARED_DANGER(0.8, 0.2),
    /** How much he counts what he could do from a place in his next turn. */
    PROMISE(0.25, 0.15),
    /** How far he trusts friends who have yet to move to come and help. */
    SUPPORT(0.6, 0.25),
    /** What each inch nearer the enemy is worth. */
    ADVANCE(0.007, 0.003),
    /** What each inch nearer his friends is worth. */
    HUDDLE(0.007, 0.004),
    /** With no enemy this near, the holder of the Black Spot goes last. */
    CONTACT(14, 5),

    /** What the Captain's life is worth, beyond a man's. */
    CAPTAIN(4.5, 0.8),
    /** The same for whoever carries the chest. */
    CARRIER(2, 1),
    /** The same for one who holds the boat or the deck against the chest. */
    BOARDER(1, 0.5),
    /** What a mutineer gains by the death of another mutineer's man. */
    FEUD(0.55, 0.12),
    /** What one of the company is worth to whoever commands it. */
    HAND(0.25, 0.08),
    /** The least that a figure must stand to gain, to turn aside from the hunt and fight. */
    EAGERNESS(0.2, 0.07),
    /** With a foe this near, a revealed man who goes alone rolls first, and then picks his ground. */
    WARINESS(14, 3),
    /** What each inch toward his goal is then worth. */
    PURPOSE(0.015, 0.008),
    /** The least that a mutineer must stand to gain, to strike at the Captain's side. */
    NERVE(1.8, 0.4),
    /** How much more he needs for each of the Captain's side who could hit back. */
    ESCORT(0.05, 0.04),
    /** How much less he needs once the chest is at the boat. */
    LAST_DITCH(1.2, 0.3),
    /** How far from his quarry he waits. */
    STALKING(12, 2.5),
    /** He lies in wait no further than this from the boat. */
    AMBUSH(40, 8),
    /** He goes for the site or the chest while outnumbered there by no more than this. */
    BOLDNESS(-1, 1.2),
    /** A pirate this near the prize stays face down until he strikes. */
    SLEEPING(10, 3),
    /** So many of a seat's pirates stay face down, wherever they are, unless they are wanted for a good blow. */
    RESERVE(1.9, 0.4),
    /** From this round a mutineer shows his leader, if that makes him the Captain's heir. */
    HEIR(6, 5),
    /** A mutineer this near the boat takes it, to keep it from the others. */
    BOAT_SNATCH(6, 3),
    /** The Captain keeps to the boat while others dig, if he is this near it. */
    SHELTER(16, 5),
    /** How far off the mooring whoever keeps the boat lies. */
    OFFING(2, 1),
    /** He brings it in when his chest is this near the landing. */
    FETCH(25, 8),
    /** The boat waits for the seat's men who are this near. */
    WAITING(6, 2),
    /** How many guard the ship. */
    GUARDS(2.5, 1),
    /** How many of those are the Captain's own. */
    OWN_GUARDS(3.5, 0.7),
    /** How many strangers he takes in the Treasure Party. */
    DIGGERS(16, 4),
    /** How many he sets to guard the boat, with the suspects first. */
    BOAT_GUARDS(7, 1),
    /** The least that a Trap is played for, until the Parrot comes. */
    KEEP_TRAP(1.5, 0.5),
    /** The same for Har Me Hearty. */
    KEEP_MISFIRE(0.4, 0.25),
    /** The same for any other card. */
    KEEP_CARD(1.2, 0.5),
    /** Half of what it is worth to a mutineer to free one of his men from orders. */
    FREEDOM(0.7, 0.3),
    /** What it is worth to keep a man at the rum, as a share of his death. */
    RUM(0.4, 0.15);

    private final double guess;
    private final double doubt;

    SkirmishHabit(double guess, double doubt) {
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
