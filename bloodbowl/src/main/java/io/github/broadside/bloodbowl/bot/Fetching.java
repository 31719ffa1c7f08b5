package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Square;
import io.vavr.control.Option;

/** Who goes for a loose ball, on the raft or in the water. */
final class Fetching {
    private Fetching() {}

    static boolean isFetcher(Scene scene, Player player) {
        return fetcher(scene).exists(chosen -> chosen.name().equals(player.name()));
    }

    /** The player who can still act and is likeliest to get the ball in this turn, if anyone can reach it. */
    static Option<Player> fetcher(Scene scene) {
        if (!scene.state.isBallLoose()) {
            return Option.none();
        }
        Player best = null;
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (Player player : scene.friends) {
            boolean free = (scene.isFresh(player) || scene.isActor(player)) && player.isOnRaft();
            if (free && Scene.at(player).stepsTo(scene.ball) <= scene.legs(player) + 2 && RollOdds.hasHands(player)) {
                double worth = fitness(scene, player);
                if (worth > bestWorth) {
                    best = player;
                    bestWorth = worth;
                }
            }
        }
        return Option.of(best);
    }

    static double fitness(Scene scene, Player player) {
        int distance = Scene.at(player).stepsTo(scene.ball);
        double picksUp = RollOdds.pickUp(scene, player) * RollOdds.obeys(player);
        double survives = scene.ball.isWater() ? 1 - RollOdds.drowns(player) : 1;
        return RollOdds.run(scene, player, distance) * picksUp * survives * (1 + 0.03 * player.ma()) - 0.01 * distance;
    }

    /** The way into the water for the ball, or to the edge beside it. None if he cannot get there in this move. */
    static Candidate dive(Scene scene, Player player) {
        var plunge = new BloodBowlAction.StepTo(scene.ball);
        if (scene.allows(plunge)) {
            return new Candidate(plunge, 1, RollOdds.drowns(player));
        }
        Candidate best = Candidate.NONE;
        for (Route route : scene.state.routes(player.name())) {
            Square square = route.destination();
            if (square.isRaft()
                    && square.isAdjacentTo(scene.ball)
                    && route.squares().size() < scene.legs(player)) {
                best = best.or(new Candidate(route.action(), route.safety(), 1 - route.safety()));
            }
        }
        return Scene.at(player).isAdjacentTo(scene.ball) ? Candidate.NONE : best;
    }
}
