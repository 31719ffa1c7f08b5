package io.github.broadside.bloodbowl.bot;

import io.github.broadside.core.playbook.Weight;

/** The numbers that the coach's judgement rests on. A worth is in knock-downs: felling a plain lineman is worth about 1. */
enum BloodBowlHabit implements Weight {
    /** What a touchdown is worth. */
    TOUCHDOWN(21, 0.8),
    /** The share of that which the ball is worth, near the end zone and with time in hand. */
    POSSESSION(0.85, 0.02),
    /** The share of the ball's worth that is lost with each square still to go. */
    YARD(0.011, 0.001),
    /** The share of his MA that a carrier can expect to gain in a turn. */
    PACE(0.39, 0.04),
    /** The share of its worth that a crew keeps when it drops the ball. */
    SALVAGE(0.41, 0.03),
    /** The share that the other crew then gains. */
    GIFT(0.25, 0.04),
    /** The share of the ball's worth that each opponent in the carrier's way takes. */
    WALL(0.0088, 0.003),
    /** The chance that a carrier who stops in a tackle zone is felled. */
    MARKED_DANGER(0.59, 0.04),
    /** The same for one who can be blitzed. */
    OPEN_DANGER(0.39, 0.04),
    /** What a corner of his cage adds to that, if an opponent stands beside it. */
    CORNER_DANGER(0.018, 0.007),
    /** How much a blitzer counts who has to dodge on his way. */
    LEAK(0.37, 0.04),

    /** What a turnover costs, even as the last action of a turn. */
    TURNOVER(4.7, 0.15),
    /** What it costs instead if the ball was being run, thrown or fetched. */
    FUMBLE(1.6, 0.1),
    /** What it costs for each player who has yet to act. */
    IDLE_PLAYER(0.77, 0.07),
    /** What it costs if the ball has yet to be moved. */
    IDLE_BALL(3.9, 0.4),
    /** What a scarce team re-roll is worth. */
    RE_ROLL(5.6, 0.7),
    /** The risk, for each point of its worth, at which a block may come before the safe moves. */
    HASTE(0.072, 0.008),
    /** The same for a run with the ball, or for it. */
    BALL_HASTE(0.07, 0.006),

    /** What it is worth to fell a player, if he is not hurt. */
    FELLING(0.56, 0.08),
    /** What it is worth to break his armour. */
    HURTING(3.3, 0.3),
    /** What it is worth to push him. */
    SHOVING(0.3, 0.03),
    /** What it is worth to push him over the edge. */
    SURFING(4.4, 0.3),
    /** What is added for an opponent who marks the crew's carrier. */
    MARKER(3, 0.4),
    /** What is added for one who stands in his way. */
    BLOCKER(0.84, 0.1),
    /** What is added for one who stands by a ball that is not the crew's. */
    MINDER(0.76, 0.1),
    /** What a blitz loses for each square between its target and the ball. */
    STRAYING(0.036, 0.008),
    /** The share of what an assist adds to a block that its giver is credited with. */
    ASSIST(0.91, 0.1),
    /** What it is worth to stand over an opponent who may be fouled. */
    BOOT(0.2, 0.04),

    /** What it costs to stand on the edge. */
    BRINK(0.74, 0.06),
    /** What it is worth to mark an equal while the crew has the ball. */
    CONTACT_IN_ATTACK(0.089, 0.07),
    /** The same while it has not. */
    CONTACT_IN_DEFENCE(0.03, 0.06),
    /** What each point of strength over him adds to that. */
    MUSCLE(0.19, 0.04),
    /** What is added if a team-mate marks him already. */
    GANGING_UP(0.29, 0.04),
    /** What it is worth to stand over an opponent who is prone. */
    LOOMING(0.15, 0.04),
    /** What each square between a player and his post costs, while the crew has the ball. */
    PULL_IN_ATTACK(0.12, 0.02),
    /** The same while it has not. */
    PULL_IN_DEFENCE(0.13, 0.02),
    /** What it costs to stand beside a team-mate. */
    CROWDING(0.14, 0.03),

    /** How far ahead of their carrier his team-mates gather. */
    ESCORT_LEAD(4.8, 0.3),
    /** What it is worth to shut one square from which he could be blitzed. */
    GATE(0.27, 0.02),
    /** What a corner of his cage is worth besides. */
    CORNER(0.77, 0.04),
    /** What it is worth to mark or fell the opponents who are free to blitz him, shared among them. */
    HUNTERS(1.4, 0.4),
    /** How many free players are kept for his cage, and not sent to assist before he has run. */
    ESCORTS(2.6, 0.6),
    /** The chance of his scoring by himself below which receivers go deep. */
    DOUBT(0.36, 0.04),
    /** What it is worth to stand in reach of the end zone, when he may not get there himself. */
    OUTLET(2.7, 0.4),

    /** How far in front of the other crew's carrier the screen stands. */
    SCREEN_DEPTH(1.7, 0.4),
    /** What it is worth to close one row to him. */
    SCREEN(0.43, 0.06),
    /** What it is worth to be the last player back. */
    SWEEPER(0.1, 0.05),
    /** What it is worth to mark the other crew's carrier. */
    HARRYING(0.95, 0.2),
    /** What is added if he could score in his next turn. */
    LAST_DITCH(4.2, 0.4),
    /** What it is worth to mark a receiver who could. */
    COVERING(0.51, 0.2),
    /** What it is worth to stand by a loose ball. */
    CONTESTING(0.5, 0.08);

    private final double guess;
    private final double doubt;

    BloodBowlHabit(double guess, double doubt) {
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
