package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.Skills;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What those players do whom the {@link Agenda} has no need of. */
final class Errands {
    /** A foul waits for assists, unless it is better by this much for each player who has yet to move. */
    private static final double PATIENCE = 0.1;

    private static final double GOOD_BOMB = 0.4;

    private final Agenda agenda;
    private final Scene scene;
    private final Risks risks;

    Errands(Agenda agenda) {
        this.agenda = agenda;
        this.scene = agenda.scene;
        this.risks = agenda.risks;
    }

    /** Those whom nobody marks take their places. The furthest from the ball go first, since they have the least choice. */
    Candidate takePlace() {
        List<Piece> free = new ArrayList<>();
        for (Piece friend : scene.friends) {
            if (agenda.isSpare(friend)
                    && !agenda.isSpokenFor(friend)
                    && !isBombing(friend)
                    && !agenda.isWantedForTheBall(friend)) {
                free.add(friend);
            }
        }
        free.sort(Comparator.comparingInt(friend -> friend.legs - friend.stepsTo(scene.ball)));
        for (Piece friend : free) {
            boolean willing = friend.wilfulness() == 0;
            Candidate errand =
                    willing && !mayFoul(friend) ? Candidate.NONE : errand(friend, PATIENCE * (free.size() - 1));
            if (errand.exists() ? errand.risk() == 0 : willing) {
                return errand.exists() ? errand : Candidate.move(friend);
            }
        }
        return Candidate.NONE;
    }

    private boolean mayFoul(Piece piece) {
        return !scene.state.hasSpent(ActionType.FOUL) && Fouling.victim(scene, piece) != null;
    }

    private boolean isBombing(Piece piece) {
        return piece.has(Skills.BOMBARDIER)
                && piece.standing
                && new SpecialAttacks(scene, risks).bomb(piece).worth() > GOOD_BOMB;
    }

    /** A player's move, or his foul if that is so much better, unless neither is worth his trouble. */
    private Candidate errand(Piece piece, double patience) {
        var running = new Running(scene, risks, piece);
        Candidate move = running.best();
        Candidate foul =
                scene.state.hasSpent(ActionType.FOUL) ? Candidate.NONE : Fouling.best(scene, risks, piece, running);
        boolean fouls = foul.worth() > move.worth() + patience;
        Candidate best = (fouls ? foul : move).over(running.staying + piece.wilfulness());
        return best.worth() > 0 || !piece.standing
                ? best.declaredBy(piece, fouls ? ActionType.FOUL : ActionType.MOVE)
                : Candidate.NONE;
    }

    /** The safest of what is left: whoever was kept back, fouls, secret weapons, gazes, and dodges to better ground. */
    Candidate lastResort() {
        Candidate best = Candidate.NONE;
        for (Piece friend : scene.friends) {
            Candidate errand = friend.fresh && !friend.is(scene.carrier) ? lastResort(friend) : Candidate.NONE;
            if (errand.exists() && errand.risk() == 0) {
                return errand;
            }
            best = errand.exists() && (!best.exists() || errand.risk() < best.risk()) ? errand : best;
        }
        return best;
    }

    private Candidate lastResort(Piece piece) {
        if (piece.has(Skills.BALL_AND_CHAIN)) {
            return new Candidate(Candidate.move(piece).action(), 0, piece.standing ? 0.1 : 0);
        }
        if (isBombing(piece) && scene.allows(new Declare(piece.name(), ActionType.BOMB))) {
            return new SpecialAttacks(scene, risks).bomb(piece).declaredBy(piece, ActionType.BOMB);
        }
        boolean stuck = piece.standing
                && scene.isMarked(piece)
                && piece.player.ag() < 3
                && piece.stepsTo(scene.ball) > piece.legs + 1;
        Candidate errand = stuck && !mayFoul(piece) ? Candidate.NONE : errand(piece, 0);
        if (errand.exists() || !piece.standing) {
            return errand;
        }
        Candidate gaze = new SpecialAttacks(scene, risks).gaze(piece).over(piece.wilfulness());
        return gaze.worth() > 0 ? gaze.declaredBy(piece, ActionType.MOVE) : Candidate.NONE;
    }
}
