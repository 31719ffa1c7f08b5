package io.github.broadside.fleet.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.forms.Course;
import io.github.broadside.fleet.rules.Turns;
import io.github.broadside.fleet.rules.sailing.Sailing;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Lookout;
import io.github.broadside.fleet.state.Turn;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.collection.Array;

/**
 * Guesses who will win. It plays the rest of the turn's fire forward, with every salvo doing its average, and compares
 * the masts that are left. When only two ships are under sail, it moves them too.
 */
public final class FleetEvaluation {
    /** How sharply a lead in masts turns into a win. */
    private static final double SHARPNESS = 1.3;

    /** Ships whose centres are further apart than this, in inches, cannot come into range in one move. */
    private static final double STRIKING_DISTANCE = 16;

    /** Between two ships all depends on who can be cornered, so the next turn is played too, and counts for this much. */
    private static final double NEXT_TURN_IN_A_DUEL = 0.8;

    private static final double KEEPS_INITIATIVE =
            Fleet.initiative().lastLostBy(1).odds().of(0).toDouble();

    private final double[] masts;
    private final boolean duel;
    private final boolean wholeTurn;
    private FleetPosition battle;

    private FleetEvaluation(FleetPosition battle, double[] masts, boolean duel, boolean wholeTurn) {
        this.battle = battle;
        this.masts = masts;
        this.duel = duel;
        this.wholeTurn = wholeTurn;
    }

    /** Among several ships the forecast moves none, so it can be trusted only once they have all moved. */
    public static boolean isSettled(FleetPosition battle) {
        return battle.phase() == Phase.FIRING || isDuel(battle);
    }

    private static boolean isDuel(FleetPosition battle) {
        int underSail = 0;
        for (int id = 0; id < battle.vessels().size(); id++) {
            underSail += battle.vessels().get(id).conditionDue().masts() > 0 ? 1 : 0;
        }
        return underSail == 2;
    }

    /** A seat's likely score, from 0 to 1. */
    public static double score(FleetPosition battle, int seat) {
        if (battle.result().isDefined()) {
            return battle.result().get().score(seat);
        }
        if (!battle.isPlaying(seat)) {
            return 0;
        }
        double[] masts = new double[battle.vessels().size()];
        for (int id = 0; id < masts.length; id++) {
            masts[id] = battle.vessels().get(id).conditionDue().masts();
        }
        boolean duel = isDuel(battle);
        int side = battle.squadrons().get(seat).side();
        var forecast = new FleetEvaluation(battle, masts, duel, false);
        double now = forecast.playOutFor(side);
        if (!duel) {
            return now;
        }
        double kept = forecast.nextTurn(battle.initiative()).playOutFor(side);
        double lost = forecast.nextTurn(1 - battle.initiative()).playOutFor(side);
        double keeps = keepsInitiative(battle);
        double later = keeps * kept + (1 - keeps) * lost;
        return now + NEXT_TURN_IN_A_DUEL * (later - now);
    }

    private static double keepsInitiative(FleetPosition battle) {
        if (!FleetParts.INITIATIVE.isChangedBy(battle.rules())
                && !FleetParts.INITIATIVE_DIE.isChangedBy(battle.rules())) {
            return KEEPS_INITIATIVE;
        }
        int holder = battle.initiative();
        return Fleet.initiative()
                .in(battle)
                .lastLostBy(1 - holder)
                .odds()
                .of(holder)
                .toDouble();
    }

    private FleetEvaluation nextTurn(int initiative) {
        Turn turn = new Turn(battle.round() + 1, initiative, Phase.MOVEMENT, 0, Array.empty());
        return new FleetEvaluation(battle.with(turn), masts.clone(), duel, true);
    }

    private double playOutFor(int side) {
        for (Turns.Stage stage : Turns.stages(battle)) {
            for (int id = 0; id < masts.length; id++) {
                Vessel ship = battle.vessels().get(id);
                if (ship.side() != stage.side(battle) || !isToCome(stage.phase(), ship)) {
                    continue;
                }
                if (stage.phase() == Phase.FIRING) {
                    fire(ship);
                } else if (duel) {
                    move(ship);
                }
            }
        }
        return chanceOf(side);
    }

    private boolean isToCome(Phase phase, Vessel ship) {
        return ship.masts() > 0 && (wholeTurn ? masts[ship.id()] > 0 : Turns.isYetTo(phase, ship, battle));
    }

    private void move(Vessel ship) {
        Point enemy = Wayfinding.nearestEnemy(battle, ship);
        if (enemy.distanceTo(ship.centre()) < STRIKING_DISTANCE) {
            Sail move = new Steering(battle, ship, enemy).best(Course.ALL);
            battle = battle.with(ship.at(Sailing.end(ship.hull(), move)));
        }
    }

    /** The ship fires at its best target, with the share of its dice that it is likely to have by then. */
    private void fire(Vessel ship) {
        boolean simultaneous = battle.rules().sequence() == FleetRules.Sequence.SIMULTANEOUS_FIRE;
        double standing = simultaneous ? 1 : masts[ship.id()] / ship.masts();
        int dice = Allowance.dice(ship, battle.rules());
        Lookout lookout = null;
        int best = -1;
        double most = 0;
        for (Vessel enemy : battle.vessels().near(ship, battle.rules().range(ship))) {
            if (enemy.side() == ship.side() || masts[enemy.id()] <= 0) {
                continue;
            }
            double range = ship.hull().gapTo(enemy.hull());
            double toll = Math.min(
                    masts[enemy.id()], standing * AverageDamage.of(battle, ship, dice, enemy, range, enemy.masts()));
            if (toll > most) {
                lookout = lookout == null ? Lookout.from(ship, battle) : lookout;
                if (lookout.isInSight(enemy)) {
                    best = enemy.id();
                    most = toll;
                }
            }
        }
        if (best >= 0) {
            masts[best] -= most;
        }
    }

    private double chanceOf(int side) {
        double lead = 0;
        double all = 0;
        for (int id = 0; id < masts.length; id++) {
            lead += battle.vessels().get(id).side() == side ? masts[id] : -masts[id];
            all += masts[id];
        }
        return all == 0 ? 0.5 : 1 / (1 + StrictMath.exp(-SHARPNESS * lead / Math.sqrt(all)));
    }
}
