package io.github.broadside.musket;

/** The kinds of thing that stand on a table. */
public enum Terrain {
    /** Soft cover. */
    HEDGE(Cover.SOFT),
    /** Soft cover. */
    WOODS(Cover.SOFT),
    /** Soft cover. */
    CROPS(Cover.SOFT),
    /** Hard cover that figures can enter. */
    ROCKS(Cover.HARD),
    /** Hard cover that figures must walk round. */
    WALL(Cover.HARD),
    /** Blocks movement and sight. */
    BUILDING(Cover.HARD);

    private final Cover cover;

    Terrain(Cover cover) {
        this.cover = cover;
    }

    /** The cover that it gives to a figure that touches it, against a shot that crosses it. */
    public Cover cover() {
        return cover;
    }

    /** Whether figures must go round it. */
    public boolean blocksMovement() {
        return this == WALL || this == BUILDING;
    }

    /** Whether it hides what is behind it. */
    public boolean blocksSight() {
        return this == BUILDING;
    }
}
