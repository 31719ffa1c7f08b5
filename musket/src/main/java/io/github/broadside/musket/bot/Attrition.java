package io.github.broadside.musket.bot;

import io.github.broadside.musket.MoraleResult;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketParts;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.collection.Array;

/** Plays a firefight out in averages, turn by turn, and adds up the chances that each side's morale breaks first. */
final class Attrition {
    /** Of the harm that fire does, the share that is deaths and not figures knocked down. */
    private static final double DEADLY = 0.8;

    /** If nobody has broken by the last turn, a lead of a tenth of all the figures wins three games in four. */
    private static final double STEEPNESS = 10;

    /** Morale depends only on the casualties for each figure left, and one D6 over another is a number of sixtieths. */
    private static final int SIXTY = 60;

    private static final Array<Double> BREAKS_BY_SIXTIETHS = Array.tabulate(
            6 * SIXTY + 2,
            casualties -> Musket.morale(SIXTY, casualties)
                    .odds()
                    .of(MoraleResult.BREAKS)
                    .toDouble());

    private final MusketPosition field;
    private final int[] living;
    private final double[] harm = new double[2];

    /** The chance that each side has broken, and that the game is still going. */
    private final double[] broken = new double[2];

    private double goingOn = 1;

    private Attrition(MusketPosition field) {
        this.field = field;
        this.living = new int[] {field.ranks().living(0), field.ranks().living(1)};
    }

    /** A seat's likely score, given what each side's fire would be worth in each turn from now at its present strength. */
    static double score(MusketPosition field, double[][] fire, int seat) {
        var fight = new Attrition(field);
        int active = field.turn().seat();
        if (field.turn().bloodied().contains(active)) {
            fight.test(active, 1, 0);
        }
        for (int turn = 0; turn < fire[0].length; turn++) {
            int side = (active + turn) % 2;
            fight.volley(
                    side, fire[side][turn], turn == 0 && field.turn().bloodied().contains(1 - side));
        }
        double lead = (fight.left(seat) - fight.left(1 - seat)) / Math.max(1, fight.left(0) + fight.left(1));
        return fight.broken[1 - seat] + fight.goingOn / (1 + StrictMath.exp(-STEEPNESS * lead));
    }

    private double left(int side) {
        return living[side] - harm[side];
    }

    private void volley(int side, double worth, boolean mustTest) {
        int enemy = 1 - side;
        double toll = Math.min(left(enemy), worth * left(side) / Math.max(1, living[side]));
        double deaths = DEADLY * toll;
        double anyDeath = mustTest ? 1 : -StrictMath.expm1(-deaths);
        if (anyDeath > 0) {
            test(enemy, anyDeath, DEADLY * harm[enemy] + deaths / anyDeath);
        }
        harm[enemy] += toll;
    }

    private void test(int side, double chanceOfTest, double moreDead) {
        int whole = (int) moreDead;
        double part = moreDead - whole;
        double breaks = chanceOfTest * ((1 - part) * breaksAfter(side, whole) + part * breaksAfter(side, whole + 1));
        broken[side] += goingOn * breaks;
        goingOn *= 1 - breaks;
    }

    private double breaksAfter(int side, int moreDead) {
        int inPlay = living[side] - moreDead;
        if (inPlay <= 0) {
            return 1;
        }
        int casualties = field.ranks().until(side) - field.ranks().from(side) - inPlay;
        if (MusketParts.MORALE.isChangedBy(field.rules()) || MusketParts.COURAGE.isChangedBy(field.rules())) {
            return OwnOdds.under(field.rules()).chanceOfBreaking(side, inPlay, casualties);
        }
        int sixtieths = (SIXTY * casualties + inPlay - 1) / inPlay;
        return BREAKS_BY_SIXTIETHS.get(Math.min(sixtieths, BREAKS_BY_SIXTIETHS.size() - 1));
    }
}
