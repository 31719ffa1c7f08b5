package io.github.broadside.musket.bot;

import static io.github.broadside.musket.bot.MusketFeature.DOWN;
import static io.github.broadside.musket.bot.MusketFeature.FIREPOWER;
import static io.github.broadside.musket.bot.MusketFeature.HARM;
import static io.github.broadside.musket.bot.MusketFeature.MORALE_TEST;
import static io.github.broadside.musket.bot.MusketFeature.NERVE;

import io.github.broadside.musket.state.MusketPosition;

/**
 * A guess at who will win: from how near each side is to breaking, and from the harm that each does in a {@link Rehearsal}.
 * So it knows what firing first is worth, and what it costs to be caught with an empty musket.
 */
public final class MusketEvaluation {
    /** A smaller lead than this may come from where a rehearsal happens to stop. */
    public static final double MARGIN = 0.003;

    /** This turn, and the answer to it. */
    static final int TURNS = 2;

    /** Keeps a lead in next to no harm from seeming a great one. */
    private static final double A_LITTLE_HARM = 0.3;

    private final int seat;
    private final double[] standing = new double[MusketFeature.values().length];

    /** How far luck can yet swing the game, in figures. */
    private final double swing;

    MusketEvaluation(MusketPosition field, int seat) {
        this.seat = seat;
        double ours = Nerve.lossesToBreak(field, seat);
        double theirs = Nerve.lossesToBreak(field, 1 - seat);
        this.swing = Math.sqrt(Math.max(1, ours + theirs));
        standing[NERVE.ordinal()] = (ours - theirs) / swing;
        standing[DOWN.ordinal()] = (down(field, seat) - down(field, 1 - seat)) / swing;
        standing[MORALE_TEST.ordinal()] = risk(field, seat) - risk(field, 1 - seat);
    }

    /** A seat's likely score, if both sides play as the heuristic would. */
    public static double of(MusketPosition field, int seat) {
        return field.result().isDefined()
                ? field.result().get().score(seat)
                : MusketPlaybook.FEATURES.score(features(field, seat));
    }

    static double[] features(MusketPosition field, int seat) {
        double[] harm = Rehearsal.withBlanks(field).harm(TURNS, later -> MusketPlaybook.HEURISTIC.order(later, null));
        return new MusketEvaluation(field, seat).features(harm);
    }

    /** The seat's likely score, if this is the harm that each seat has coming. */
    double score(double[] harm) {
        return MusketPlaybook.FEATURES.score(features(harm));
    }

    private double[] features(double[] harm) {
        double lead = harm[1 - seat] - harm[seat];
        double[] features = standing.clone();
        features[HARM.ordinal()] = lead / swing;
        features[FIREPOWER.ordinal()] = swing * lead / (harm[0] + harm[1] + A_LITTLE_HARM);
        return features;
    }

    private static int down(MusketPosition field, int seat) {
        int down = 0;
        for (int id = field.ranks().from(seat); id < field.ranks().until(seat); id++) {
            down += field.soldier(id).down() && !field.soldier(id).dead() ? 1 : 0;
        }
        return down;
    }

    private static double risk(MusketPosition field, int seat) {
        return field.turn().isBloodied(seat) ? Nerve.chanceOfBreaking(field, seat) : 0;
    }
}
