package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.BRINK;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.STRAYING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.SURFING;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockPlayer;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.bot.Paths.Way;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who should blitz whom, and from where. */
final class Blitzing {
    /** A blitz as it looks with no search for the way there. */
    record Hope(Piece attacker, Piece target, double worth, double risk) {}

    /** The chance of getting at a player, by the fewest tackle zones besides his own on a square beside him. */
    private static final double[] APPROACH = {1, 0.75, 0.3};

    /** One who could block where he stands wastes the Blitz. */
    private static final double WASTED = 0.4;

    private final Scene scene;
    private final Risks risks;
    private final Hitting hitting;

    Blitzing(Scene scene, Risks risks, Hitting hitting) {
        this.scene = scene;
        this.risks = risks;
        this.hitting = hitting;
    }

    /** A carrier blitzes only to get free. */
    boolean mayBlitz(Piece friend) {
        return friend.fresh
                && !friend.has(Skills.BALL_AND_CHAIN)
                && !Prospects.awaitsPass(scene, friend)
                && (!friend.is(scene.carrier) || scene.isMarked(friend));
    }

    /** For each opponent who can be reached, the likeliest player to blitz him with so many more assists, but for one who is busy. */
    List<Hope> hopes(@Nullable Piece busy, int assists) {
        List<Hope> hopes = new ArrayList<>();
        for (int place = 0; !scene.state.hasSpent(ActionType.BLITZ) && place < scene.foes.size(); place++) {
            Hope hope = hopeAgainst(scene.foes.get(place), busy, assists);
            if (hope != null) {
                hopes.add(hope);
            }
        }
        hopes.sort(Comparator.comparingDouble(hope -> -hope.worth));
        return hopes;
    }

    @Nullable
    Hope hopeAgainst(Piece foe, @Nullable Piece busy, int assists) {
        Piece best = null;
        double fittest = 0;
        for (int place = 0; foe.standing && place < scene.friends.size(); place++) {
            Piece friend = scene.friends.get(place);
            if (friend.fresh && friend.stepsTo(foe) <= friend.legs + 2 && !friend.is(busy) && mayBlitz(friend)) {
                double fitness = fitness(friend, foe, assists);
                if (fitness > fittest) {
                    best = friend;
                    fittest = fitness;
                }
            }
        }
        if (best == null) {
            return null;
        }
        Candidate block =
                hitting.thrown(best, foe.cell, foe, hitting.attack(best, foe, true) + assists, foe.player.st());
        double arrives = arrives(best, foe) * (best.stepsTo(foe) == 1 ? 1 : approach(foe));
        double prize = block.worth() + (Cells.fromEdge(foe.cell) == 1 ? 0.6 * scene.habit(SURFING) : 0);
        double worth = risks.gamble(best, arrives, prize, -risks.fall(best)) - straying(foe);
        return new Hope(best, foe, worth * use(best, foe) * RollOdds.obeys(best, ActionType.BLITZ), block.risk());
    }

    /** How well a player suits, at a glance. */
    private double fitness(Piece friend, Piece foe, int assists) {
        int edge = friend.player.st() + (friend.has(Skills.HORNS) ? 1 : 0) + assists - foe.player.st();
        boolean sure = friend.has(Skills.BLOCK) || friend.has(Skills.WRESTLE) || friend.has(Skills.CHAINSAW);
        double arrives = arrives(friend, foe);
        return (1 + 0.35 * Math.max(-2, Math.min(1, edge)) + (sure ? 0.45 : 0) - 0.01 * friend.stepsTo(foe))
                * (foe.is(scene.carrier) ? arrives : arrives * arrives * arrives)
                * use(friend, foe)
                * RollOdds.obeys(friend, ActionType.BLITZ)
                * (friend.is(scene.carrier) ? 0.5 : 1);
    }

    private double use(Piece friend, Piece foe) {
        return friend.standing && friend.stepsTo(foe) == 1 && !friend.is(scene.carrier) ? WASTED : 1;
    }

    private double arrives(Piece friend, Piece foe) {
        int steps = friend.stepsTo(foe);
        double away = steps > 1 && scene.isMarked(friend)
                ? RollOdds.agility(friend.player.ag(), friend.has(Skills.DODGE) ? 2 : 1)
                : 1;
        double footing = RollOdds.atLeast(2, 0);
        return away * (steps > friend.legs ? footing : 1) * (steps > friend.legs + 1 ? footing : 1);
    }

