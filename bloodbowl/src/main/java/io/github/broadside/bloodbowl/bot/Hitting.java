package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.BLOCKER;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.COVERING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.FELLING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.HUNTERS;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.MARKER;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.MINDER;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.SHOVING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.SURFING;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockTwo;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.blocking.MultipleBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What blocks are worth, and which to throw. */
final class Hitting {
    private static final int CHAINSAW = 3;

    private final Scene scene;
    private final Risks risks;

    /** What the ball makes it worth to fell the other crew's carrier. */
    private final double sack;

    /** How many opponents are free to blitz the crew's own; 0 until that is wanted. */
    private int hunters;

    Hitting(Scene scene, Risks risks) {
        this.scene = scene;
        this.risks = risks;
        this.sack = scene.carrier == null || scene.weHaveTheBall() ? 0 : Prospects.atStake(scene, scene.carrier);
    }

    /** What it is worth to have an opponent out of the way, for where he stands. */
    double nuisance(Piece foe) {
        Piece carrier = scene.carrier;
        if (foe.is(carrier)) {
            return sack;
        }
        int steps = foe.stepsTo(scene.ball);
        if (carrier == null || carrier.seat != scene.seat) {
            boolean receiver = foe.player.ag() >= 3 && Prospects.threatens(scene, foe);
            return (steps == 1 ? scene.habit(MINDER) * (carrier == null ? 2 : 1) : 0)
                    + (receiver ? scene.habit(COVERING) : 0);
        }
        double urgency = carrier.fresh && carrier.toGoal() <= carrier.legs + 2 ? 2 : 1;
        if (steps == 1) {
            return urgency * scene.habit(MARKER);
        }
        int ahead = (foe.x - carrier.x) * Cells.forward(scene.seat);
        if (!carrier.fresh) {
            return hunting(foe) + (steps == 2 ? scene.habit(BLOCKER) : 0);
        }
        if (scene.turnsLeft(scene.seat) == 0
                && scene.friends.stream()
                        .anyMatch(friend -> friend.stepsTo(foe) == 1 && Prospects.awaitsPass(scene, friend))) {
            return scene.habit(MARKER);
        }
        return ahead > 0 && ahead <= carrier.legs && Math.abs(foe.y - carrier.y) <= 2
                ? urgency * scene.habit(BLOCKER)
                : 0;
    }

    /** An opponent's share of the danger to the crew's carrier from those who are free to blitz him. */
    double hunting(Piece foe) {
        if (foe.seat == scene.seat || !isHunter(foe)) {
            return 0;
        }
        for (int place = hunters == 0 ? 0 : scene.foes.size(); place < scene.foes.size(); place++) {
            hunters += isHunter(scene.foes.get(place)) ? 1 : 0;
        }
        return scene.habit(HUNTERS) / hunters;
    }

    private boolean isHunter(Piece foe) {
        if (!foe.fresh || foe.stepsTo(scene.ball) > foe.legs + 1) {
            return false;
        }
        for (int offset : Cells.AROUND) {
            Piece near = scene.at(foe.cell + offset);
            if (near != null && near.seat == scene.seat && near.marks && !near.is(scene.actor)) {
                return false;
            }
        }
        return true;
    }

    /** What it is worth that an attacker knocks an opponent down. */
    double felling(Piece attacker, Piece foe) {
        int claw = attacker.has(Skills.CLAW) ? Math.max(0, foe.player.av() - 7) : 0;
        return Injuries.felling(scene, foe, claw + (attacker.has(Skills.MIGHTY_BLOW) ? 1 : 0)) + nuisance(foe);
    }

    /** What it is worth that he only pushes him. */
    private double pushing(Piece attacker, int from, Piece foe) {
        if (foe.has(Skills.STAND_FIRM) || foe.player.isRooted()) {
            return 0;
        }
        if (surfs(from, foe)) {
            return scene.habit(SURFING) * foe.worth() + nuisance(foe);
        }
        if (foe.is(scene.carrier)) {
            return attacker.has(Skills.STRIP_BALL) && !foe.has(Skills.SURE_HANDS) ? 0.9 * sack : 0.05 * sack;
        }
        return scene.habit(SHOVING) + (partsFromBall(from, foe) ? 0.7 : 0.2) * nuisance(foe);
    }

