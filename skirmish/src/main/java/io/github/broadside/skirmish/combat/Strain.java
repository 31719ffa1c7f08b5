package io.github.broadside.skirmish.combat;

import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** The roll of a wounded pirate who has moved. Its result is his wound afterwards. */
public final class Strain implements Resolver<Wound> {
    private final Wound wound;
    private final int seat;
    private final String who;

    private Strain(Wound wound, int seat, String who) {
        this.wound = wound;
        this.seat = seat;
        this.who = who;
    }

    /** The strain of a move on this wound. Only a yellow or red one is rolled for. */
    public static Strain on(Wound wound) {
        return new Strain(wound, Game.NOBODY, "");
    }

    /** Says who throws the die. */
    public Strain by(int thrower, String name) {
        return new Strain(wound, thrower, name);
    }

    @Override
    public Wound roll(Dice dice) {
        if (wound == Wound.NONE || wound == Wound.DEAD) {
            return wound;
        }
        boolean holds = dice.roll(Roll.d6("wound holds").by(seat, who).atLeast(2));
        return holds ? wound : wound.worsened();
    }
}
