package io.github.broadside.musket.bot;

import io.github.broadside.musket.Cover;
import io.github.broadside.musket.Troop;
import io.github.broadside.musket.rules.shooting.LineOfFire;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import org.jspecify.annotations.Nullable;

/**
 * A quick guess at who will win. It works out when each figure will next fire and to what effect, and plays those volleys
 * out in averages. So it knows what firing first is worth, and what it costs to be caught with an empty musket.
 */
public final class MusketEvaluation {
    /** The turns, of either side, that are looked ahead, and that one action takes. */
    private static final int TURNS = 20;

    private static final int AN_ACTION = 2;

    /** Figures further off than this are taken to close in before they fire. */
    private static final double FIRING_RANGE = 69.5;

    /** An enemy that has not come within range by this round is not coming. */
    private static final int PATIENCE = 5;

    private final MusketPosition field;
    private final int seat;
    private final double hitInTheOpen;

    /** For each seat, the figures that its fire will be worth in each turn from now. */
    private final double[][] fire = new double[2][TURNS];

    private MusketEvaluation(MusketPosition field, int seat) {
        this.field = field;
        this.seat = seat;
        this.hitInTheOpen = AttackValues.worthOfHit(field.rules().effectTable(), Cover.OPEN, false);
    }

    public static double of(MusketPosition field, int seat) {
        if (field.result().isDefined()) {
            return field.result().get().score(seat);
        }
        var prospects = new MusketEvaluation(field, seat);
        prospects.planVolleys();
        return Attrition.score(field, prospects.fire, seat);
    }

    /** While the sides are out of range, the seat can pick its ground and let the enemy come. */
    private void planVolleys() {
        @Nullable Soldier[] targets = new Soldier[field.ranks().size()];
        double gap = Double.POSITIVE_INFINITY;
        for (int id = 0; id < targets.length; id++) {
            Soldier target = field.soldier(id).dead() ? null : target(field.soldier(id));
            targets[id] = target;
            gap = target == null ? gap : Math.min(gap, field.soldier(id).gapTo(target));
        }
        int enemyMoves = field.round() < PATIENCE ? movesToClose(gap, FIRING_RANGE, Troop.FOOT.move()) : 0;
        int arrival = enemyMoves * AN_ACTION - (field.turn().seat() == seat ? 0 : 1);
        for (int id = 0; id < targets.length; id++) {
            Soldier target = targets[id];
            if (target != null) {
                int ready = turnsToLoad(id);
                boolean waits = field.soldier(id).seat() == seat;
                int turn = waits ? Math.max(ready, arrival) : ready + enemyMoves * AN_ACTION;
                double range = field.soldier(id).gapTo(target);
                if (enemyMoves > 0 && (!waits || field.turn().waiting().contains(id))) {
                    // Without this the first figure to step forward would seem to face the whole enemy alone.
                    range = Math.max(gap, range - Troop.FOOT.move());
                }
                planShot(field.soldier(id), target, range - enemyMoves * Troop.FOOT.move(), turn);
            }
        }
    }

    private void planShot(Soldier soldier, Soldier target, double range, int readyIn) {
        int move = field.rules().move(soldier);
        int moves = movesToClose(range, Math.min(FIRING_RANGE, field.rules().range(soldier)), move);
        double worth = worthOfShot(soldier, target, range - moves * move);
        int turn = readyIn + moves * AN_ACTION;
        if (soldier.down()) {
            // Half rally at the first try, and the rest take three tries on average.
            addFire(soldier.seat(), turn + AN_ACTION, worth / 2);
            addFire(soldier.seat(), turn + 2 * AN_ACTION, worth / 4);
            addFire(soldier.seat(), turn + 4 * AN_ACTION, worth / 4);
        } else {
            addFire(soldier.seat(), turn, worth);
        }
    }

    private double worthOfShot(Soldier soldier, Soldier target, double range) {
        Cover cover = LineOfFire.cover(field, soldier.at(), target.at());
        if (AttackValues.shotsAreChanged(field.rules())) {
            return OwnOdds.under(field.rules()).worthOfShot(soldier, target, cover, range);
        }
        double hit = cover == Cover.OPEN
                ? hitInTheOpen
                : AttackValues.worthOfHit(field.rules().effectTable(), cover, false);
        return hit * AttackValues.ofHit(range);
    }

    private void addFire(int side, int firstTurn, double worth) {
        for (int turn = firstTurn; turn < TURNS; turn += 2 * AN_ACTION) {
            fire[side][turn] += worth;
        }
    }

    private static int movesToClose(double range, double firingRange, int move) {
        return (int) Math.min(TURNS, Math.max(0, Math.ceil((range - firingRange) / move)));
    }

    private int turnsToLoad(int id) {
        Soldier soldier = field.soldier(id);
        int reloading = soldier.loaded() ? 0 : AN_ACTION;
        if (soldier.seat() != field.turn().seat()) {
            return reloading + 1;
        }
        return reloading + (field.turn().waiting().contains(id) ? 0 : AN_ACTION);
    }

    /** The nearest enemy that is standing; failing that, the nearest. */
    private @Nullable Soldier target(Soldier soldier) {
        Soldier nearest = null;
        double least = Double.POSITIVE_INFINITY;
        int enemy = 1 - soldier.seat();
        for (int id = field.ranks().from(enemy); id < field.ranks().until(enemy); id++) {
            double squared = field.soldier(id).at().squaredDistanceTo(soldier.at());
            if (squared < least && field.soldier(id).standing()) {
                nearest = field.soldier(id);
                least = squared;
            }
        }
        return nearest == null ? field.ranks().nearestEnemy(soldier) : nearest;
    }
}
