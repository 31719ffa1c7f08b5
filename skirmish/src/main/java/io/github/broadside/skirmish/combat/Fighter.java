package io.github.broadside.skirmish.combat;

import io.github.broadside.core.Game;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Roll;

/** One side of a {@link Bout}. */
public final class Fighter {
    private final Weapon weapon;
    private final Wound wound;
    private final int knack;
    private final int seat;
    private final String name;

    private Fighter(Weapon weapon, Wound wound, int knack, int seat, String name) {
        this.weapon = weapon;
        this.wound = wound;
        this.knack = knack;
        this.seat = seat;
        this.name = name;
    }

    /** An unhurt, ordinary pirate with a weapon. */
    public static Fighter with(Weapon weapon) {
        return new Fighter(weapon, Wound.NONE, 0, Game.NOBODY, "");
    }

    /** This fighter with a wound. */
    public Fighter wounded(Wound taken) {
        if (taken == Wound.DEAD) {
            throw new IllegalArgumentException("The dead do not fight");
        }
        return new Fighter(weapon, taken, knack, seat, name);
    }

    /** This fighter with a special characteristic, which is added to his score. */
    public Fighter knack(int bonus) {
        return new Fighter(weapon, wound, bonus, seat, name);
    }

    /** Says who throws his die. */
    public Fighter by(int thrower, String who) {
        return new Fighter(weapon, wound, knack, thrower, who);
    }

    /** What he fights with. */
    public Weapon weapon() {
        return weapon;
    }

    /** His name; empty if none. */
    public String name() {
        return name;
    }

    /** The seat that throws his die. */
    public int seat() {
        return seat;
    }

    Roll<Integer> score(String purpose, int weaponFactor) {
        return Roll.d6(purpose)
                .by(seat, name)
                .plus(weaponFactor, Kinds.of(weapon))
                .plus(-wound.points(), "wounded")
                .plus(knack, "knack");
    }
}
