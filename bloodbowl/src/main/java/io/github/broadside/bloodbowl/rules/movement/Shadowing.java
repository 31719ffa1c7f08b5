package io.github.broadside.bloodbowl.rules.movement;

import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.PlayerChoice;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskShadowing;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Trial.TryShakeOff;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** He follows an opponent out of his tackle zone, unless that player's 2D6 and lead in MA come to 8. */
public final class Shadowing {
    private Shadowing() {}

    public static boolean canFollow(Pirate player) {
        return player.has(Skills.SHADOWING) && !player.isRooted();
    }

    /** The chance to shadow a player who leaves a square in his own action; null if nobody has it. */
    public static @Nullable Step pursuit(Play play, Pirate mover, Square vacated, @Nullable String pushedAway) {
        boolean possible = !play.doing().isFree()
                && !play.around(vacated, other -> other.marks(mover.seat()) && canFollow(other))
                        .isEmpty();
        return possible ? new AskShadowing(mover.name(), vacated, pushedAway) : null;
    }

    /** The other coach picks one shadower. */
    public record Choice(AskShadowing step) implements PlayerChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(
                    Topic.SKILL_PLAYER, play.player(step.mover()).rival(), step.mover(), Skills.SHADOWING.id());
        }

        @Override
        public Seq<Pirate> candidates(Play play) {
            List<Pirate> markers = play.board().isEmptyRaft(step.vacated())
                    ? play.board()
                            .markers(step.vacated(), play.player(step.mover()).seat())
                    : List.empty();
            return markers.filter(marker -> canFollow(marker) && !marker.name().equals(step.pushedAway()))
                    .sortBy(marker -> -marker.ma());
        }

        @Override
        public void chosen(Play play, Pirate shadower) {
            play.tellUse(shadower.name(), Skills.SHADOWING);
            play.then(new TryShakeOff(step.mover(), shadower.name(), step.vacated()));
        }
    }

    /** The mover's roll to get away. */
    public record Escape(TryShakeOff step) implements TrialRule {
        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return Roll.dice(2, 6, "Shadowing")
                    .by(roller.seat(), step.player())
                    .plus(roller.ma() - play.player(step.shadower()).ma(), "lead in MA")
                    .atLeast(8);
        }

        @Override
        public void failed(Play play, Pirate roller) {
            play.move(play.player(step.shadower()), step.vacated(), Gait.FOLLOW);
        }
    }
}
