package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Weather;
import java.util.ArrayList;
import java.util.List;

/** When to part with the ball, and to whom. */
final class Passing {
    private static final double LOOSE_BALL = 0.5;

    private record Receiver(Player player, double worth) {}

    private final Scene scene;
    private final Player carrier;
    private final boolean byHand;
    private final List<Receiver> receivers = new ArrayList<>();

    /** Looks only at team-mates with whom the ball would be worth more than {@code toBeat}. */
    Passing(Scene scene, Player carrier, ActionType type, double toBeat) {
        this.scene = scene;
        this.carrier = carrier;
        this.byHand = type == ActionType.HAND_OFF;
        if (!byHand && scene.state.weather() == Weather.PERFECT_STORM) {
            return;
        }
        for (Player mate : scene.friends) {
            if (mate.hasTackleZone() && !scene.carries(mate) && RollOdds.hasHands(mate)) {
                double catches = RollOdds.catches(scene, mate);
                double worth = catches * withTheBall(mate) + (1 - catches) * LOOSE_BALL;
                if (worth > toBeat) {
                    receivers.add(new Receiver(mate, worth));
                }
            }
        }
    }

    private double withTheBall(Player mate) {
        var ground = new Positioning(scene, mate);
        Square square = Scene.at(mate);
        double standing = ground.carrying(square);
        if (!scene.isFresh(mate)) {
            return standing;
        }
        double scoring = RollOdds.run(scene, mate, scene.toGoal(square)) * Positioning.TOUCHDOWN;
        return Math.max(standing, scoring * RollOdds.obeys(mate));
    }

    /** The best throw or hand-off from where he is, or the run that leads to a better one. */
    Candidate best() {
        Candidate best = from(Scene.at(carrier));
        if (receivers.isEmpty() || !carrier.isOnRaft()) {
            return best;
        }
        for (Route route : scene.state.routes(carrier.name())) {
            if (route.destination().isRaft()) {
                double safety = route.safety();
                Candidate then = from(route.destination());
                best = best.or(
                        new Candidate(route.action(), safety * then.worth() - 0.01, 1 - safety * (1 - then.risk())));
            }
        }
        return best;
    }

    private Candidate from(Square square) {
        Candidate best = Candidate.NONE;
        for (Receiver receiver : receivers) {
            Square target = Scene.at(receiver.player);
            double arrives = byHand ? (square.isAdjacentTo(target) ? 1 : 0) : accuracy(square, target);
            if (arrives > 0) {
                BloodBowlAction action = byHand
                        ? new BloodBowlAction.HandTo(receiver.player.name())
                        : new BloodBowlAction.ThrowTo(target);
                best = best.or(new Candidate(action, arrives * receiver.worth, 1 - arrives * 0.8));
            }
        }
        return best;
    }

    private double accuracy(Square from, Square to) {
        int marked = from.isWater() ? 1 : scene.zonesOn(from);
        return scene.range(from, to)
                .map(range -> 0.95 * RollOdds.pass(scene, carrier, range, marked))
                .getOrElse(0.0);
    }
}
