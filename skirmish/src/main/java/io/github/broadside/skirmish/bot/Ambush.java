package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.state.Clock.Phase;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a mutineer's pirates, face down or not, should fall on the Captain or the chest's carrier in this turn. */
final class Ambush {
    /** Those of the Captain's side who are this near could hit back. */
    private static final double AT_HAND = 10;

    /** From this far off the landing, the chest makes a mutineer ever more desperate. */
    private static final double HOME_STRETCH = 20;

    /** A seat's reserve joins in only for this chance of a kill. */
    private static final double PROMISING = 0.4;

    private final Situation situation;
    private final SkirmishPosition view;
    private final List<Combatant> men = new ArrayList<>();
    private final @Nullable Piece quarry;

    Ambush(Situation situation) {
        this.situation = situation;
        this.view = situation.view;
        for (Piece piece : situation.all(Trait.FIT, each -> situation.owns(each) && each.isAtLiberty())) {
            if (view.mayStrike(piece) && !view.clock().phase().isAfter(Phase.FIGHT)) {
                men.add(situation.sizeUp(piece));
            }
        }
        Piece captain = view.captainPiece();
        Piece carrier = view.carrierPiece();
        double byCaptain = margin(captain);
        double byCarrier = margin(carrier);
        this.quarry = Math.max(byCaptain, byCarrier) <= 0 ? null : byCaptain >= byCarrier ? captain : carrier;
    }

    boolean isSprung() {
        return quarry != null || situation.isImpatient();
    }

    /** Whether it is more than a forlorn hope. */
    boolean isPromising() {
        return quarry != null && chanceToKill(quarry) >= PROMISING;
    }

    /** Whether a figure could get at the quarry, if there is one. */
    boolean needs(Piece piece) {
        return quarry != null && harm(situation.sizeUp(piece), quarry, 0).points() > 0;
    }

    /** By how much the chance of killing a figure is worth more than the war that it would start. */
    private double margin(@Nullable Piece target) {
        if (target == null || situation.owns(target) || situation.commands() || men.isEmpty()) {
            return 0;
        }
        double chance = chanceToKill(target);
        return chance <= Tolerance.EPSILON ? 0 : chance * situation.stakes.ofUnhurt(target) - nerve(target);
    }

    private double chanceToKill(Piece target) {
        double blades = 0;
        for (Combatant man : men) {
            blades += man.isLoaded() ? 0 : toReach(man, target);
        }
        Harm all = Harm.NONE;
        for (Combatant man : men) {
            all = all.and(harm(man, target, (int) Math.max(0, Math.min(Bout.MOST_ATTACKERS - 1, blades - 0.5))));
        }
        return all.kills(target.wound());
    }

    private double nerve(Piece target) {
        int escort = situation
                .all(
                        Trait.FIT,
                        piece -> piece.isWithin(AT_HAND, target)
                                && piece.isAtLiberty()
                                && Sides.moverOf(view, piece) == view.captainSeat()
                                && !situation.owns(piece))
                .size();
        Piece carrier = view.carrierPiece();
        double urgency = carrier == null || situation.owns(carrier)
                ? 0
                : Math.max(0, 1 - situation.voyage().toGo(carrier) / HOME_STRETCH);
        return situation.habit(SkirmishHabit.NERVE)
                + situation.habit(SkirmishHabit.ESCORT) * escort
                - situation.habit(SkirmishHabit.LAST_DITCH) * urgency;
    }

    /** The worst that one man could do: with a shot as he stands, a shot from the best range, or a blow. */
    private Harm harm(Combatant man, Piece target, int helpers) {
        Harm worst = Chances.bout(situation.chances.edge(man.piece(), target) + helpers)
                .times(toReach(man, target));
        if (!man.isLoaded()
                || view.hasActed(man.piece())
                || view.clock().phase().isAfter(Phase.SHOOT)) {
            return worst;
        }
        double gap = man.gapTo(target.at());
        if (Tolerance.atMost(gap, man.range())) {
            worst = worse(worst, situation.chances.shot(view, man, target));
        }
        double best = situation.chances.bestGap(man);
        if (situation.mayMove(man.piece()) && man.piece().place() == Place.ASHORE) {
            Harm shot = situation.chances.shot(man, best, target.moved() ? 2 : 1);
            worst = worse(worst, shot.times(Chances.toCover(man.piece(), Math.abs(gap - best))));
        }
        return worst;
    }

    private static Harm worse(Harm one, Harm other) {
        return one.points() >= other.points() ? one : other;
    }

    private double toReach(Combatant man, Piece target) {
        Piece piece = man.piece();
        double toGo = Melee.gap(view, piece, target) - man.reach();
        if (Tolerance.atMost(toGo, 0)) {
            return 1;
        }
        return situation.mayMove(piece) && situation.voyage().canWalkUpTo(piece, target)
                ? Chances.toCover(piece, toGo)
                : 0;
    }
}
