package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.DiveForCatch;
import io.github.broadside.bloodbowl.state.Throwing.Delivery;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.bloodbowl.state.Trial.TryCatch;
import io.vavr.collection.List;

/** He has +1 to catch an accurate pass at his square, and may try for a pass or kick that lands beside him. */
public final class DivingCatch {
    private DivingCatch() {}

    /** What happens when something comes down on an empty raft square. The active crew says first who dives. */
    static Step overEmpty(Play play, Square square, Missile missile, Delivery delivery) {
        List<Pirate> near = play.around(
                square, player -> player.hasTackleZone() && player.has(Skills.DIVING_CATCH) && player.handlesBall());
        return new DiveForCatch(
                square,
                missile,
                delivery,
                near.sortBy(player -> !play.isActive(player)).map(Pirate::name),
                List.empty());
    }

    /** Each such player says whether he dives. If two do, they get in each other's way. */
    public static void dive(Play play, DiveForCatch step) {
        if (!step.undecided().isEmpty()) {
            play.then(new AskSkill(
                    step.undecided().head(),
                    Skills.DIVING_CATCH,
                    next(step, step.diving().prepend(step.undecided().head())),
                    next(step, step.diving())));
        } else if (step.diving().size() == 1) {
            play.then(new TryCatch(
                    step.diving().head(),
                    step.missile(),
                    step.delivery() == Delivery.AIMED ? Delivery.DIVED_FOR : step.delivery()));
        } else {
            Catches.missed(play, step.missile(), step.square());
        }
    }

    private static DiveForCatch next(DiveForCatch step, List<String> divers) {
        return new DiveForCatch(
                step.square(), step.missile(), step.delivery(), step.undecided().tail(), divers);
    }
}
