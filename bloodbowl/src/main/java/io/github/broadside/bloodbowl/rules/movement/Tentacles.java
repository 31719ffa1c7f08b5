package io.github.broadside.bloodbowl.rules.movement;

import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.PlayerChoice;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskTentacles;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Trial.TryBreakFree;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** An opponent who would dodge or leap away stays put, unless his 2D6 and lead in strength come to 6. */
public final class Tentacles {
    private Tentacles() {}

    /** Those who could hold a player on a square, the strongest first. */
    public static List<Pirate> holders(Board board, Square square, Pirate mover) {
        List<Pirate> holders = board.around(square, other -> other.marks(mover.seat()) && other.has(Skills.TENTACLES));
        return holders.isEmpty() ? holders : holders.sortBy(holder -> -holder.st());
    }

    /** The chance to hold a player who is about to leave; null if nobody has it. */
    static @Nullable Step grasp(Play play, Pirate mover) {
        return holders(play.board(), mover.at(), mover).isEmpty() ? null : new AskTentacles(mover.name());
    }

    /** The other coach picks one holder. */
    public record Choice(AskTentacles step) implements PlayerChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(
                    Topic.SKILL_PLAYER, play.player(step.mover()).rival(), step.mover(), Skills.TENTACLES.id());
        }

        @Override
        public Seq<Pirate> candidates(Play play) {
            return holders(play.board(), play.player(step.mover()).at(), play.player(step.mover()));
        }

        @Override
        public void chosen(Play play, Pirate holder) {
            play.tellUse(holder.name(), Skills.TENTACLES);
            play.then(new TryBreakFree(step.mover(), holder.name()));
        }
    }

    /** The mover's roll to break free. Failing ends his action, but not the turn. */
    public record Struggle(TryBreakFree step) implements TrialRule {
        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return Roll.dice(2, 6, "Tentacles")
                    .by(roller.seat(), step.player())
                    .plus(roller.st() - play.player(step.holder()).st(), "lead in strength")
                    .atLeast(6);
        }

        @Override
        public void failed(Play play, Pirate roller) {
            play.tell(step.player(), Skills.TENTACLES, "is held fast");
            play.endAction();
        }
    }
}
