package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.SURFING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.TOUCHDOWN;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.bot.Paths.Way;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who goes for a loose ball, on the raft or in the water. */
final class Fetching {
    /** What a crew gains by holding a loose ball, as a share of what it would lose by dropping it. */
    private static final double GRASP = 0.6;

    /** A player's attempt, whose action is its first step. */
    record Fetch(Piece fetcher, Candidate candidate) {}

    private final Scene scene;
    private final Risks risks;

    Fetching(Scene scene, Risks risks) {
        this.scene = scene;
        this.risks = risks;
    }

    /** The best attempt of those who can still act, if any is worth making. */
    @Nullable
    Fetch best() {
        Fetch best = null;
        for (Piece friend : inReach()) {
            double toBeat = best == null ? 0 : best.candidate.worth();
            if (worth(friend, 1, friend.stepsTo(scene.ball)) > toBeat) {
                Candidate attempt = by(friend);
                best = attempt.worth() > toBeat ? new Fetch(friend, attempt) : best;
            }
        }
        return best;
    }

    /** Those who might get to a loose ball, the surest first. */
    List<Piece> inReach() {
        List<Piece> near = new ArrayList<>();
        for (int place = 0; scene.state.isBallLoose() && place < scene.friends.size(); place++) {
            Piece friend = scene.friends.get(place);
            if ((friend.fresh || friend.is(scene.actor))
                    && friend.stepsTo(scene.ball) <= friend.legs + 2
                    && friend.hasHands()) {
                near.add(friend);
            }
        }
        near.sort(Comparator.comparingInt(friend -> -friend.player.ag() - (friend.has(Skills.SURE_HANDS) ? 1 : 0)));
        return near;
    }

    /** One player's attempt. */
    Candidate by(Piece piece) {
        Way way = scene.state.ball().isAfloat() ? toTheEdge(piece) : Paths.to(scene, piece, piece.reach(), scene.ball);
        if (way == null) {
            return Candidate.NONE;
        }
        double risk = 1 - way.chance() * RollOdds.pickUp(scene, piece);
        return Candidate.after(
                way, new StepTo(where()), worth(piece, way.chance(), way.steps()), risks.felt(piece, risk));
    }

    private Square where() {
        return Objects.requireNonNull(scene.state.ball().square());
    }

    /** The safest way to a square from which he can dive for it. */
    private @Nullable Way toTheEdge(Piece piece) {
        Way safest = null;
        if (scene.state.playerAt(where()).isEmpty() && piece.legs > 0) {
            for (Way way : Paths.within(scene, piece, piece.legs - 1)) {
                boolean beside = Cells.square(way.cell()).isAdjacentTo(where());
                safest = beside && (safest == null || way.chance() > safest.chance()) ? way : safest;
            }
        }
        return safest;
    }

    private double worth(Piece piece, double arrives, int steps) {
        int left = piece.legs - steps;
        int onward = Cells.ahead(scene.ball, scene.seat, Math.max(0, left) / 2);
        double held = Cells.toGoal(scene.ball, scene.seat) <= left + 1
                ? scene.habit(TOUCHDOWN)
                : Prospects.held(scene, piece, onward)
                        * (piece.has(Skills.BLOCK) || piece.has(Skills.DODGE) ? 1.04 : 1);
        double gain = 0.5 + GRASP * (held - Prospects.dropped(scene, scene.seat, scene.ball));
        double tries = risks.gamble(piece, arrives * RollOdds.pickUp(scene, piece), gain, -risks.fumble);
        double drowning = scene.state.ball().isAfloat() ? RollOdds.drowns(piece.player) * scene.habit(SURFING) : 0;
        double obeys = piece.is(scene.actor) ? 1 : RollOdds.obeys(piece, ActionType.MOVE);
        return obeys * (tries - (1 - arrives) * Injuries.felling(scene, piece, 0) - drowning);
    }
}
