package io.github.broadside.skirmish.combat;

/** A small arm. */
public enum Gun {
    /** 6 inches, on a D6. */
    PISTOL(6),
    /** 12 inches, on a D12, with a spread. */
    BLUNDERBUSS(12),
    /** 20 inches, on a D20. */
    MUSKET(20);

    private final int range;

    Gun(int range) {
        this.range = range;
    }

    /** Its range in inches, which is also the size of its die. */
    public int range() {
        return range;
    }
}
