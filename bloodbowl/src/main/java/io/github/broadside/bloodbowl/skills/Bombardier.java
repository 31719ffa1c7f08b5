package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.BloodBowlRefusal.LacksSkill;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.PlayEvent.BombBurst;
import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.ball.Bounces;
import io.github.broadside.bloodbowl.ball.Catches;
import io.github.broadside.bloodbowl.ball.Missile;
import io.github.broadside.bloodbowl.ball.Passes;
import io.github.broadside.bloodbowl.injury.Falls;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.SquareChoice;
import io.github.broadside.bloodbowl.match.Throwing;
import io.github.broadside.bloodbowl.match.YesNo;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * As his whole action he throws a bomb, by the rules for a pass. Whoever catches it throws it on; otherwise it goes
 * off.
 */
public final class Bombardier extends SkillRule {
    public Bombardier() {
        super("Bombardier", SkillCategory.EXTRAORDINARY);
    }

    public static @Nullable Refusal whyNotDeclare(Play play, Pirate player) {
        if (!player.has(Skills.BOMBARDIER)) {
            return new LacksSkill(player.name(), Skills.BOMBARDIER.id());
        }
        return player.isStanding() ? Passes.whyNotInThisWeather(play) : new Unfit(player.name(), player.status());
    }

    public static void caught(Play play, Pirate catcher) {
        play.tell(new SkillStruck(catcher.name(), Skills.BOMBARDIER, "is left holding the bomb"));
        play.then(new ThrowOn(catcher.name()));
    }

    /** It fells whoever is on its square, and each neighbour on a 4+. In the water it does nothing. */
    public static void explode(Play play, Square square) {
        play.tell(new BombBurst(square));
        Pirate under = square.isRaft() ? play.board().at(square) : null;
        play.then(new Bounces.Settle());
        play.thenAll(play.board().around(square, any -> true).map(near -> new Blast(near.name())));
        play.then(under == null ? null : Falls.knockDown(play, under, Cause.BOMB, null));
    }

    /** The choice of whether to try to catch it. */
    @Kind("dare-bomb")
    public record Dare(Catches.Attempt attempt) implements YesNo {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.CATCH_BOMB, play.player(attempt.player()).seat(), attempt.player(), "");
        }

        @Override
        public void accepted(Play play) {
            play.then(attempt);
        }

        @Override
        public void declined(Play play) {
            explode(play, play.player(attempt.player()).at());
        }
    }

    /** The catcher throws it again at once. */
    @Kind("throw-bomb-on")
    public record ThrowOn(String player) implements SquareChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.SKILL_SQUARE, play.player(player).seat(), player, Skills.BOMBARDIER.id());
        }

        @Override
        public Seq<Square> candidates(Play play) {
            return Passes.within(play.player(player), PassRange.LONG_BOMB);
        }

        @Override
        public void chosen(Play play, Square square) {
            Passes.launch(play, new Throwing(player, square, Missile.BOMB, Throwing.Style.PASS));
        }
    }

    /** The roll for one neighbour. */
    @Kind("blast")
    public record Blast(String player) implements Procedure {
        @Override
        public void run(Play play) {
            Pirate near = play.player(player);
            if (play.roll(near.d6("the blast").atLeast(4))) {
                play.then(Falls.knockDown(play, near, Cause.BOMB, null));
            }
        }
    }
}
