package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.PlayEvent.SkillUsed;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.ball.Missile;
import io.github.broadside.bloodbowl.ball.Passes;
import io.github.broadside.bloodbowl.match.Blocking;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.SquareChoice;
import io.github.broadside.bloodbowl.match.Throwing;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.Seq;

/** When he is about to be blocked he may first throw a quick pass, which ends nobody's turn. */
public final class DumpOff extends SkillRule {
    public DumpOff() {
        super("Dump-Off", SkillCategory.PASSING);
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        boolean able = moment == Moment.BRACING
                && play.hasBall(owner)
                && !owner.isDazed()
                && Passes.whyNotInThisWeather(play) == null;
        if (able && play.block().style() != Blocking.Style.SECOND) {
            play.then(new Aim(owner.name()));
        }
    }

    /** His coach picks the target, or keeps the ball. */
    @Kind("dump-off")
    public record Aim(String player) implements SquareChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.SKILL_SQUARE, play.player(player).seat(), player, Skills.DUMP_OFF.id());
        }

        @Override
        public boolean isOptional() {
            return true;
        }

        @Override
        public Seq<Square> candidates(Play play) {
            Pirate thrower = play.player(player);
            return Passes.within(thrower, PassRange.QUICK)
                    .filter(square -> SkillRule.anyForbids(play, thrower, new ThrowTo(square)) == null);
        }

        @Override
        public void chosen(Play play, Square square) {
            play.tell(new SkillUsed(player, Skills.DUMP_OFF));
            Passes.launch(play, new Throwing(player, square, Missile.BALL, Throwing.Style.DUMP_OFF));
        }
    }
}
