package io.github.broadside.musket.bot;

import io.github.broadside.musket.MoraleResult;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.Function1;

/** How near a side is to breaking, by the odds of the morale tests that lie ahead of it. */
final class Nerve {
    /** A side that is less likely than this to last so long is taken to have broken. */
    private static final double NEGLIGIBLE = 0.001;

    private record Side(int seat, int inPlay, int casualties) {
        static Side of(MusketPosition field, int seat) {
            return new Side(seat, field.ranks().living(seat), field.casualties(seat));
        }

        Side afterALoss() {
            return new Side(seat, inPlay - 1, casualties + 1);
        }
    }

    private final MusketRules rules;
    private final Function1<Side, Double> breaks = Function1.of(this::breaks).memoized();
    private final Function1<Side, Double> bears = Function1.of(this::bears).memoized();

    private Nerve(MusketRules rules) {
        this.rules = rules;
    }

    static double chanceOfBreaking(MusketPosition field, int seat) {
        return in(field).breaks.apply(Side.of(field, seat));
    }

    /** How many more figures a side can expect to lose, if it tests after each. */
    static double lossesToBreak(MusketPosition field, int seat) {
        return in(field).bears.apply(Side.of(field, seat));
    }

    private static Nerve in(MusketPosition field) {
        return field.rules().table(Nerve.class, () -> new Nerve(field.rules()));
    }

    private double breaks(Side side) {
        return Musket.morale(side.inPlay, side.casualties)
                .under(rules)
                .by(side.seat, "")
                .odds()
                .of(MoraleResult.BREAKS)
                .toDouble();
    }

    private double bears(Side now) {
        double losses = 0;
        double holding = 1;
        for (Side side = now; side.inPlay > 0 && holding > NEGLIGIBLE; side = side.afterALoss()) {
            losses += holding;
            holding *= 1 - breaks.apply(side.afterALoss());
        }
        return losses;
    }
}