    /** The three cells to which a block from this one could push him. */
    private static int[] beyond(int from, Piece foe) {
        int dx = foe.x - Cells.x(from);
        int dy = foe.y - Cells.y(from);
        return new int[] {
            foe.cell + Cells.at(dx, dy),
            foe.cell + Cells.at(Integer.signum(dx + dy), Integer.signum(dy - dx)),
            foe.cell + Cells.at(Integer.signum(dx - dy), Integer.signum(dy + dx))
        };
    }

    private boolean surfs(int from, Piece foe) {
        if (Cells.fromEdge(foe.cell) > 1 || foe.stepsTo(from) != 1 || foe.has(Skills.SIDE_STEP)) {
            return false;
        }
        int[] beyond = beyond(from, foe);
        return Arrays.stream(beyond).anyMatch(cell -> Cells.fromEdge(cell) == 0)
                && Arrays.stream(beyond).noneMatch(scene::isEmpty);
    }

    private boolean partsFromBall(int from, Piece foe) {
        if (foe.stepsTo(scene.ball) != 1 || foe.stepsTo(from) != 1) {
            return foe.stepsTo(scene.ball) == 1;
        }
        for (int cell : beyond(from, foe)) {
            if (scene.isEmpty(cell) && Cells.steps(cell, scene.ball) > 1) {
                return true;
            }
        }
        return false;
    }

    private double bothDown(Piece attacker, Piece foe, double felled, double fall) {
        double plain = (foe.has(Skills.BLOCK) ? 0 : felled) - (attacker.has(Skills.BLOCK) ? 0 : fall);
        return attacker.has(Skills.WRESTLE) && !attacker.is(scene.carrier) ? Math.max(plain, nuisance(foe)) : plain;
    }

    private static boolean stumbles(Piece attacker, Piece foe) {
        return !foe.has(Skills.DODGE) || attacker.has(Skills.TACKLE);
    }

    /** What one face of the dice is worth, in a block that has been thrown. */
    double worth(BlockFace face, Piece attacker, Piece foe) {
        double pushed = pushing(attacker, attacker.cell, foe);
        double felled = felling(attacker, foe);
        return switch (face) {
            case ATTACKER_DOWN -> -risks.fall(attacker);
            case BOTH_DOWN -> bothDown(attacker, foe, felled, risks.fall(attacker));
            case PUSHED -> pushed;
            case DEFENDER_STUMBLES -> stumbles(attacker, foe) ? Math.max(pushed, felled) : pushed;
            case DEFENDER_DOWN -> Math.max(pushed, felled);
        };
    }

    /** The attacker's strength, with his assists. */
    int attack(Piece attacker, Piece foe, boolean blitz) {
        int own = attacker.player.st() + (blitz && attacker.has(Skills.HORNS) ? 1 : 0);
        boolean undaunted = attacker.has(Skills.DAUNTLESS) && foe.player.st() - own <= 2;
        return (undaunted ? Math.max(own, foe.player.st()) : own)
                + scene.state.board().assists(attacker.player, foe.player, foe.player.at(), Skill::assistsWhenMarked);
    }

    /** The defender's, against a block from a cell. */
    int defence(Piece attacker, int from, Piece foe) {
        return scene.zonesOn(from) <= (foe.marks ? 1 : 0)
                ? foe.player.st()
                : foe.player.st()
                        + scene.state
                                .board()
                                .assists(foe.player, attacker.player, Cells.square(from), Skill::assistsWhenMarked);
    }

