package io.github.broadside.skirmish.bot;

import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.SkirmishParts;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.combat.Bout;
import io.github.broadside.skirmish.combat.Fighter;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.fighting.Melee;
import io.github.broadside.skirmish.rules.fighting.Shooting;
import io.github.broadside.skirmish.state.Clock.Phase;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;

/** In an open fight, what each figure is about to do with its gun or its blade, counted in figures. */
final class Threats {
    /** How much counts of a blow that cannot be struck until another turn. */
    private static final double LATER = 0.3;

    /** The same for a shot, which the enemy may close in and prevent. */
    private static final double A_LATER_SHOT = 0.35;

    /** The choice of where to go, which a figure keeps until it moves or its side starts shooting. */
    private static final double A_MOVE = 0.05;

    /** The chance of reaching an enemy on 2D6 falls from all to nothing between about these distances. */
    private static final double SURE_MOVE = 3;

    private static final double LONGEST_MOVE = 12;

    /** The chance of hitting that a figure can expect if it must first move into range. */
    private static final double HIT_AFTER_MOVING = 0.5;

    private static final int GREATEST_EDGE = 10;

    private static final double USUAL_PACE = mean(Pace.inTheOpen());

    /** By the attacker's edge, the chance that the defender takes no wound, a yellow, a red or his death. */
    private static final Array<Array<Double>> WOUNDS_BY_EDGE =
            Array.tabulate(2 * GREATEST_EDGE + 1, edge -> wounds(edge - GREATEST_EDGE));

    private final SkirmishPosition state;
    private final Piece[] figures;

    /** For each figure, by its place among these: the nearest enemy, and how many are likely to set on him. */
    private final int[] nearest;

    private final double[] gang;

    private Threats(SkirmishPosition state, Vector<Piece> living) {
        this.state = state;
        this.figures = living.toJavaArray(Piece[]::new);
        this.nearest = new int[figures.length];
        this.gang = new double[figures.length];
    }

    private static Array<Double> wounds(int edge) {
        Fighter unarmed = Fighter.with(Weapon.UNARMED);
        Odds<Wound> odds = Bout.between(unarmed.knack(edge), unarmed).odds().map(Bout.Outcome::defender);
        return Array.of(Wound.values()).map(wound -> odds.of(wound).toDouble());
    }

    /** The edge that gives by the usual rule what a bout gives under a caller's own: the nearest, in points of wounds. */
    static int edgeOf(Bout bout) {
        double lead = bout.odds()
                .mean(outcome ->
                        outcome.defender().points() - outcome.attacker().points())
                .toDouble();
        return Vector.rangeClosed(-GREATEST_EDGE, GREATEST_EDGE)
                .minBy(edge -> Math.abs(points(edge) - points(-edge) - lead))
                .get();
    }

    private static double points(int edge) {
        Array<Double> chances = WOUNDS_BY_EDGE.get(GREATEST_EDGE + edge);
        return chances.get(1) + 2 * chances.get(2) + 3 * chances.get(3);
    }

    /** Takes the harm to come off each seat's strength. */
    static void weaken(SkirmishPosition state, Vector<Piece> living, double[] strength) {
        var threats = new Threats(state, living);
        for (int place = 0; place < threats.figures.length; place++) {
            threats.findTarget(place);
        }
        for (int place = 0; place < threats.figures.length; place++) {
            if (threats.nearest[place] >= 0) {
                int victim = threats.figures[threats.nearest[place]].seat();
                strength[victim] = Math.max(0, strength[victim] - threats.of(place));
            }
        }
    }

    private void findTarget(int place) {
        Piece piece = figures[place];
        double least = Double.POSITIVE_INFINITY;
        nearest[place] = -1;
        for (int other = 0; other < figures.length; other++) {
            double squared = piece.at().squaredDistanceTo(figures[other].at());
            if (figures[other].seat() != piece.seat() && squared < least) {
                nearest[place] = other;
                least = squared;
            }
        }
        if (nearest[place] >= 0) {
            Piece target = figures[nearest[place]];
            boolean stuck = mayAct(piece) && !mayMove(piece);
            gang[nearest[place]] += stuck && !Melee.reaches(state, piece, target) ? 0 : chanceToReach(piece, target);
        }
    }

    private double of(int place) {
        Piece piece = figures[place];
        Piece target = figures[nearest[place]];
        double reach = chanceToReach(piece, target);
        double blow = reach == 0 ? 0 : blow(piece, target, 1 + Math.max(0, gang[nearest[place]] - reach));
        double standingShot = piece.loaded() && !piece.isWithin(0, target) ? bestShot(piece) : 0;
        double shot = Math.max(standingShot, shotAfterMoving(piece, target));
        double later = LATER * reach * blow + A_LATER_SHOT * shot;
        if (!mayAct(piece)) {
            return later;
        }
        boolean mayShoot = !state.clock().phase().isAfter(Phase.SHOOT);
        double now =
                mayShoot && standingShot > 0 ? standingShot - SkirmishEvaluation.LOADED + LATER * reach * blow : later;
        if (Melee.isOpenTo(state, piece, target)) {
            now = Math.max(now, later + blow);
        }
        boolean reloads = !piece.loaded() && piece.pirate().gun().isDefined() && !piece.moved();
        return Math.max(now, later) + (mayMove(piece) ? A_MOVE : 0) + (reloads ? SkirmishEvaluation.LOADED : 0);
    }

