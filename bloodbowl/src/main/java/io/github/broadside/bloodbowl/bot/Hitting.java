package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.vavr.collection.Vector;
import java.util.Arrays;

/** What blocks are worth, and which to throw. */
final class Hitting {
    private static final double OVER_THE_EDGE = 2.5;
    private static final double SHOVE = 0.12;

    private Hitting() {}

    /** How much more than a plain lineman an opponent is worth hurting. */
    static double prize(Scene scene, Player foe) {
        double worth = (0.6 + foe.member().value() / 200_000.0 + 0.1 * (8 - foe.av())) * scene.frailty(foe);
        if (scene.carries(foe)) {
            return worth + 5;
        }
        Square square = Scene.at(foe);
        if (square.isAdjacentTo(scene.ball)) {
            return worth + (scene.weHaveTheBall() ? 2.5 : 0.5);
        }
        boolean inTheWay = scene.weHaveTheBall() && square.stepsTo(scene.ahead(scene.ball, 3)) <= 2;
        return inTheWay ? worth + 0.6 : worth;
    }

    /** What one face of the dice is worth to the attacker's crew. */
    static double worth(BlockFace face, Scene scene, Player attacker, Square from, Player defender) {
        double prize = prize(scene, defender);
        boolean surfs = pushesOverTheEdge(scene, from, defender);
        double pushed = surfs ? prize + OVER_THE_EDGE : SHOVE * prize;
        if (!surfs && scene.carries(defender) && attacker.has(Skills.STRIP_BALL) && !defender.has(Skills.SURE_HANDS)) {
            pushed = 0.8 * prize;
        }
        double felled = Math.max(pushed, prize);
        return switch (face) {
            case ATTACKER_DOWN -> -scene.costOfFalling(attacker);
            case BOTH_DOWN ->
                (defender.has(Skills.BLOCK) ? 0 : prize) - (keepsHisFeet(attacker) ? 0 : scene.costOfFalling(attacker));
            case PUSHED -> pushed;
            case DEFENDER_STUMBLES -> defender.has(Skills.DODGE) && !attacker.has(Skills.TACKLE) ? pushed : felled;
            case DEFENDER_DOWN -> felled;
        };
    }

    static boolean keepsHisFeet(Player attacker) {
        return attacker.has(Skills.BLOCK) || attacker.has(Skills.WRESTLE);
    }

    private static boolean pushesOverTheEdge(Scene scene, Square from, Player defender) {
        Square square = Scene.at(defender);
        if (Scene.fromWater(square) > 1
                || !from.isAdjacentTo(square)
                || defender.has(Skills.SIDE_STEP)
                || defender.has(Skills.STAND_FIRM)
                || defender.isRooted()) {
            return false;
        }
        Direction away = Direction.between(from, square);
        Vector<Square> beyond = Vector.of(away, away.left(), away.right()).map(square::next);
        return beyond.exists(Square::isWater) && !beyond.exists(scene::isEmpty);
    }

    /** A block from a square, by the dice that it would get there. */
    static Candidate block(Scene scene, Player attacker, Square from, Player defender, boolean blitz) {
        var action = new BloodBowlAction.BlockPlayer(defender.name());
        if (attacker.has(Skills.CHAINSAW)) {
            return new Candidate(action, 0.8 * prize(scene, defender) - 0.13 * scene.costOfFalling(attacker), 0.13);
        }
        BlockRoll roll = scene.state.blockFrom(from, attacker.name(), defender.name(), blitz);
        double[] faces = new double[6];
        for (int face = 1; face <= 6; face++) {
            faces[face - 1] = worth(BlockFace.ofD6(face), scene, attacker, from, defender);
        }
        Arrays.sort(faces);
        double worth = 0;
        for (int rank = 0; rank < 6; rank++) {
            worth += faces[rank] * (RollOdds.amongTheWorst(rank + 1, roll) - RollOdds.amongTheWorst(rank, roll));
        }
        Candidate thrown = new Candidate(action, worth, RollOdds.amongTheWorst(keepsHisFeet(attacker) ? 1 : 2, roll));
        return attacker.has(Skills.STAB) ? thrown.or(new Candidate(action, stab(scene, defender), 0)) : thrown;
    }

    static double stab(Scene scene, Player defender) {
        return prize(scene, defender) * Math.max(0.05, 0.14 * (10.5 - defender.av()));
    }

    /** His best block from a square. */
    static Candidate bestFrom(Scene scene, Player attacker, Square from, boolean blitz) {
        Candidate best = Candidate.NONE;
        if (scene.zonesOn(from) > 0 || from.equals(Scene.at(attacker))) {
            for (Player defender : scene.standingRound(from)) {
                best = best.or(block(scene, attacker, from, defender, blitz));
            }
        }
        return best;
    }

    /** His best blitz: the block itself, or the run that leads to it. */
    static Candidate blitz(Scene scene, Player attacker) {
        Candidate best = Candidate.NONE;
        if (scene.legs(attacker) >= -1) {
            Candidate here = bestFrom(scene, attacker, Scene.at(attacker), true);
            best = after(
                    here.action(),
                    here,
                    RollOdds.goesForIt(scene, attacker, scene.legs(attacker) > 0 ? 0 : 1),
                    scene,
                    attacker);
        }
        for (Route route : scene.state.routes(attacker.name())) {
            Square square = route.destination();
            int extra = route.squares().size() + 1 - scene.legs(attacker);
            if (square.isRaft() && extra <= 2 && scene.zonesOn(square) > 0) {
                Candidate block = bestFrom(scene, attacker, square, true);
                double arrives = route.safety() * RollOdds.goesForIt(scene, attacker, extra > 0 ? 1 : 0);
                Candidate blitz = after(route.action(), block, arrives, scene, attacker);
                best = best.or(new Candidate(
                        blitz.action(), blitz.worth() - 0.02 - 0.6 * Positioning.brink(square), blitz.risk()));
            }
        }
        return best;
    }

    private static Candidate after(
            BloodBowlAction first, Candidate block, double arrives, Scene scene, Player attacker) {
        if (block.equals(Candidate.NONE)) {
            return block;
        }
        double worth = arrives * block.worth() - (1 - arrives) * scene.costOfFalling(attacker);
        return new Candidate(first, worth, 1 - arrives * (1 - block.risk()));
    }

    /** A quick guess at a player's best blitz, with no search for the way there. */
    static double promise(Scene scene, Player attacker) {
        Square here = Scene.at(attacker);
        double best = 0;
        for (Player foe : scene.foes) {
            if (foe.isStanding()) {
                int distance = here.stepsTo(Scene.at(foe));
                double arrives = distance == 1 ? 1 : RollOdds.run(scene, attacker, distance);
                double edge = attacker.st() + (attacker.has(Skills.HORNS) ? 1 : 0) - foe.st();
                double hits = 0.4 + 0.15 * Math.max(-2, Math.min(1, edge)) + (keepsHisFeet(attacker) ? 0.2 : 0);
                double prize = prize(scene, foe) + (Scene.fromWater(Scene.at(foe)) == 1 ? OVER_THE_EDGE : 0);
                // One who can block where he stands would waste the Blitz.
                double wasted = distance == 1 && attacker.isStanding() ? 0.5 : 1;
                best = Math.max(best, arrives * hits * prize * wasted - (1 - arrives) * 2);
            }
        }
        return best * RollOdds.obeys(attacker);
    }
}
