package io.github.broadside.skirmish.combat;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** What grape does to one figure under its template. */
public final class Grape implements Resolver<Wound> {
    /** Its range in inches. */
    public static final int RANGE = 18;

    private final int seat;
    private final String victim;

    private Grape(int seat, String victim) {
        this.seat = seat;
        this.victim = victim;
    }

    /** Grape fired by a seat, against a figure of this name. */
    public static Grape against(int seat, String victim) {
        return new Grape(seat, victim);
    }

    @Override
    public Wound roll(Dice dice) {
        return dice.roll(Roll.d6("grape").by(seat, victim).map(face -> switch (face) {
            case 1, 2 -> Wound.DEAD;
            case 3, 4 -> Wound.RED;
            case 5 -> Wound.YELLOW;
            default -> Wound.NONE;
        }));
    }
}
