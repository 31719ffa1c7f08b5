package io.github.broadside.core.picture;

/** What a figure is drawn holding: a gun in its right hand, and any other weapon in its left. */
public enum Gear {
    /** A long gun. */
    MUSKET,
    /** A short gun with a bell mouth. */
    BLUNDERBUSS,
    /** A hand gun. */
    PISTOL,
    /** A curved sword. */
    CUTLASS,
    /** A boarding axe. */
    AXE,
    /** A long shaft with a point. */
    PIKE,
    /** A short blade. */
    DAGGER
}
