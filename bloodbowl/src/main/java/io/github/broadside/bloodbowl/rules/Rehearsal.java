package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.Answers;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.FinishAction;
import io.github.broadside.bloodbowl.state.Task.RunOn;
import io.github.broadside.bloodbowl.state.Trial.TryStandUp;
import io.github.broadside.core.Policy;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Some steps played out by the rules, with standing answers to every question, to see whether a runner gets through. */
public record Rehearsal(BloodBowlPosition start, Policy<BloodBowlState, BloodBowlAction> answers) {
    private static final Policy<BloodBowlState, BloodBowlAction> WITH_TEAM = Answers.standard();
    private static final Policy<BloodBowlState, BloodBowlAction> WITHOUT_TEAM = Answers.withoutTeamReRolls();

    static Rehearsal from(Play play, boolean withTeam) {
        return new Rehearsal(play.freeze(), withTeam ? WITH_TEAM : WITHOUT_TEAM);
    }

    /** As a route's chance is: with the actor's skills, but no team re-roll. */
    public static Fraction chanceOfStep(BloodBowlPosition state, Square to) {
        return new Rehearsal(state, WITHOUT_TEAM)
                .chanceAlong(List.of(to), state.ball().isLooseOn(to));
    }

    /** The chance that the actor comes to the end of a path with no turnover, and with the ball if he is to have it. */
    Fraction chanceAlong(List<Square> path, boolean carrying) {
        Play before = Play.looking(start);
        Pirate runner = before.actor();
        Step standUp = runner.isDown() ? new TryStandUp(runner.name()) : null;
        Predicate<Play> mishap = now -> now.acting().isTripped() || (now.turnHasEnded() && !before.turnHasEnded());
        Resolver<Boolean> arrives = dice -> {
            Play after = play(dice, mishap, standUp, new RunOn(path));
            return after != null && path.last().equals(after.actor().place()) && (!carrying || after.hasBall(runner));
        };
        return arrives.odds().of(true);
    }

    /** The match once the steps are taken, or null at the first mishap. */
    @Nullable
    Play play(Dice dice, Predicate<Play> mishap, @Nullable Step... steps) {
        Umpire umpire = Umpire.silent(dice);
        var play = new Play(start, umpire);
        play.then(new FinishAction());
        play.then(steps);
        for (Step next = play.pop(); !(next instanceof FinishAction); next = play.pop()) {
            Steps.take(play, next);
            if (!play.isRunning()) {
                BloodBowlPosition asking = play.freeze();
                play = new Play(asking, umpire);
                Steps.asking(play.pop())
                        .answer(play, answers.answer(asking, asking.toAct()).get());
            }
            if (mishap.test(play)) {
                return null;
            }
        }
        return play;
    }
}
