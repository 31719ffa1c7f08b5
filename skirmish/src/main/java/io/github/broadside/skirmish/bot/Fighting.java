package io.github.broadside.skirmish.bot;

import io.github.broadside.skirmish.Drink;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Heave;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.state.Clock.Phase;
import io.github.broadside.skirmish.state.Lists;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shots and blows, each weighed by the harm that it does less the harm that it risks. */
record Fighting(Situation situation) {
    /** An action, and what it should gain. */
    record Rated(SkirmishAction action, double gain) {}

    /** A shot that is worth less than this is not worth the reloading, even in a hunt. */
    private static final double WORTH_THE_POWDER = 0.03;

    /** Every shot that would gain anything, the best first. */
    List<Rated> shots() {
        SkirmishPosition view = situation.view;
        var shots = new ArrayList<Rated>();
        if (view.clock().phase().isAfter(Phase.SHOOT)) {
            return shots;
        }
        for (Piece hand : situation.hands()) {
            if (hand.loaded() && !view.hasActed(hand) && !situation.foes().isEmpty()) {
                Combatant firer = situation.sizeUp(hand);
                for (Combatant foe : situation.foes()) {
                    double gain = gainByShot(firer, foe);
                    if (gain > 0) {
                        shots.add(new Rated(new Shoot(foe.piece().name(), hand.name()), gain));
                    }
                }
            }
        }
        shots.addAll(Cannonade.shots(situation));
        return bestFirst(shots);
    }

    /** Those of them that the heuristic takes. */
    Seq<SkirmishAction> goodShots() {
        double least = situation.view.isHunt()
                ? WORTH_THE_POWDER
                : situation.habit(SkirmishHabit.POWDER) * situation.patience();
        return worth(least, shots());
    }

    /** As the two stand. A spread counts for all whom it catches. */
    double gainByShot(Combatant firer, Combatant foe) {
        SkirmishPosition view = situation.view;
        Piece piece = firer.piece();
        if (!piece.isWithin(firer.range(), foe.piece())
                || !Quarrels.mayAttack(view, piece, foe.piece())
                || !Shooting.canSee(view, piece.at(), foe.piece())) {
            return 0;
        }
        Harm harm = situation.chances.shot(view, firer, foe.piece());
        double gain = foe.loss(harm);
        for (Piece caught : gain > 0 ? Shooting.bystanders(view, piece, foe.piece()) : Vector.<Piece>empty()) {
            gain += situation.sizeUp(caught).loss(harm) * Math.signum(situation.stakes.ofUnhurt(caught));
        }
        return gain;
    }

    /** Each attack that some figures could make, the best first. The best of a gang strikes first, and weakens the foe for the rest. */
    List<Rated> blows(List<Piece> fresh, Vector<Integer> attacked) {
        SkirmishPosition view = situation.view;
        var blows = new ArrayList<Rated>();
        for (Combatant foe : fresh.isEmpty() ? List.<Combatant>of() : situation.foes()) {
            Piece target = foe.piece();
            Vector<Piece> gang = Vector.empty();
            for (Piece piece : fresh) {
                if (Melee.reaches(view, piece, target) && Quarrels.mayAttack(view, piece, target)) {
                    gang = gang.append(piece);
                }
            }
            if (gang.isEmpty()) {
                continue;
            }
            int help = Math.min(Bout.MOST_ATTACKERS, gang.size()) - 1;
            Vector<Piece> best = Lists.sortedBy(gang, piece -> -gainByBlow(piece, foe, help))
                    .take(Melee.roomRound(attacked, target));
            if (target.drink() == Drink.FALLEN) {
                gang.forEach(piece -> blows.add(new Rated(new Heave(target.name(), piece.name()), foe.worth())));
            }
            if (!best.isEmpty()) {
                // In an open fight one at a time, so that none is wasted on a dead man. The rest still outnumber him.
                blows.add(new Rated(
                        new Attack(target.name(), (view.isHunt() ? best : best.take(1)).map(Piece::name)),
                        gainByBlow(best.head(), foe, help)));
            }
        }
        return bestFirst(blows);
    }

    /** The attacks of the seat's own turn. */
    List<Rated> blows() {
        SkirmishPosition view = situation.view;
        var fresh = new ArrayList<>(situation.hands());
        fresh.removeIf(piece -> !view.mayStrike(piece) || view.clock().phase().isAfter(Phase.FIGHT));
        return blows(fresh, view.clock().attacked());
    }

    /** Those of some attacks that the heuristic makes. */
    Seq<SkirmishAction> good(List<Rated> blows) {
        return worth(situation.isImpatient() ? Double.NEGATIVE_INFINITY : situation.habit(SkirmishHabit.BLOW), blows);
    }

    private double gainByBlow(Piece piece, Combatant foe, int help) {
        SkirmishPosition view = situation.view;
        int round = 0;
        int against = 0;
        for (Combatant other : situation.foes()) {
            against += other.piece().id() != foe.piece().id()
                            && other.piece().isFit()
                            && piece.isWithin(other.reach(), other.piece())
                    ? 1
                    : 0;
        }
        for (Piece hand : situation.hands()) {
            round += hand.id() != piece.id() && !view.isHunt() && Melee.reaches(view, hand, foe.piece()) ? 1 : 0;
        }
        int edge = situation.chances.edge(view, piece, foe.piece())
                + Math.min(Bout.MOST_ATTACKERS - 1, Math.max(help, round))
                - Math.min(Bout.MOST_ATTACKERS - 1, against);
        boolean isAnswered = foe.piece().drink() != Drink.FALLEN && Melee.reaches(view, foe.piece(), piece);
        return situation.sizeUp(piece).bout(foe, edge, isAnswered);
    }

    /** The leader of frightened diggers makes an example of one of them: a stranger, if he can. */
    Seq<SkirmishAction> discipline() {
        SkirmishPosition view = situation.view;
        Piece leader = view.isHunt() && view.hunt().digging().fearRounds() > 0 ? view.leader(situation.seat) : null;
        if (leader == null) {
            return Vector.empty();
        }
        return view.living(other -> other.id() != leader.id() && Quarrels.isDiscipline(view, leader, other))
                .sortBy(other -> -situation.gainByDeath(other))
                .map(other -> leader.pirate().gun().isDefined()
                        ? new Shoot(other.name(), leader.name())
                        : new Attack(other.name(), Vector.of(leader.name())));
    }

    private static List<Rated> bestFirst(List<Rated> actions) {
        actions.sort(Comparator.comparingDouble(rated -> -rated.gain));
        return actions;
    }

    private static Seq<SkirmishAction> worth(double least, List<Rated> actions) {
        return actions.isEmpty()
                ? Vector.empty()
                : Vector.ofAll(actions).takeWhile(rated -> rated.gain > least).map(Rated::action);
    }
}
