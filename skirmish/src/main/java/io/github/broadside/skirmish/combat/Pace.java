package io.github.broadside.skirmish.combat;

import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** The roll to move a pirate or a party. Its result is in inches. */
public final class Pace implements Resolver<Integer> {
    private final boolean slowed;
    private final Wound wound;
    private final boolean doubled;
    private final int seat;
    private final String who;

    private Pace(boolean slowed, Wound wound, boolean doubled, int seat, String who) {
        this.slowed = slowed;
        this.wound = wound;
        this.doubled = doubled;
        this.seat = seat;
        this.who = who;
    }

    /** An unhurt pirate or party in good terrain: 2D6. */
    public static Pace inTheOpen() {
        return new Pace(false, Wound.NONE, false, Game.NOBODY, "");
    }

    /** With one die, if it is in bad going, on board or carrying a heavy chest. */
    public Pace slowed(boolean slow) {
        return new Pace(slow, wound, doubled, seat, who);
    }

    /** For a pirate with a wound, who throws one die and takes the wound off it. */
    public Pace wounded(Wound taken) {
        if (taken == Wound.DEAD) {
            throw new IllegalArgumentException("The dead do not move");
        }
        return new Pace(slowed, taken, doubled, seat, who);
    }

    /** As a double move, of two rolls. */
    public Pace doubled(boolean twice) {
        return new Pace(slowed, wound, twice, seat, who);
    }

    /** Says who throws the dice. */
    public Pace by(int thrower, String name) {
        return new Pace(slowed, wound, doubled, thrower, name);
    }

    /** Whether it is the full 2D6, which ends on entering bad going. */
    public boolean isFull() {
        return !slowed && wound == Wound.NONE;
    }

    /** The inches of its best roll. */
    public int furthest() {
        return ((isFull() ? 12 : 6) - wound.points()) * (doubled ? 2 : 1);
    }

    @Override
    public Integer roll(Dice dice) {
        Roll<Integer> move = Roll.dice(isFull() ? 2 : 1, 6, "move")
                .by(seat, who)
                .plus(-wound.points(), "wounded")
                .map(total -> Math.max(0, total));
        return doubled ? dice.roll(move) + dice.roll(move) : dice.roll(move);
    }
}