    private double approach(Piece foe) {
        int fewest = APPROACH.length;
        for (int offset : Cells.AROUND) {
            if (scene.isEmpty(foe.cell + offset)) {
                fewest = Math.min(
                        fewest, Math.min(APPROACH.length - 1, Math.max(0, scene.zonesOn(foe.cell + offset) - 1)));
            }
        }
        return fewest < APPROACH.length ? APPROACH[fewest] : 0;
    }

    private double straying(Piece foe) {
        return scene.habit(STRAYING) * foe.stepsTo(scene.ball);
    }

    /** A blitz that has been worked out: the way there, and then the block. */
    record Blitz(Piece target, Way way, double worth, double risk) {
        Candidate candidate() {
            return Candidate.after(way, new BlockPlayer(target.name()), worth, risk);
        }
    }

    /** His best blitz: the block itself, or the run that leads to it. */
    Candidate best(Piece attacker) {
        Blitz best = best(all(attacker, Paths.within(scene, attacker, attacker.reach() - 1), null, true));
        return best == null ? Candidate.NONE : best.candidate();
    }

    /** His best blitz at one opponent, if he has any. */
    @Nullable
    Blitz at(Piece attacker, Piece foe) {
        return best(all(attacker, Paths.beside(scene, attacker, attacker.reach() - 1, foe.cell), foe, true));
    }

    /** A blitz from each of his ways that ends beside an opponent. */
    List<Blitz> all(Piece attacker) {
        return all(attacker, Paths.within(scene, attacker, attacker.reach() - 1), null, false);
    }

    private static @Nullable Blitz best(List<Blitz> blitzes) {
        return blitzes.isEmpty() ? null : Collections.max(blitzes, Comparator.comparingDouble(Blitz::worth));
    }

    private List<Blitz> all(Piece attacker, List<Way> ways, @Nullable Piece only, boolean onlyBetter) {
        List<Blitz> all = new ArrayList<>();
        double footing = RollOdds.goesForIt(scene, attacker);
        double fallen = -risks.fall(attacker);
        double best = Double.NEGATIVE_INFINITY;
        for (Way way : attacker.reach() < 1 ? List.<Way>of() : ways) {
            double arrives = way.chance() * (way.steps() >= attacker.legs ? footing : 1);
            boolean inContact =
                    only == null ? scene.zonesOn(way.cell()) > 0 || way.steps() == 0 : only.stepsTo(way.cell()) == 1;
            for (int side = 0; inContact && side < Cells.AROUND.length; side++) {
                Piece foe = scene.standingFoeAt(way.cell() + Cells.AROUND[side]);
                if (foe == null
                        || (only != null && !foe.is(only))
                        || (onlyBetter
                                && arrives < 1
                                && risks.gamble(attacker, arrives, atMost(attacker, foe), fallen) < best)) {
                    continue;
                }
                Candidate block = hitting.block(attacker, way.cell(), foe, true);
                double worth = risks.gamble(attacker, arrives, block.worth(), fallen)
                        - straying(foe)
                        - exposure(attacker, way);
                best = Math.max(best, worth);
                all.add(new Blitz(
                        foe, way, worth, Math.min(1, risks.felt(attacker, 1 - arrives) + arrives * block.risk())));
            }
        }
        return all;
    }

    private double atMost(Piece attacker, Piece foe) {
        return 0.8 * hitting.felling(attacker, foe) + (Cells.fromEdge(foe.cell) == 1 ? scene.habit(SURFING) : 0);
    }

    /** It is better to have movement left, not to be stuck beside others or the edge, and in defence to stay goal-side. */
    private double exposure(Piece attacker, Way way) {
        boolean stuck = way.steps() + 1 >= attacker.legs;
        int behindBall = (Cells.x(scene.ball) - Cells.x(way.cell())) * Cells.forward(scene.seat);
        return 0.015 * way.steps()
                + 0.1 * Math.max(0, scene.zonesOn(way.cell()) - 1)
                + (stuck ? 0.6 : 0.1) * scene.habit(BRINK) * Cells.brink(way.cell())
                + (!scene.weHaveTheBall() && behindBall <= 0 ? 0.1 : 0);
    }
}
