package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Lead;
import io.github.broadside.skirmish.SkirmishAction.Move;
import io.github.broadside.skirmish.SkirmishAction.Rally;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Quarrels;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.state.Clock.Phase;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.Lazy;
import io.vavr.collection.Iterator;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The orders to move. In a hunt the chest goes first, and all who are bound for one place go together. */
record Moves(Situation situation, Lazy<Goals> goals) {
    /** With a foe this near, an empty gun is reloaded before anything but the chest is thought of. */
    private static final double DANGER = 16;

    /** What a figure does about the foes: he goes somewhere, or with no destination stands. */
    private record Engagement(@Nullable Destination destination, double gain) {}

    Iterator<SkirmishAction> orders() {
        if (situation.view.clock().phase() != Phase.MOVE) {
            return Iterator.empty();
        }
        var unmoved = new ArrayList<>(situation.hands());
        unmoved.removeIf(piece -> !situation.mayMove(piece) || piece.isBound());
        return situation.view.isHunt() ? inAHunt(unmoved) : inAnOpenFight(unmoved);
    }

    /** Each rolls before he chooses where to go, the nearest to the enemy first. */
    private Iterator<SkirmishAction> inAnOpenFight(List<Piece> unmoved) {
        unmoved.removeIf(piece -> piece.wound() == Wound.RED && !situation.isImpatient());
        Point enemy = Footwork.middleOf(situation.foes());
        return Iterator.ofAll(Vector.ofAll(unmoved).minBy(piece -> piece.at().squaredDistanceTo(enemy)))
                .map(piece -> new Move(Vector.of(piece.name())));
    }

    private double gapToFoes(Piece piece) {
        double least = Double.POSITIVE_INFINITY;
        for (Combatant foe : situation.foes()) {
            least = Math.min(least, foe.gapTo(piece.at()));
        }
        return least;
    }

    private Iterator<SkirmishAction> inAHunt(List<Piece> unmoved) {
        unmoved.sort(Comparator.comparing(piece -> !situation.view.carriesChest(piece)));
        var going = new ArrayList<Piece>();
        var wishes = new ArrayList<Destination>();
        for (Piece piece : unmoved) {
            Destination wish = wish(piece);
            if (wish != null) {
                going.add(piece);
                wishes.add(wish);
            }
        }
        return Iterator.range(0, going.size()).map(first -> {
            Piece leader = going.get(first);
            Destination goal = wishes.get(first);
            // Those who step on deck together cannot fight.
            boolean alone = leader.place() == Place.IN_BOAT && situation.voyage().isChestAtSea && isHot(leader);
            var names = new ArrayList<String>();
            for (int other = first; other < (alone ? first + 1 : going.size()); other++) {
                if (going.get(other).place() == leader.place()
                        && wishes.get(other).equals(goal)) {
                    names.add(going.get(other).name());
                }
            }
            if (names.size() > 1) {
                return new Rally(Vector.ofAll(names), goal);
            }
            return isWary(leader) ? new Move(Vector.ofAll(names)) : new Lead(leader.name(), true, goal);
        });
    }

    /** Whether a figure who goes alone should roll first, and then pick his ground. */
    boolean isWary(Piece piece) {
        return piece.isRevealed()
                && piece.duty().isFree()
                && piece.place() == Place.ASHORE
                && !piece.isWounded()
                && gapToFoes(piece) < situation.habit(SkirmishHabit.WARINESS)
                && !situation.view.carriesChest(piece)
                && !(goals.get().of(piece) instanceof Board);
    }

    /** The place that a figure has to get to, sooner or later. */
    Point aim(Piece piece) {
        Destination goal = goals.get().of(piece);
        if (goal instanceof Go go) {
            return go.place();
        } else if (goal instanceof Visit visit) {
            return Errands.wayTo(situation.view, piece, visit.site());
        }
        return goal instanceof Approach approach
                ? situation.view.named(approach.figure()).at()
                : piece.at();
    }

    private boolean isHot(Piece piece) {
        return gapToFoes(piece) < DANGER;
    }

