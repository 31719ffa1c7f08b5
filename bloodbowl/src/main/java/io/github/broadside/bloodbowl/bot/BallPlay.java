package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.Skills;
import io.vavr.collection.List;

/** What the crew can do with the ball in this turn, as the action to declare for it. Each worth is what it would gain. */
final class BallPlay {
    /** Parting with the ball must be this much better than running with it. */
    static final double RELUCTANCE = 0.4;

    private final Scene scene;
    private final Risks risks;

    BallPlay(Scene scene, Risks risks) {
        this.scene = scene;
        this.risks = risks;
    }

    /** The carrier runs, unless a pass, a hand-off or being thrown is clearly better. */
    Candidate carry(Piece carrier, Running running) {
        Candidate best = running.best();
        Candidate declared = best.over(running.staying).declaredBy(carrier, ActionType.MOVE);
        var passing = new Passing(scene, risks, carrier, running.ways);
        for (ActionType type : List.of(ActionType.HAND_OFF, ActionType.PASS)) {
            Candidate parting =
                    scene.state.hasSpent(type) ? Candidate.NONE : passing.best(type, best.worth() + RELUCTANCE);
            if (parting.exists()) {
                best = parting;
                declared = parting.over(running.staying).declaredBy(carrier, type);
            }
        }
        for (int place = 0; carrier.has(Skills.RIGHT_STUFF) && place < scene.friends.size(); place++) {
            Piece thrower = scene.friends.get(place);
            Candidate hurl = thrower.fresh ? new SpecialAttacks(scene, risks).hurl(thrower) : Candidate.NONE;
            if (hurl.worth() > best.worth() + RELUCTANCE
                    && scene.allows(new Declare(thrower.name(), ActionType.PASS))) {
                best = hurl;
                declared = hurl.over(running.staying).declaredBy(thrower, ActionType.PASS);
            }
        }
        return declared;
    }

    /** Late in a half, whoever fetches the ball looks to pass it on. */
    Candidate fetch(Piece fetcher, Candidate attempt) {
        boolean late = scene.turnsLeft(scene.seat) <= 1 && scene.allows(new Declare(fetcher.name(), ActionType.PASS));
        return attempt.declaredBy(fetcher, late ? ActionType.PASS : ActionType.MOVE);
    }
}
