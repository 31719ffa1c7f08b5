package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.state.Piece;
import io.vavr.collection.Array;

/**
 * A figure as the bot sizes him up.
 *
 * @param range how far his gun carries, or 0 if it is not loaded
 * @param reach how far his weapon does
 * @param toYellow what a yellow wound would take from his worth, in ordinary men
 * @param toRed what a red one would
 * @param worth and what his death would
 */
record Combatant(Piece piece, int range, int reach, double toYellow, double toRed, double worth) {
    /** How much of a man is left with each number of points of wounds, and with more than kill him. */
    private static final Array<Double> LEFT = Array.of(1.0, 0.66, 0.36, 0.0, 0.0);

    /** One who would be worth so much unhurt. */
    static Combatant of(SkirmishRules rules, Piece piece, double unhurt) {
        int points = piece.wound().points();
        double left = left(piece);
        return new Combatant(
                piece,
                piece.loaded() ? rules.range(piece.pirate()) : 0,
                rules.reach(piece.pirate()),
                unhurt * (left - LEFT.get(points + 1)),
                unhurt * (left - LEFT.get(points + 2)),
                unhurt * left);
    }

    /** The share of a figure that his wounds have left. */
    static double left(Piece piece) {
        return LEFT.get(piece.wound().points());
    }

    double loss(Harm harm) {
        return harm.yellow() * toYellow + harm.red() * toRed + harm.dead() * worth;
    }

    /** The harm that he does in a bout with this edge, less the harm that he takes if the other can reach him. */
    double bout(Combatant defender, int edge, boolean isAnswered) {
        return defender.loss(Chances.bout(edge)) - (isAnswered ? loss(Chances.bout(-edge)) : 0);
    }

    /** The same at the end of his reach. */
    double charge(Combatant defender, int edge, double helpers) {
        return helped(defender, edge, helpers, defender.reach >= reach);
    }

    /** The same with friends who may or may not come up to help. */
    double helped(Combatant defender, int edge, double helpers, boolean isAnswered) {
        double help = Math.min(Bout.MOST_ATTACKERS - 1, helpers);
        int sure = (int) help;
        double fewer = bout(defender, edge + sure, isAnswered);
        return help == sure ? fewer : fewer + (help - sure) * (bout(defender, edge + sure + 1, isAnswered) - fewer);
    }

    boolean isLoaded() {
        return range > 0;
    }

    boolean hasEmptyGun() {
        return !piece.loaded() && piece.pirate().gun().isDefined();
    }

    Point at() {
        return piece.at();
    }

    double gapTo(Point point) {
        return Math.max(0, piece.at().distanceTo(point) - Piece.BASE);
    }
}
