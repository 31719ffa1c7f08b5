package io.github.broadside.musket.bot;

import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.bot.AttackOdds.Chances;
import io.github.broadside.musket.bot.Attacks.Attack;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import java.util.function.Function;

/**
 * Plays the next few turns with no dice, and after them lets everyone stand and fire. Each attack counts at its exact odds,
 * however it turns out, so a few rehearsals tell what hundreds of games would.
 */
final class Rehearsal {
    /** The turns, of either side, that count. The later count for less, so that it hardly matters who fires last. */
    static final int TURNS = 10;

    private static final double FADING = 8;

    /** A figure fires once in so many turns. */
    private static final int DRILL = 4;

    private static final class Side {
        private final Casualties casualties;
        private final int atFirst;
        private int living;
        private double suffered;
        private double harm;

        Side(Casualties casualties, int living) {
            this.casualties = casualties;
            this.atFirst = living;
            this.living = living;
        }

        /** The strength that the odds have left it, over the strength that this take has. */
        double strength() {
            return Math.max(0, atFirst - suffered) / Math.max(1, living);
        }
    }

    private final Attacks attacks = MusketPlaybook.HEURISTIC.attacks();
    private final AttackOdds odds;
    private final Side[] sides;
    private MusketPosition field;
    private int turn;

    private Rehearsal(MusketPosition field, Casualties west, Casualties east) {
        this.field = field;
        this.odds = AttackOdds.in(field);
        this.sides = new Side[] {
            new Side(west, field.ranks().living(0)),
            new Side(east, field.ranks().living(1))
        };
    }

    /** One in which nobody falls, which is the same every time. */
    static Rehearsal withBlanks(MusketPosition field) {
        return new Rehearsal(field, Casualties.none(), Casualties.none());
    }

    /** One of a numbered series in which figures fall. */
    static Rehearsal take(MusketPosition field, int take) {
        return new Rehearsal(field, Casualties.inTake(take), Casualties.inTake(take));
    }

    /** The harm to each seat, in figures, if so many turns are played by these orders. */
    double[] harm(int turns, Function<MusketPosition, MusketAction> orders) {
        while (turn < turns) {
            if (field.turn().waiting().size() > 0 && orders.apply(field) instanceof MusketAction.Activation order) {
                play(order);
            } else {
                field = field.with(field.turn().next(field.ranks()));
                turn++;
            }
        }
        standAndFire();
        return new double[] {sides[0].harm, sides[1].harm};
    }

    private void play(MusketAction.Activation order) {
        int id = field.ranks().idOf(order.figure());
        Soldier soldier = field.soldier(id);
        field = field.with(field.turn().activated(id));
        if (order instanceof MusketAction.Move move) {
            field = field.with(id, soldier.movedTo(move.places().last()));
        } else if (order instanceof MusketAction.Shoot shoot) {
            int target = field.ranks().idOf(shoot.target());
            strike(target, odds.ofShot(field, id, target), sides[soldier.seat()].strength());
            field = field.with(id, soldier.withLoaded(false));
        } else if (order instanceof MusketAction.Charge charge) {
            fight(id, field.ranks().idOf(charge.target()));
        } else if (order instanceof MusketAction.Fight fight) {
            fight(id, field.ranks().idOf(fight.target()));
        } else if (order instanceof MusketAction.Reload) {
            field = field.with(id, soldier.withLoaded(true));
        } else if (sides[soldier.seat()].casualties.rallies()) {
            field = field.with(id, soldier.withDown(false));
        }
    }

    private void fight(int attacker, int defender) {
        Chances bout = odds.ofBout(field, field.soldier(attacker), field.soldier(defender));
        double strength = sides[field.turn().seat()].strength();
        strike(defender, bout, strength);
        strike(attacker, new Chances(bout.death(), 0, 0), strength);
    }

    private void strike(int id, Chances chances, double strength) {
        Soldier target = field.soldier(id);
        Side side = sides[target.seat()];
        suffer(side, strength * attacks.worth(chances, target));
        boolean knockedDown = side.casualties.isKnockedDown(chances.nearMiss());
        if (side.casualties.isKilled(chances.kill()) && side.living > 1) {
            side.living--;
            field = field.with(id, target.killed());
        } else if (knockedDown) {
            field = field.with(id, target.withDown(true));
        }
    }

    private void standAndFire() {
        double[] volleys = new double[DRILL];
        int first = field.turn().seat();
        for (int id = 0; id < field.ranks().size(); id++) {
            Soldier soldier = field.soldier(id);
            Soldier enemy = soldier.dead() ? null : field.ranks().nearestEnemy(soldier);
            Attack shot = enemy == null ? null : attacks.bestShot(field, id, enemy);
            int turnsToWait = (soldier.seat() == first ? 0 : 1) + (soldier.isReady() ? 0 : 2);
            volleys[turnsToWait] += shot == null ? 0 : shot.worth();
        }
        for (int later = 0; turn < TURNS; later++, turn++) {
            int firing = (first + later) % 2;
            suffer(sides[1 - firing], sides[firing].strength() * volleys[later % DRILL]);
        }
    }

    private void suffer(Side side, double harm) {
        side.suffered += harm;
        side.harm += harm * Math.min(1, (TURNS - turn) / FADING);
    }
}