    private boolean mayAct(Piece piece) {
        return piece.seat() == state.clock().active() && state.mayStrike(piece);
    }

    private boolean mayMove(Piece piece) {
        if (state.agenda().head() instanceof Moving move && move.figures().head() == piece.id()) {
            return true;
        }
        return state.clock().phase() == Phase.MOVE && !state.hasRolled(piece);
    }

    private double chanceToReach(Piece piece, Piece target) {
        return chanceToCover(piece, piece.gapTo(target) - state.rules().reach(piece.pirate()));
    }

    private double chanceToCover(Piece piece, double gap) {
        double inches = gap;
        if (SkirmishParts.PACE.isChangedBy(state.rules())) {
            inches += USUAL_PACE - mean(Pace.inTheOpen().in(state).by(piece.seat(), piece.name()));
        }
        return Math.max(0, Math.min(1, (LONGEST_MOVE - inches) / (LONGEST_MOVE - SURE_MOVE)));
    }

    private static double mean(Pace pace) {
        return pace.odds().mean(inches -> inches).toDouble();
    }

    /** The harm done in a bout less the harm taken, with so many attackers on average. */
    private double blow(Piece attacker, Piece defender, double attackers) {
        double help = Math.min(Bout.MOST_ATTACKERS, attackers) - 1;
        int edge = Tactics.edge(state, attacker, defender) + (int) help;
        boolean safe = Melee.reaches(state, attacker, defender) && !Melee.reaches(state, defender, attacker);
        double weaker = harm(defender, edge) - (safe ? 0 : harm(attacker, -edge));
        double stronger = harm(defender, edge + 1) - (safe ? 0 : harm(attacker, -edge - 1));
        return weaker + help % 1 * (stronger - weaker);
    }

    private static double harm(Piece piece, int edge) {
        Array<Double> chances =
                WOUNDS_BY_EDGE.get(GREATEST_EDGE + Math.max(-GREATEST_EDGE, Math.min(GREATEST_EDGE, edge)));
        double harm = 0;
        for (int points = 1; points < chances.size(); points++) {
            harm += chances.get(points) * SkirmishEvaluation.loss(piece, points);
        }
        return harm;
    }

    private double shotAfterMoving(Piece firer, Piece target) {
        if (!firer.loaded() || firer.isWithin(0, target)) {
            return 0;
        }
        double outOfRange = firer.gapTo(target) - state.rules().range(firer.pirate());
        return HIT_AFTER_MOVING * chanceToCover(firer, outOfRange) * hit(target);
    }

    private double bestShot(Piece firer) {
        int range = state.rules().range(firer.pirate());
        double best = 0;
        for (Piece target : figures) {
            if (target.seat() != firer.seat()
                    && firer.isWithin(range, target)
                    && Shooting.canSee(state, firer.at(), target)) {
                best = Math.max(best, worthOfShot(firer, target));
            }
        }
        return best;
    }

    private double worthOfShot(Piece firer, Piece target) {
        if (!shotsAreChanged(state.rules())) {
            return chanceToHit(state, firer.seat(), firer, target) * hit(target);
        }
        Odds<Wound> odds = Shooting.shot(state, firer.seat(), firer, target).odds();
        return odds.outcomes()
                .foldLeft(
                        0.0,
                        (sum, wound) ->
                                sum + odds.of(wound).toDouble() * SkirmishEvaluation.loss(target, wound.points()));
    }

    private static boolean shotsAreChanged(SkirmishRules rules) {
        return SkirmishParts.TO_HIT.isChangedBy(rules) || SkirmishParts.WOUND.isChangedBy(rules);
    }

    static double chanceToHit(SkirmishPosition state, int seat, Piece firer, Piece target) {
        if (shotsAreChanged(state.rules())) {
            return Shooting.shot(state, seat, firer, target)
                    .odds()
                    .chance(wound -> wound != Wound.NONE)
                    .toDouble();
        }
        Roll<Boolean> roll = Shooting.shot(state, seat, firer, target).toHit();
        int hits = 0;
        for (int face = 1; face <= roll.sides(); face++) {
            hits += roll.passes(Faces.of(face)) ? 1 : 0;
        }
        return (double) hits / roll.sides();
    }

    /** A bullet is about as likely to do one, two or three points. */
    private static double hit(Piece target) {
        return (SkirmishEvaluation.loss(target, 1)
                        + SkirmishEvaluation.loss(target, 2)
                        + SkirmishEvaluation.loss(target, 3))
                / 3;
    }
}
