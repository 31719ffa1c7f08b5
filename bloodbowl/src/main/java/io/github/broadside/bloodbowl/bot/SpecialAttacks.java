package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.vavr.control.Option;
import java.util.List;

/** Fouls, gazes, bombs, the ball and chain, thrown team-mates, the cannon and the sniper. */
final class SpecialAttacks {
    private SpecialAttacks() {}

    /** Whether an opponent who is worth fouling lies within a player's reach. */
    static boolean canFoul(Scene scene, Player player) {
        return scene.foes.stream()
                .anyMatch(foe -> !foe.isStanding()
                        && Scene.at(foe).stepsTo(Scene.at(player)) <= scene.legs(player)
                        && Discipline.dares(scene, player, Scene.at(player), foe));
    }

    /** The best foul, or the safe run that leads to it. */
    static Candidate foul(Scene scene, Player player) {
        var ground = new Positioning(scene, player);
        Candidate best = foulFrom(Scene.at(player), player, scene, ground);
        for (Route route : scene.state.routes(player.name())) {
            if (route.safety() == 1 && route.destination().isRaft()) {
                best = best.or(new Candidate(
                        route.action(),
                        foulFrom(route.destination(), player, scene, ground).worth() - 0.01,
                        0));
            }
        }
        return best;
    }

    private static Candidate foulFrom(Square square, Player fouler, Scene scene, Positioning ground) {
        Candidate best = Candidate.NONE;
        for (Player foe : scene.foes) {
            if (!foe.isStanding()
                    && Scene.at(foe).isAdjacentTo(square)
                    && Discipline.dares(scene, fouler, square, foe)) {
                double worth = Hitting.prize(scene, foe) + 0.5 * ground.worth(square) - 0.3 * scene.zonesOn(square);
                best = best.or(new Candidate(new BloodBowlAction.FoulPlayer(foe.name()), worth, 0));
            }
        }
        return best;
    }

    static Candidate gaze(Scene scene, Player player) {
        Candidate best = Candidate.NONE;
        if (player.has(Skills.HYPNOTIC_GAZE)) {
            for (Player foe : scene.standingRound(Scene.at(player))) {
                best = best.or(new Candidate(new BloodBowlAction.GazeAt(foe.name()), Hitting.prize(scene, foe), 0));
            }
        }
        return best;
    }

    /** What a blast on a square is worth: the opponents whom it may fell, less twice the friends. */
    static double blast(Square square, Scene scene) {
        double worth = 0;
        for (Player foe : scene.foes) {
            worth += foe.isStanding() && Scene.at(foe).stepsTo(square) <= 1 ? Hitting.prize(scene, foe) : 0;
        }
        for (Player friend : scene.friends) {
            worth -= Scene.at(friend).stepsTo(square) > 1 ? 0 : scene.carries(friend) ? 10 : 2;
        }
        return worth / 2;
    }

    static Candidate bomb(Scene scene, Player thrower) {
        Candidate best = Candidate.NONE;
        for (Player foe : scene.foes) {
            Square square = Scene.at(foe);
            for (PassRange range : scene.range(Scene.at(thrower), square)) {
                double lands = RollOdds.pass(scene, thrower, range, 0);
                best = best.or(new Candidate(new BloodBowlAction.ThrowTo(square), lands * blast(square, scene), 0.2));
            }
        }
        return best;
    }

    /** Shots and spells are kept for the other crew's carrier, until the match is nearly over. */
    static Option<BloodBowlAction> shot(Scene scene) {
        boolean cannon = scene.state.stock(scene.seat, Contraband.CANNONBALL) > 0;
        boolean sniper = scene.state.stock(scene.seat, Contraband.SNIPER) > 0;
        boolean wizard = scene.state.stock(scene.seat, Contraband.WIZARD) > 0;
        if (!cannon && !sniper && !wizard) {
            return Option.none();
        }
        Candidate best = Candidate.NONE;
        for (Player foe : scene.foes) {
            Square square = Scene.at(foe);
            if ((sniper || wizard) && foe.isStanding()) {
                BloodBowlAction bolt =
                        sniper ? new BloodBowlAction.Snipe(foe.name()) : new BloodBowlAction.CastLightning(foe.name());
                best = best.or(new Candidate(bolt, 0.8 * Hitting.prize(scene, foe), 0));
            }
            if (cannon || wizard) {
                BloodBowlAction burst =
                        cannon ? new BloodBowlAction.FireCannon(square) : new BloodBowlAction.CastFireball(square);
                best = best.or(new Candidate(burst, blast(square, scene), 0));
            }
        }
        boolean lastChance = scene.state.half() >= 2 && scene.turnsLeft() <= 2;
        boolean inReach =
                scene.friends.stream().anyMatch(friend -> Scene.at(friend).stepsTo(scene.ball) <= friend.ma());
        boolean worthIt = lastChance ? best.worth() > 0 : inReach && best.worth() > 2.5;
        return Option.when(worthIt, best.action());
    }

    /** Towards opponents, and away from friends and the water. */
    static Candidate swing(Scene scene, Player fanatic) {
        Candidate best = Candidate.NONE;
        for (Direction way : List.of(Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST)) {
            double worth = 0;
            for (Direction swerve : List.of(way.left(), way, way.right())) {
                Square square = Scene.at(fanatic).next(swerve);
                worth += square.isRaft() ? -Positioning.brink(square) - 0.1 * square.stepsTo(scene.ball) : -5;
                worth += scene.state
                        .playerAt(square)
                        .map(hit -> hit.seat() == scene.seat ? -2.0 : 1.5)
                        .getOrElse(0.0);
            }
            best = best.or(new Candidate(new BloodBowlAction.Swing(way), worth, 0));
        }
        return best;
    }

    /** A last throw of the dice: the carrier himself is thrown at the end zone, when he could never run there. */
    static Option<BloodBowlAction> hurl(Scene scene, Player thrower) {
        Player carrier = scene.carrier;
        if (carrier == null
                || !scene.weHaveTheBall()
                || scene.turnsLeft() > 0
                || !thrower.has(Skills.THROW_TEAM_MATE)
                || !carrier.has(Skills.RIGHT_STUFF)
                || !Scene.at(thrower).isAdjacentTo(scene.ball)) {
            return Option.none();
        }
        Square target = scene.ahead(Scene.at(thrower), 6);
        boolean helps = scene.toGoal(scene.ball) > carrier.ma() + 2 && scene.toGoal(target) <= carrier.ma() + 3;
        return Option.when(helps, new BloodBowlAction.Hurl(carrier.name(), target));
    }
}
