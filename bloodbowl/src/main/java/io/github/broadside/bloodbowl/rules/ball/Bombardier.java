package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlRefusal.LacksSkill;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.PlayEvent.BombBurst;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SquareChoice;
import io.github.broadside.bloodbowl.rules.play.YesNoRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskCatchBomb;
import io.github.broadside.bloodbowl.state.Question.AskThrowBombOn;
import io.github.broadside.bloodbowl.state.Task.Blast;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * As his whole action he throws a bomb, by the rules for a pass. Whoever catches it throws it on; otherwise it goes
 * off.
 */
public final class Bombardier {
    private Bombardier() {}

    public static @Nullable Refusal whyNotDeclare(Play play, Pirate player) {
        if (!player.has(Skills.BOMBARDIER)) {
            return new LacksSkill(player.name(), Skills.BOMBARDIER.id());
        }
        return player.isStanding() ? Passes.whyNotInThisWeather(play) : new Unfit(player.name(), player.status());
    }

    static void caught(Play play, Pirate catcher) {
        play.tell(catcher.name(), Skills.BOMBARDIER, "is left holding the bomb");
        play.then(new AskThrowBombOn(catcher.name()));
    }

    /** It fells whoever is on its square, and each neighbour on a 4+. In the water it does nothing. */
    static void explode(Play play, Square square) {
        play.tell(new BombBurst(square));
        Pirate under = square.isRaft() ? play.board().at(square) : null;
        play.then(new SettleBall());
        play.thenAll(play.around(square, any -> true).map(near -> new Blast(near.name())));
        play.then(under == null ? null : Falls.knockDown(play, under, Cause.BOMB, null));
    }

    /** The choice of whether to try to catch it. */
    public record Dare(AskCatchBomb step) implements YesNoRule {
        @Override
        public Prompt prompt(Play play) {
            return play.about(step.attempt().player(), Topic.CATCH_BOMB, "");
        }

        @Override
        public void accepted(Play play) {
            play.then(step.attempt());
        }

        @Override
        public void declined(Play play) {
            explode(play, play.player(step.attempt().player()).at());
        }
    }

    /** The catcher throws it again at once, with Hail Mary Pass if he has it and likes. */
    public record ThrowOn(AskThrowBombOn step) implements SquareChoice {
        @Override
        public Prompt prompt(Play play) {
            return play.about(step.player(), Topic.SKILL_SQUARE, Skills.BOMBARDIER.id());
        }

        @Override
        public Seq<Square> candidates(Play play) {
            return Passes.within(play.player(step.player()), play.weather().longestThrow());
        }

        @Override
        public void chosen(Play play, Square square) {
            Passes.launch(play, new Throwing(step.player(), square, Missile.BOMB, Throwing.Style.PASS));
        }

        @Override
        public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
            Pirate thrower = play.player(step.player());
            return action instanceof HailMaryTo pass && thrower.has(Skills.HAIL_MARY_PASS)
                    ? HailMaryPass.whyNotAim(play, thrower, pass.square())
                    : SquareChoice.super.whyNot(play, action);
        }

        @Override
        public void answer(Play play, BloodBowlAction action) {
            if (action instanceof HailMaryTo pass) {
                play.tellUse(step.player(), Skills.HAIL_MARY_PASS);
                Passes.launch(play, new Throwing(step.player(), pass.square(), Missile.BOMB, Throwing.Style.HAIL_MARY));
            } else {
                SquareChoice.super.answer(play, action);
            }
        }
    }

    /** The roll for one neighbour. */
    public static void blast(Play play, Blast step) {
        Pirate near = play.player(step.player());
        if (play.roll(near.d6("the blast").atLeast(4))) {
            play.then(Falls.knockDown(play, near, Cause.BOMB, null));
        }
    }
}