    /** A block from a cell, with the dice that it would get there, or with the weapon that he has instead. */
    Candidate block(Piece attacker, int from, Piece foe, boolean blitz) {
        if (attacker.has(Skills.CHAINSAW)) {
            double kicksBack = (1 - RollOdds.atLeast(2, 0)) * RollOdds.breaks(attacker.player.av() - CHAINSAW);
            double worth = RollOdds.atLeast(2, 0) * cut(foe, CHAINSAW) - kicksBack * risks.fall(attacker);
            return new Candidate(new BlockPlayer(foe.name()), worth, kicksBack);
        }
        Candidate thrown = thrown(attacker, from, foe, attack(attacker, foe, blitz), defence(attacker, from, foe));
        return attacker.has(Skills.STAB) ? thrown.or(new Candidate(thrown.action(), cut(foe, 0), 0)) : thrown;
    }

    /** An armour roll with no block. */
    double cut(Piece foe, int bonus) {
        return Injuries.striking(scene, foe, bonus)
                + RollOdds.breaks(foe.player.av() - bonus) * (scene.habit(FELLING) + nuisance(foe));
    }

    /** The block dice at these strengths. The faces rank as skull, pushes and knock-downs, with Both Down wherever it fits. */
    Candidate thrown(Piece attacker, int from, Piece foe, int attack, int defence) {
        double fall = risks.fall(attacker);
        double pushed = pushing(attacker, from, foe);
        double felled = felling(attacker, foe);
        double both = bothDown(attacker, foe, felled, fall);
        double[] worst = RollOdds.amongTheWorst(attack, defence);
        int pushes = stumbles(attacker, foe) ? 2 : 3;
        boolean bothIsBad = both < pushed;
        double skull = worst[1];
        double bothDown = bothIsBad ? worst[2] - skull : worst[pushes + 2] - worst[pushes + 1];
        double knockDown = 1 - worst[pushes + 2];
        double push = 1 - skull - bothDown - knockDown;
        felled = Math.max(felled, pushed);
        double once = -skull * fall + bothDown * both + push * pushed + knockDown * felled;
        double risk = skull + (attacker.has(Skills.BLOCK) || attacker.has(Skills.WRESTLE) ? 0 : bothDown);
        if (attacker.has(Skills.FRENZY) && pushed < felled) {
            pushed += 0.7 * once;
            risk += push * risk;
        }
        double worth = skull * risks.retrieved(attacker, -fall, once)
                + bothDown * risks.retrieved(attacker, both, once)
                + push * risks.retrieved(attacker, pushed, once)
                + knockDown * felled;
        return new Candidate(new BlockPlayer(foe.name()), worth, risks.felt(attacker, risk));
    }

    /** The standing opponents beside a player. */
    List<Piece> targets(Piece attacker) {
        List<Piece> near = new ArrayList<>(2);
        for (int offset : Cells.AROUND) {
            Piece foe = scene.standingFoeAt(attacker.cell + offset);
            if (foe != null) {
                near.add(foe);
            }
        }
        return near;
    }

    /** His best Block action, at one opponent or with Multiple Block at two. */
    Candidate best(Piece attacker) {
        Candidate best = Candidate.NONE;
        List<Piece> targets = targets(attacker);
        for (Piece foe : targets) {
            best = best.or(block(attacker, attacker.cell, foe, false));
            for (int place = 0; attacker.has(Skills.MULTIPLE_BLOCK) && place < targets.size(); place++) {
                best = foe.is(targets.get(place)) ? best : best.or(both(attacker, foe, targets.get(place)));
            }
        }
        return best;
    }

    private Candidate both(Piece attacker, Piece first, Piece second) {
        Candidate one = oneOfTwo(attacker, first);
        Candidate other = oneOfTwo(attacker, second);
        return new Candidate(
                new BlockTwo(first.name(), second.name()),
                one.worth() + (1 - one.risk()) * other.worth(),
                one.risk() + (1 - one.risk()) * other.risk());
    }

    /** One block of a Multiple Block. */
    Candidate oneOfTwo(Piece attacker, Piece foe) {
        int defence = defence(attacker, attacker.cell, foe) + MultipleBlock.HANDICAP;
        return thrown(attacker, attacker.cell, foe, attack(attacker, foe, false), defence);
    }
}
