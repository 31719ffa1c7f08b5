package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.Answers;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.PassResult;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.ball.Passes;
import io.github.broadside.bloodbowl.rules.movement.Leap;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.Bounce;
import io.github.broadside.bloodbowl.state.Task.FinishAction;
import io.github.broadside.bloodbowl.state.Task.PassStands;
import io.github.broadside.bloodbowl.state.Task.RunOn;
import io.github.broadside.bloodbowl.state.Task.ThrowIn;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.bloodbowl.state.Trial.TryStandUp;
import io.github.broadside.core.Policy;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Some steps played out by the rules, with standing answers to every question, to see whether a player brings them off. */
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

    /** The same for a leap. */
    public static Fraction chanceOfLeap(BloodBowlPosition state, LeapTo leap) {
        return new Rehearsal(state, WITHOUT_TEAM)
                .chanceOfArriving(
                        leap.square(),
                        state.ball().isLooseOn(leap.square()),
                        play -> new Leap().apply(play, play.actor(), leap));
    }

    /** The same for a pass or hand-off going straight into a team-mate's hands. */
    public static Fraction chanceOfGiving(BloodBowlPosition state, Pirate mate, Throwing.Style style) {
        var rehearsal = new Rehearsal(state, WITHOUT_TEAM);
        Predicate<Play> astray = now -> now.isNext(Bounce.class)
                || (now.next() instanceof PassStands pass && pass.reading().result() != PassResult.ACCURATE);
        Resolver<Boolean> caught = dice -> {
            Play after = rehearsal.play(dice, astray, play -> Passes.begin(play, play.actor(), mate.at(), style));
            return after != null && after.hasBall(mate);
        };
        return caught.odds().of(true);
    }

    /** The chance that the actor comes to the end of a path with no turnover, and with the ball if he is to have it. */
    Fraction chanceAlong(List<Square> path, boolean carrying) {
        return chanceOfArriving(
                path.last(),
                carrying,
                play -> play.then(
                        play.actor().isDown() ? new TryStandUp(play.acting().player()) : null, new RunOn(path)));
    }

    private Fraction chanceOfArriving(Square end, boolean carrying, Consumer<Play> setOff) {
        Play before = Play.looking(start);
        Pirate runner = before.actor();
        Predicate<Play> mishap = now -> now.acting().isTripped() || (now.turnHasEnded() && !before.turnHasEnded());
        Resolver<Boolean> arrives = dice -> {
            Play after = play(dice, mishap, setOff);
            return after != null && end.equals(after.actor().place()) && (!carrying || after.hasBall(runner));
        };
        return arrives.odds().of(true);
    }

    /** The match once all that has been set off is done, or null at the first mishap. */
    @Nullable
    Play play(Dice dice, Predicate<Play> mishap, Consumer<Play> setOff) {
        Umpire umpire = Umpire.silent(dice);
        var play = new Play(start, umpire);
        play.then(new FinishAction());
        setOff.accept(play);
        for (Step next = play.pop(); !(next instanceof FinishAction); next = play.pop()) {
            if (next instanceof ThrowIn) {
                // A ball that somebody else has dropped into the crowd has no bearing on him.
                continue;
            }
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
