package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import java.util.List;

/** What one foe and the figure who is moving could do to each other, wherever that figure ends. It measures one place at a time. */
final class Menace {
    /** The share of a shot that is left if the firer must first find a line of sight. */
    private static final double OUT_OF_SIGHT = 0.5;

    final Combatant foe;

    private final Situation situation;
    private final Combatant self;
    private final int shelter;
    private final int ourEdge;
    private final int hisEdge;
    private final double ourAim;
    private final double hisAim;

    /** How many of our friends have him in reach, or soon will. */
    private final double helpers;

    /** The most that he could do to one of them instead. */
    private final double elsewhere;

    private double gap;
    private boolean isInSight;

    Menace(Situation situation, Combatant foe, Combatant self, List<Combatant> friends) {
        this.situation = situation;
        this.foe = foe;
        this.self = self;
        this.shelter = Chances.shelter(situation.view, foe.piece());
        this.ourEdge = situation.chances.edge(situation.view, self.piece(), foe.piece());
        this.hisEdge = situation.chances.edge(situation.view, foe.piece(), self.piece());
        this.ourAim = situation.chances.ownRule(situation.view, self, foe.piece());
        this.hisAim = situation.chances.ownRule(situation.view, foe, self.piece());
        double help = 0;
        double most = 0;
        for (Combatant friend : friends) {
            double apart = foe.gapTo(friend.at());
            if (Tolerance.atMost(apart, friend.reach())) {
                help++;
            } else if (situation.mayMove(friend.piece()) && !friend.isLoaded()) {
                help += situation.habit(SkirmishHabit.SUPPORT)
                        * Chances.toCover(friend.piece(), apart - friend.reach());
            }
            double charge = foe.charge(friend, situation.chances.edge(foe.piece(), friend.piece()), 0);
            most = Math.max(most, shot(foe, friend, apart, 1, true));
            most = Math.max(most, charge * Chances.toCover(foe.piece(), apart - foe.reach()));
        }
        this.helpers = Math.max(0, help);
        this.elsewhere = most;
    }

    void measure(Point place) {
        gap = foe.gapTo(place);
        isInSight = (self.isLoaded() || foe.isLoaded()) && Shooting.canSee(situation.view, place, foe.piece());
    }

    double gap() {
        return gap;
    }

    /** Whether his weapon reaches the place. */
    boolean reaches() {
        return Tolerance.atMost(gap, foe.reach());
    }

    /** The chance that it will in his turn. */
    double toReach() {
        return Chances.toCover(foe.piece(), gap - foe.reach());
    }

    double ourShot(boolean moved) {
        return self.isLoaded() && isInSight && Tolerance.atMost(gap, self.range())
                ? ourAim * foe.loss(situation.chances.shot(self, gap, shelter + (moved ? 1 : 0)))
                : 0;
    }

    /** With so many foes in reach of the place, himself included if he is. */
    double ourBlow(int against) {
        if (!Tolerance.atMost(gap, self.reach())) {
            return 0;
        }
        int edge = ourEdge - Math.min(Bout.MOST_ATTACKERS - 1, against - (reaches() ? 1 : 0));
        // He makes the blows of the others count for more, too.
        double forOthers =
                Math.min(Bout.MOST_ATTACKERS - 1, helpers) * (self.bout(foe, 1, true) - self.bout(foe, 0, true));
        return self.helped(foe, edge, helpers, reaches()) + forOthers;
    }

    double ourNextTurn() {
        double toReach = Chances.toCover(self.piece(), gap - self.reach());
        return Math.max(
                ourAim * shot(self, foe, gap, 1, isInSight),
                toReach == 0 ? 0 : toReach * self.charge(foe, ourEdge, helpers));
    }

    /** What he adds to the danger of the place, where so many foes in all are likely to come up. */
    double danger(int ourShelter, double coming) {
        double toReach = toReach();
        double steel = toReach == 0 ? 0 : toReach * Math.max(0, foe.charge(self, hisEdge, (coming - toReach) / 2));
        double shot = hisAim * shot(foe, self, gap, ourShelter, isInSight);
        double worst = Math.max(shot, steel);
        double fear = situation.habit(shot >= steel ? SkirmishHabit.FEAR_OF_SHOT : SkirmishHabit.FEAR_OF_STEEL);
        return fear * (worst - situation.habit(SkirmishHabit.SHARED_DANGER) * Math.min(worst, elsewhere));
    }

    /** A shot in the firer's next turn: as he stands, or from the best range if his roll gets him there. */
    private double shot(Combatant firer, Combatant target, double apart, int handicaps, boolean inSight) {
        if (!firer.isLoaded()) {
            return 0;
        }
        Chances chances = situation.chances;
        boolean hasShot = inSight && !Tolerance.atMost(apart, 0) && Tolerance.atMost(apart, firer.range());
        double standing = hasShot ? target.loss(chances.shot(firer, apart, handicaps)) : 0;
        double best = chances.bestGap(firer);
        double chance = Chances.toCover(firer.piece(), Math.abs(apart - best)) * (inSight ? 1 : OUT_OF_SIGHT);
        return chance == 0
                ? standing
                : standing + chance * Math.max(0, target.loss(chances.shot(firer, best, handicaps + 1)) - standing);
    }
}
