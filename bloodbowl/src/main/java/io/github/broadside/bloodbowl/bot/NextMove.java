package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.ReachForBall;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import java.util.Objects;

/** The next step of the action under way. The coach remembers nothing, so he works it out afresh each time. */
final class NextMove {
    private final Scene scene;
    private final Risks risks;
    private final Piece actor;
    private final Activation acting;

    NextMove(Scene scene) {
        this.scene = scene;
        this.risks = new Risks(scene);
        this.actor = Objects.requireNonNull(scene.actor);
        this.acting = Objects.requireNonNull(scene.state.underWay().acting());
    }

    /** Whether a player has plainly moved. Three squares may have gone on standing up. */
    static boolean hasRun(Pirate actor, Activation acting) {
        return acting.moved() > 0 && acting.moved() != Math.min(actor.ma(), Piece.STANDING_UP);
    }

    /** Whether the actor has made his one run, and has no more to think about. */
    static boolean hasTakenHisPlace(BloodBowlPosition state) {
        Activation acting = Objects.requireNonNull(state.underWay().acting());
        Pirate actor = state.player(acting.player());
        return acting.type() == ActionType.MOVE
                && hasRun(actor, acting)
                && actor.isStanding()
                && !state.ball().isAfloat()
                && !acting.player().equals(state.ball().carrier())
                && !actor.has(Skills.LEAP)
                && !actor.has(Skills.HYPNOTIC_GAZE)
                && !actor.has(Skills.BALL_AND_CHAIN);
    }

    BloodBowlAction next() {
        if (!actor.player.isOnRaft()) {
            return swim();
        }
        if (actor.is(scene.carrier) && actor.toGoal() == 0 && !actor.player.isThirsty()) {
            return new EndAction();
        }
        Candidate deed = deed();
        return deed.exists() && scene.allows(deed.action()) ? deed.action() : run();
    }

    /** What the action was declared for, while that is still to be done. */
    private Candidate deed() {
        if (actor.has(Skills.BALL_AND_CHAIN)) {
            return actor.legs > 0 ? new SpecialAttacks(scene, risks).swing(actor) : Candidate.NONE;
        }
        var hitting = new Hitting(scene, risks);
        return switch (acting.type()) {
            case BLOCK -> hitting.best(actor);
            case BLITZ -> acting.blocked() ? fetch() : blitz(hitting);
            case BOMB -> new SpecialAttacks(scene, risks).bomb(actor);
            case PASS -> new SpecialAttacks(scene, risks).hurl(actor).or(fetch());
            case MOVE, HAND_OFF, FOUL -> fetch();
            case FETCH -> new Fetching(scene, risks).by(actor);
            case KICK_OFF_RETURN -> stepTowards(scene.ball);
            case PASS_BLOCK ->
                stepTowards(
                        Board.cell(Objects.requireNonNull(scene.state.underWay().throwing())
                                .target()));
        };
    }

    /** A thirsty vampire looks for a Thrall instead. */
    private Candidate blitz(Hitting hitting) {
        Candidate blitz = new Blitzing(scene, risks, hitting).best(actor);
        return blitz.worth() > (actor.player.isThirsty() ? 3 : -0.3) ? blitz : Candidate.NONE;
    }

    private Candidate fetch() {
        boolean able =
                scene.state.isBallLoose() && actor.stepsTo(scene.ball) <= actor.reach() && !actor.player.isThirsty();
        Fetching.Fetch fetch = able ? new Fetching(scene, risks).best() : null;
        return fetch != null && fetch.fetcher().is(actor) ? fetch.candidate() : Candidate.NONE;
    }

    /** One step of a free move that a skill limits, unless he may stop and no step brings him nearer. */
    private Candidate stepTowards(int goal) {
        double staying = nearness(actor.cell, goal) + 0.1;
        return new Candidate(
                scene.best(action -> action instanceof StepTo step
                        ? nearness(Board.cell(step.square()), goal) - 2 * scene.zonesOn(actor.cell)
                        : action instanceof EndAction ? staying : Double.NEGATIVE_INFINITY),
                0,
                0);
    }

    private static double nearness(int cell, int goal) {
        return Cells.fromEdge(cell) == 0 ? -Square.LENGTH * 2 : -Cells.steps(cell, goal);
    }

    private BloodBowlAction run() {
        var running = new Running(scene, risks, actor);
        Candidate best = running.best();
        ActionType type = acting.type();
        if (actor.is(scene.carrier) && (type == ActionType.PASS || type == ActionType.HAND_OFF)) {
            best = ifAllowed(new Passing(scene, risks, actor, running.ways).best(type, best.worth()), best);
        } else if (type == ActionType.FOUL) {
            best = ifAllowed(Fouling.best(scene, risks, actor, running), best);
        } else if (type == ActionType.MOVE && best.action() instanceof EndAction) {
            best = ifAllowed(new SpecialAttacks(scene, risks).gaze(actor), best);
        }
        return best.action();
    }

    private Candidate ifAllowed(Candidate wish, Candidate otherwise) {
        return wish.exists() && scene.allows(wish.action()) ? wish : otherwise;
    }

    /** For the ball if it is here; out of the water if there is a way; and otherwise along the ring to look for one. */
    private BloodBowlAction swim() {
        if (scene.allows(new ReachForBall())) {
            return new ReachForBall();
        }
        Ground ground = Running.groundFor(scene, risks, actor);
        Candidate best = Candidate.NONE;
        for (Square square : actor.player.at().neighbours()) {
            double worth = square.isRaft()
                    ? ground.worth(Board.cell(square))
                    : -100 - Cells.steps(Board.cell(square), scene.ball);
            best = scene.allows(new StepTo(square)) ? best.or(new Candidate(new StepTo(square), worth, 0)) : best;
        }
        if (!best.exists() && actor.is(scene.carrier) && acting.type() == ActionType.PASS) {
            best = new Passing(scene, risks, actor, Paths.within(scene, actor, 0))
                    .best(ActionType.PASS, Candidate.NONE.worth());
        }
        return best.action();
    }
}
