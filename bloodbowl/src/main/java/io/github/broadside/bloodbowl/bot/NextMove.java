package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Skills;
import io.vavr.control.Option;

/** The next step of the action under way. The coach remembers nothing, so he works it out afresh each time. */
final class NextMove {
    private NextMove() {}

    static BloodBowlAction next(Scene scene) {
        Player actor = scene.state.actor().get();
        ActionType type = scene.state.action().get();
        if (scene.carries(actor) && Scene.at(actor).isGoalOf(scene.seat) && !actor.isThirsty()) {
            return new BloodBowlAction.EndAction();
        }
        Option<BloodBowlAction> special = special(scene, actor, type).filter(scene::allows);
        if (special.isDefined()) {
            return special.get();
        }
        if (!actor.isOnRaft()) {
            return swim(scene, actor);
        }
        BloodBowlAction move = Running.best(scene, actor).action();
        if (move instanceof BloodBowlAction.EndAction && type == ActionType.MOVE) {
            BloodBowlAction gaze = SpecialAttacks.gaze(scene, actor).action();
            return scene.allows(gaze) ? gaze : move;
        }
        return move;
    }

    /** What the action was declared for, while that is still to be done. */
    private static Option<BloodBowlAction> special(Scene scene, Player actor, ActionType type) {
        if (actor.has(Skills.BALL_AND_CHAIN)) {
            return scene.legs(actor) > 0
                    ? of(SpecialAttacks.swing(scene, actor))
                    : Option.some(Candidate.NONE.action());
        }
        return switch (type) {
            case BLOCK -> of(Hitting.bestFrom(scene, actor, Scene.at(actor), false));
            case BLITZ -> scene.state.hasBlocked() ? Option.none() : of(Hitting.blitz(scene, actor));
            case FOUL -> of(SpecialAttacks.foul(scene, actor));
            case BOMB -> of(SpecialAttacks.bomb(scene, actor));
            case PASS, HAND_OFF ->
                scene.carries(actor)
                        ? of(new Passing(scene, actor, type, 0).best())
                        : SpecialAttacks.hurl(scene, actor);
            case MOVE, FETCH -> divesIn(scene, actor, type) ? of(Fetching.dive(scene, actor)) : Option.none();
            case KICK_OFF_RETURN, PASS_BLOCK -> Option.none();
        };
    }

    private static boolean divesIn(Scene scene, Player actor, ActionType type) {
        return scene.ball.isWater()
                && actor.isOnRaft()
                && (type == ActionType.FETCH || Fetching.isFetcher(scene, actor));
    }

    private static BloodBowlAction swim(Scene scene, Player swimmer) {
        var reach = new BloodBowlAction.ReachForBall();
        return scene.allows(reach) ? reach : Running.climb(scene, swimmer).action();
    }

    private static Option<BloodBowlAction> of(Candidate idea) {
        return Option.when(idea.worth() > Candidate.NONE.worth(), idea.action());
    }
}
