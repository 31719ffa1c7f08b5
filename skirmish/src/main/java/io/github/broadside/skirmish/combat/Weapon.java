package io.github.broadside.skirmish.combat;

/** What a pirate fights with, hand to hand. */
public enum Weapon {
    /** Reaches 1 inch. */
    CUTLASS(1),
    /** Reaches 1 inch. */
    AXE(1),
    /** Reaches 2 inches. */
    HALF_PIKE(2),
    /** Needs base contact. */
    DAGGER(0),
    /** A musket or blunderbuss swung by the barrel. Reaches 1 inch. */
    CLUBBED(1),
    /** Needs base contact. */
    PISTOL(0),
    /** Bare hands. Needs base contact. */
    UNARMED(0);

    private final int reach;

    Weapon(int reach) {
        this.reach = reach;
    }

    /** The widest gap between bases across which it strikes, in inches. */
    public int reach() {
        return reach;
    }
}
