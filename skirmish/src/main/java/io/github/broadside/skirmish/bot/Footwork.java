package io.github.broadside.skirmish.bot;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.rules.moving.Walker;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Where a figure who has rolled should stand: by what he can do from there, less what can be done to him. */
final class Footwork {
    /** He looks for a way to get at so many of the nearest foes. */
    private static final int FOES_TRIED = 3;

    /** He minds only so many. */
    private static final int FOES_MINDED = 8;

    /** The turns, in degrees, by which he tries to get round a foe. */
    private static final Array<Angle> FLANKS = Array.of(0, 55, -55).map(Angle::degrees);

    private static final Array<Angle> COMPASS = Array.ofAll(Angle.compass());

    /** A wound opens on one face in six. */
    private static final Harm STRAIN = new Harm(1.0 / 6, 0, 0);

    /** What each inch nearer the enemy is worth besides, once all patience is gone. */
    private static final double IMPATIENCE = 0.03;

    /** A place, and what standing there is worth. */
    private record Spot(Point at, double worth) {}

    private final Situation situation;
    private final SkirmishPosition view;
    private final Moving move;
    private final Combatant self;
    private final List<Menace> foes = new ArrayList<>();
    private final List<Combatant> friends = new ArrayList<>();
    private final Point middle;
    private final @Nullable Point goal;

    /** With no goal, he makes for the enemy. */
    Footwork(Situation situation, Moving move, @Nullable Point goal) {
        this.goal = goal;
        this.situation = situation;
        this.view = situation.view;
        this.move = move;
        this.self = situation.sizeUp(move.first(view));
        for (Piece hand : situation.hands()) {
            if (hand.id() != self.piece().id() && hand.isRevealed() && !hand.isBound()) {
                friends.add(situation.sizeUp(hand));
            }
        }
        this.middle = friends.isEmpty() ? self.at() : middleOf(friends);
        var nearest = new ArrayList<>(situation.foes());
        nearest.sort(Comparator.comparingDouble(foe -> foe.at().squaredDistanceTo(self.at())));
        for (Combatant foe : nearest.subList(0, Math.min(FOES_MINDED, nearest.size()))) {
            foes.add(new Menace(situation, foe, self, friends));
        }
    }

    static Point middleOf(List<Combatant> figures) {
        double east = 0;
        double north = 0;
        for (Combatant figure : figures) {
            east += figure.at().x() / figures.size();
            north += figure.at().y() / figures.size();
        }
        return Point.at(east, north);
    }

    /** The answers to the roll, the best first. */
    Iterator<SkirmishAction> answers() {
        var spots = new PriorityQueue<Spot>(Comparator.comparingDouble(spot -> -spot.worth));
        spots.add(new Spot(self.at(), worth(self.at(), false)));
        for (Point place : places()) {
            if (Footing.holds(view, self.piece().place(), place)) {
                spots.add(new Spot(place, worth(place, true)));
            }
        }
        return Iterator.iterate(() -> best(spots));
    }

    /** Only the best spot is walked to. If he would stop short of it, he weighs where he would stop instead. */
    private Option<SkirmishAction> best(PriorityQueue<Spot> spots) {
        for (Spot spot = spots.poll(); spot != null; spot = spots.poll()) {
            if (spot.at.equals(self.at())) {
                return Option.some(new Pass());
            }
            Point end = new Walker(view, move.full())
                    .walk(self.piece(), spot.at, move.inches())
                    .end();
            Spot next = spots.peek();
            boolean arrives = Tolerance.atMost(end.distanceTo(spot.at), 0);
            if (arrives || (!end.equals(self.at()) && next != null && worth(end, true) >= next.worth)) {
                return Option.some(new Go(spot.at));
            }
        }
        return Option.none();
    }

    private List<Point> places() {
        var places = new ArrayList<Point>();
        for (Angle way : COMPASS) {
            places.add(self.at().moved(way, move.inches() - 0.01).rounded());
        }
        for (Menace menace : foes.subList(0, Math.min(FOES_TRIED, foes.size()))) {
            Point foe = menace.foe.at();
            addRound(places, foe, self.reach());
            if (self.isLoaded()) {
                addRound(places, foe, situation.chances.bestGap(self));
            }
            if (self.reach() > 0 && menace.foe.isLoaded()) {
                addRound(places, foe, 0);
            }
        }
        if (goal != null) {
            places.add(self.at()
                    .towards(goal, Math.min(move.inches() - 0.01, self.at().distanceTo(goal)))
                    .rounded());
        }
        if (!foes.isEmpty()) {
            Point nearest = foes.get(0).foe.at();
            double room = Math.min(move.inches() - 0.01, foes.get(0).foe.gapTo(self.at()));
            for (double share : new double[] {1, 0.5, 0.1, -0.4}) {
                places.add(self.at().towards(nearest, share * room).rounded());
            }
        }
        return places;
    }

    /** The places at a gap from a foe that the roll reaches. */
    private void addRound(List<Point> places, Point foe, double gap) {
        Point straight = foe.towards(self.at(), gap + Piece.BASE);
        double east = straight.x() - foe.x();
        double north = straight.y() - foe.y();
        for (Angle turn : FLANKS) {
            Point place = foe.plus(east * turn.dx() - north * turn.dy(), east * turn.dy() + north * turn.dx());
            if (place.distanceTo(self.at()) <= move.inches()) {
                places.add(place);
            }
        }
    }

    private double worth(Point place, boolean moved) {
        Piece there = moved ? self.piece().movedTo(place, self.piece().place()) : self.piece();
        int shelter = Chances.shelter(view, there);
        int against = 0;
        double coming = 0;
        double nearest = Double.POSITIVE_INFINITY;
        for (Menace menace : foes) {
            menace.measure(place);
            against += menace.reaches() ? 1 : 0;
            coming += menace.toReach();
            nearest = Math.min(nearest, menace.gap());
        }
        double shot = 0;
        double blow = 0;
        double promise = 0;
        double danger = 0;
        for (Menace menace : foes) {
            shot = Math.max(shot, Tolerance.atMost(nearest, 0) ? 0 : menace.ourShot(moved));
            blow = Math.max(blow, menace.ourBlow(against));
            promise = Math.max(promise, menace.ourNextTurn());
            danger += menace.danger(shelter, coming);
        }
        double reloading = self.hasEmptyGun() && !moved ? situation.habit(SkirmishHabit.RELOADING) : 0;
        double patience = situation.patience();
        double haste =
                Math.max(0, situation.habit(SkirmishHabit.ADVANCE)) + IMPATIENCE * (1 - patience) * (1 - patience);
        return Math.max(0, shot - situation.habit(SkirmishHabit.POWDER) * patience)
                + Math.max(blow, reloading)
                + (shot > 0 ? 0 : situation.habit(SkirmishHabit.PROMISE) * promise)
                - danger * Math.min(1, 2 * patience)
                - (moved && self.piece().isWounded() ? self.loss(STRAIN) * Math.min(1, 2 * patience) : 0)
                - (goal != null
                        ? situation.habit(SkirmishHabit.PURPOSE) * place.distanceTo(goal)
                        : foes.isEmpty() ? 0 : haste * Math.max(self.reach(), nearest))
                - (friends.isEmpty() ? 0 : situation.habit(SkirmishHabit.HUDDLE) * patience * place.distanceTo(middle));
    }
}
