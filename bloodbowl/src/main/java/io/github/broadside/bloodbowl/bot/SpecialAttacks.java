package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.OPEN_DANGER;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.POSSESSION;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.TOUCHDOWN;

import io.github.broadside.bloodbowl.BloodBowlAction.CastFireball;
import io.github.broadside.bloodbowl.BloodBowlAction.CastLightning;
import io.github.broadside.bloodbowl.BloodBowlAction.FireCannon;
import io.github.broadside.bloodbowl.BloodBowlAction.GazeAt;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlAction.Hurl;
import io.github.broadside.bloodbowl.BloodBowlAction.Snipe;
import io.github.broadside.bloodbowl.BloodBowlAction.Swing;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.bot.Paths.Way;
import io.vavr.collection.List;

/** Gazes, bombs, the ball and chain, thrown team-mates, the cannon, the sniper and the Wizard. */
final class SpecialAttacks {
    /** How far a team-mate is thrown. */
    private static final int HURL = 6;

    /** That he is not eaten, fumbled or dropped on somebody. */
    private static final double FLIES_TRUE = 0.6;

    private final Scene scene;
    private final Risks risks;
    private final Hitting hitting;

    SpecialAttacks(Scene scene, Risks risks) {
        this.scene = scene;
        this.risks = risks;
        this.hitting = new Hitting(scene, risks);
    }

    private double prize(Piece foe) {
        return Injuries.felling(scene, foe, 1) + hitting.nuisance(foe);
    }

    Candidate gaze(Piece piece) {
        Candidate best = Candidate.NONE;
        for (Piece foe : piece.has(Skills.HYPNOTIC_GAZE) ? hitting.targets(piece) : List.<Piece>of()) {
            double worth = 0.2 + (foe.is(scene.carrier) ? 0 : hitting.nuisance(foe) / 2);
            best = foe.marks ? best.or(new Candidate(new GazeAt(foe.name()), worth, 0)) : best;
        }
        return best;
    }

    /** What a blast on a cell is worth: the opponents whom it may fell, less the friends. */
    double blast(int cell) {
        double worth = 0;
        for (Piece foe : scene.foes) {
            worth += foe.standing && foe.stepsTo(cell) <= 1 ? prize(foe) : 0;
        }
        for (Piece friend : scene.friends) {
            worth -= friend.stepsTo(cell) > 1 ? 0 : friend.is(scene.carrier) ? scene.habit(TOUCHDOWN) / 2 : 2;
        }
        return worth / 2;
    }

    /** A bomb at whoever has the most about him, with Hail Mary Pass if he is beyond a good throw. */
    Candidate bomb(Piece thrower) {
        Candidate best = Candidate.NONE;
        boolean hailMary =
                thrower.has(Skills.HAIL_MARY_PASS) && scene.state.weather().longestThrow() == PassRange.LONG_BOMB;
        for (Piece foe : scene.foes) {
            double lands = RollOdds.pass(scene, thrower, thrower.cell, foe.cell);
            if (hailMary && lands < 0.3) {
                best = best.or(new Candidate(new HailMaryTo(foe.player.at()), 0.3 * blast(foe.cell), 0.2));
            } else if (lands > 0) {
                best = best.or(new Candidate(new ThrowTo(foe.player.at()), lands * blast(foe.cell), 0.3));
            }
        }
        return best;
    }

    /** Shots and spells are kept for a carrier who is about to score or whose ball could be taken, until the match is nearly over. */
    Candidate shot(boolean turnIsOver) {
        if (scene.state.dugout(scene.seat).stores().contraband().isEmpty()) {
            return Candidate.NONE;
        }
        Piece carrier = scene.weHaveTheBall() ? null : scene.carrier;
        boolean inReach = !turnIsOver
                && scene.friends.stream().anyMatch(friend -> friend.fresh && friend.stepsTo(scene.ball) < friend.legs);
        boolean ripe = carrier != null && (inReach || (turnIsOver && Prospects.threatens(scene, carrier)));
        boolean lastChance = scene.state.half() >= 2 && scene.turnsLeft(scene.seat) <= 1;
        Candidate best = ripe || lastChance ? bestShot() : Candidate.NONE;
        return best.worth() > (lastChance ? 0 : scene.habit(TOUCHDOWN) / 6) ? best : Candidate.NONE;
    }

    Candidate bestShot() {
        Candidate best = Candidate.NONE;
        for (Piece foe : scene.foes) {
            double bolt = RollOdds.atLeast(2, 0) * prize(foe);
            double burst = blast(foe.cell);
            for (Candidate shot : List.of(
                    new Candidate(new Snipe(foe.name()), bolt, 0),
                    new Candidate(new CastLightning(foe.name()), bolt, 0),
                    new Candidate(new FireCannon(foe.player.at()), burst, 0),
                    new Candidate(new CastFireball(foe.player.at()), burst, 0))) {
                best = shot.worth() > best.worth() && scene.allows(shot.action()) ? shot : best;
            }
        }
        return best;
    }

    /** Towards opponents, and away from friends and the edge. */
    Candidate swing(Piece fanatic) {
        Candidate best = Candidate.NONE;
        for (Direction way : List.of(Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST)) {
            double worth = 0;
            for (Direction swerve : List.of(way.left(), way, way.right())) {
                int cell = fanatic.cell + Cells.at(swerve.dx(), swerve.dy());
                Piece hit = scene.at(cell);
                worth += Cells.fromEdge(cell) == 0 ? -5 : -Cells.brink(cell) - 0.1 * Cells.steps(cell, scene.ball);
                worth += hit == null ? 0 : hit.seat != scene.seat ? 1.5 : hit.is(scene.carrier) ? -8 : -2;
            }
            best = best.or(new Candidate(new Swing(way), worth, 0));
        }
        return best;
    }

    /** What the ball is worth if the carrier himself is thrown up the raft, or the step to his side that comes first. */
    Candidate hurl(Piece thrower) {
        Piece carrier = scene.carrier;
        if (carrier == null
                || !thrower.has(Skills.THROW_TEAM_MATE)
                || !scene.weHaveTheBall()
                || !carrier.standing
                || !carrier.has(Skills.RIGHT_STUFF)
                || carrier.is(thrower)) {
            return Candidate.NONE;
        }
        Candidate best = Candidate.NONE;
        for (Way way : Paths.within(scene, thrower, thrower.legs)) {
            if (way.chance() == 1 && carrier.stepsTo(way.cell()) == 1) {
                int target = Cells.nearest(Cells.x(way.cell()) + HURL * Cells.forward(scene.seat), Cells.y(way.cell()));
                double chance = FLIES_TRUE * RollOdds.agility(carrier.player.ag(), 0);
                double dropped = Prospects.dropped(scene, scene.seat, target) - risks.fumble;
                double worth = risks.gamble(carrier, chance, landed(carrier, target), dropped) - 0.01 * way.steps();
                best = best.or(Candidate.after(way, new Hurl(carrier.name(), Cells.square(target)), worth, 1 - chance));
            }
        }
        return best;
    }

    private double landed(Piece carrier, int cell) {
        int legs = carrier.fresh ? carrier.legs + 1 : 0;
        return Cells.toGoal(cell, scene.seat) <= legs
                ? scene.habit(TOUCHDOWN) * scene.habit(POSSESSION)
                : Prospects.held(scene, carrier, Cells.ahead(cell, scene.seat, legs)) * (1 - scene.habit(OPEN_DANGER));
    }
}