    /** Where a figure of a hunt would go, unless he does better to stand and shoot, to reload, or to nurse a wound. */
    @Nullable
    Destination wish(Piece piece) {
        SkirmishPosition view = situation.view;
        boolean hasBusiness = piece.place() == Place.IN_BOAT
                || (view.carriesChest(piece) && piece.place() == Place.ASHORE)
                || situation.voyage().callsToKeep(piece);
        if (hasBusiness) {
            return goals.get().of(piece);
        }
        if (situation.voyage().isChestAtSea && goals.get().of(piece) instanceof Board board) {
            return board;
        }
        Engagement fight = engagement(piece);
        if (fight != null) {
            return fight.destination;
        }
        boolean reloads = !piece.loaded() && piece.pirate().gun().isDefined() && isHot(piece);
        boolean rests =
                piece.isWounded() && (hasFitHands() || (piece.wound() == Wound.RED && !situation.isImpatient()));
        return reloads || rests ? null : goals.get().of(piece);
    }

    private boolean hasFitHands() {
        return situation.hands().stream().anyMatch(hand -> !hand.isWounded() && hand.isAtLiberty() && hand.isSober());
    }

    /** The best that a figure can do against any foe in this turn, if it is worth his while. */
    private @Nullable Engagement engagement(Piece piece) {
        SkirmishPosition view = situation.view;
        if (situation.foes().isEmpty() || !view.mayStrike(piece)) {
            return null;
        }
        Combatant self = situation.sizeUp(piece);
        boolean isCaptain = piece.isLeader() && situation.commands();
        var best = new Engagement(null, situation.habit(SkirmishHabit.EAGERNESS) * (isCaptain ? self.worth() : 1));
        Engagement none = best;
        for (Combatant foe : situation.foes()) {
            if (foe.gapTo(piece.at()) < self.range() + DANGER && Quarrels.mayAttack(view, piece, foe.piece())) {
                best = better(better(best, withSteel(self, foe)), self.isLoaded() ? withShot(self, foe) : none);
            }
        }
        return best.equals(none) ? null : best;
    }

    private static Engagement better(Engagement one, Engagement other) {
        return other.gain > one.gain ? other : one;
    }

    private Engagement withSteel(Combatant self, Combatant foe) {
        Piece piece = self.piece();
        double toGo = Melee.gap(situation.view, piece, foe.piece()) - self.reach();
        boolean isThere = Tolerance.atMost(toGo, 0);
        double chance =
                isThere ? 1 : situation.voyage().canWalkUpTo(piece, foe.piece()) ? Chances.toCover(piece, toGo) : 0;
        if (chance == 0) {
            return new Engagement(null, Double.NEGATIVE_INFINITY);
        }
        double helpers = 0;
        for (Piece hand : situation.hands()) {
            if (hand.id() != piece.id() && !hand.isBound() && (hand.isRevealed() || !piece.isRevealed())) {
                double gap = foe.gapTo(hand.at()) - 1;
                helpers += gap <= 0 ? 1 : situation.mayMove(hand) && !hand.loaded() ? Chances.toCover(hand, gap) : 0;
            }
        }
        double gain = chance * self.charge(foe, situation.chances.edge(piece, foe.piece()), helpers);
        return new Engagement(isThere ? null : new Approach(foe.piece().name()), gain);
    }

    /** Only a revealed man is worth an order of his own, to find the best range. */
    private Engagement withShot(Combatant self, Combatant foe) {
        SkirmishPosition view = situation.view;
        Piece piece = self.piece();
        var standing = new Engagement(null, new Fighting(situation).gainByShot(self, foe));
        double best = situation.chances.bestGap(self);
        double chance = Chances.toCover(piece, Math.abs(foe.gapTo(piece.at()) - best));
        if (!piece.isRevealed() || chance == 0) {
            return standing;
        }
        double gain =
                chance * foe.loss(situation.chances.shot(self, best, foe.piece().moved() ? 2 : 1));
        if (gain <= standing.gain) {
            return standing;
        }
        Point place = foe.at().towards(piece.at(), best + Piece.BASE);
        return Footing.holds(view, piece.place(), place) && Shooting.canSee(view, place, foe.piece())
                ? new Engagement(new Go(place), gain)
                : standing;
    }
}
