package io.github.broadside.bloodbowl;

import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Roll;

/** What a Wizard casts, once a match. A player who is hit is knocked down, as if with Mighty Blow. */
public enum Spell {
    /** It hits each standing player on or beside a square on a 4+. */
    FIREBALL(4),
    /** It hits one standing player on a 2+. */
    LIGHTNING(2);

    private final int needs;

    Spell(int needs) {
        this.needs = needs;
    }

    /** The roll for one player. */
    public Roll<Boolean> toHit() {
        return Roll.d6(Kinds.of(this)).atLeast(needs);
    }
}
