package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.Square;
import org.jspecify.annotations.Nullable;

/** The ball. A held ball has no square of its own. */
public record Ball(
        Lie lie, @Nullable Square square, @Nullable String carrier) {
    /** How it lies. */
    public enum Lie {
        OUT_OF_PLAY,
        /** Kicked, thrown or bouncing, over its square. */
        IN_THE_AIR,
        /** Let go of, and to bounce once the rolls under way are made. */
        DROPPED,
        LOOSE,
        HELD,
        /** Carried off the pitch from its square, and to be thrown in once the rolls under way are made. */
        IN_THE_CROWD
    }

    public static final Ball OUT_OF_PLAY = new Ball(Lie.OUT_OF_PLAY, null, null);

    public static Ball over(Square square) {
        return new Ball(Lie.IN_THE_AIR, square, null);
    }

    public static Ball droppedOn(Square square) {
        return new Ball(Lie.DROPPED, square, null);
    }

    public static Ball looseOn(Square square) {
        return new Ball(Lie.LOOSE, square, null);
    }

    public static Ball heldBy(Pirate player) {
        return new Ball(Lie.HELD, null, player.name());
    }

    public boolean isLooseOn(Square place) {
        return lie == Lie.LOOSE && place.equals(square);
    }

    public boolean isAfloat() {
        return lie == Lie.LOOSE && square != null && square.isWater();
    }
}
