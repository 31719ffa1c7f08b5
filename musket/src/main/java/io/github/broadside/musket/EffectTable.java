package io.github.broadside.musket;

/**
 * What a hit does, by the target's cover. It is rolled on one die.
 *
 * @param sides the sides of that die
 * @param open the row for a target in the open
 * @param soft the row for soft cover
 * @param hard the row for hard cover
 */
public record EffectTable(int sides, Row open, Row soft, Row hard) {
    /** The project's own table for a D6, fitted to the author's for a D10. */
    public static final EffectTable D6 = new EffectTable(6, new Row(3, 5), new Row(3, 6), new Row(4, 6));

    /** The author's table of 2021. */
    public static final EffectTable D10 = new EffectTable(10, new Row(4, 7), new Row(5, 9), new Row(6, 10));

    private static final int MOST_SIDES = 1_000;

    /** The lowest faces that give a near miss and a kill. Anything lower has no effect. */
    public record Row(int nearMiss, int killed) {
        /** Rejects a row in which a kill is easier than a near miss. */
        public Row {
            if (nearMiss < 1 || killed < nearMiss) {
                throw new IllegalArgumentException(
                        "A row needs 1 <= nearMiss <= killed, not " + nearMiss + " and " + killed);
            }
        }
    }

    /** Rejects a die that cannot be thrown. */
    public EffectTable {
        if (sides < 1 || sides > MOST_SIDES) {
            throw new IllegalArgumentException("The effect die has 1 to " + MOST_SIDES + " sides, not " + sides);
        }
    }

    /** What this face does to a target in this cover. */
    public ShotResult effect(Cover cover, int face) {
        Row row = switch (cover) {
            case OPEN -> open;
            case SOFT -> soft;
            case HARD -> hard;
        };
        if (face >= row.killed) {
            return ShotResult.KILLED;
        }
        return face >= row.nearMiss ? ShotResult.NEAR_MISS : ShotResult.NO_EFFECT;
    }
}
