package io.github.broadside.musket;

/** How a figure gets about. */
public enum Troop {
    /** Moves up to 20 cm. */
    FOOT(20),
    /** Moves up to 30 cm, and adds 1 in melee against a figure on foot. */
    MOUNTED(30);

    private final int move;

    Troop(int move) {
        this.move = move;
    }

    /** The longest move, in centimetres. */
    public int move() {
        return move;
    }
}
