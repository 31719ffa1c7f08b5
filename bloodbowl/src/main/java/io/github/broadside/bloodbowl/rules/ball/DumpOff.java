package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.rules.play.SquareChoice;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskDumpOff;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.vavr.collection.Seq;

/** When he is about to be blocked he may first throw a quick pass, which ends nobody's turn. */
public final class DumpOff extends SkillRule {
    public DumpOff() {
        super(Skills.DUMP_OFF);
    }

    @Override
    public void at(Moment moment, Play play, Pirate owner) {
        boolean able = moment == Moment.BRACING
                && play.hasBall(owner)
                && !owner.isDazed()
                && Passes.whyNotInThisWeather(play) == null;
        if (able && play.block().style() != Blocking.Style.SECOND) {
            play.then(new AskDumpOff(owner.name()));
        }
    }

    /** His coach picks the target, or keeps the ball. */
    public record Aim(AskDumpOff step) implements SquareChoice {
        @Override
        public Prompt prompt(Play play) {
            return play.about(step.player(), Topic.SKILL_SQUARE, Skills.DUMP_OFF.id());
        }

        @Override
        public boolean isOptional() {
            return true;
        }

        @Override
        public Seq<Square> candidates(Play play) {
            Pirate thrower = play.player(step.player());
            return Passes.within(thrower, PassRange.QUICK)
                    .reject(square -> Animosity.spurns(thrower, play.board().at(square)));
        }

        @Override
        public void chosen(Play play, Square square) {
            play.tellUse(step.player(), Skills.DUMP_OFF);
            Passes.launch(play, new Throwing(step.player(), square, Missile.BALL, Throwing.Style.DUMP_OFF));
        }
    }
}
