package io.github.broadside.bloodbowl.rules.movement;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.ball.Interception;
import io.github.broadside.bloodbowl.rules.ball.Passes;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.PlayerChoice;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskPassBlock;
import io.github.broadside.core.Refusal;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** When an opponent aims a pass, he may move up to 3 squares, to somewhere that hinders it. */
public final class PassBlock extends SkillRule {
    public PassBlock() {
        super(Skills.PASS_BLOCK);
    }

    private static int squaresLeft(Play play, Pirate owner) {
        return Strides.allowance(owner, ActionType.PASS_BLOCK) - play.acting().moved();
    }

    @Override
    public @Nullable Refusal forbids(Play play, Pirate owner, BloodBowlAction action) {
        if (action instanceof Declare || play.doing() != ActionType.PASS_BLOCK) {
            return null;
        }
        int left = squaresLeft(play, owner);
        boolean strays = (action instanceof StepTo step
                        && !leadsToCover(play, owner, step.square(), left - 1, owner.hasUnspent(Skills.LEAP)))
                || (action instanceof LeapTo leap
                        && !leadsToCover(play, owner, leap.square(), left - Leap.COST, false));
        boolean stopsShort = action instanceof EndAction && !covers(play, owner, owner.at());
        return strays || stopsShort ? forbidden(owner, "must end where he hinders the pass") : null;
    }

    /** Whether on this square he could intercept, would be on the target, or would mark the thrower or the catcher. */
    private static boolean covers(Play play, Pirate player, Square square) {
        Pirate thrower = play.thrower();
        Square target = play.throwing().target();
        Pirate catcher = play.board().at(target);
        boolean marksThrower = thrower.isOnRaft() && square.isAdjacentTo(thrower.at());
        boolean marksCatcher = catcher != null && catcher.seat() == thrower.seat() && square.isAdjacentTo(target);
        return marksThrower || marksCatcher || square.equals(target) || Interception.isPossible(play, player, square);
    }

    /** Whether he can come to such a square from this one, with so many squares left and perhaps a Leap. */
    private static boolean canCover(Play play, Pirate player, Square from, int squares, boolean mayLeap) {
        return covers(play, player, from)
                || (squares > 0
                        && from.neighbours().exists(next -> leadsToCover(play, player, next, squares - 1, mayLeap)))
                || (mayLeap
                        && squares >= Leap.COST
                        && Leap.landings(from)
                                .exists(next -> leadsToCover(play, player, next, squares - Leap.COST, false)));
    }

    private static boolean leadsToCover(Play play, Pirate player, Square next, int squares, boolean mayLeap) {
        return (play.board().isEmptyRaft(next) || next.equals(player.at()))
                && canCover(play, player, next, squares, mayLeap);
    }

    /** The other coach moves each such player in turn. */
    public record Choice(AskPassBlock step) implements PlayerChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.SKILL_PLAYER, play.thrower().rival(), "", Skills.PASS_BLOCK.id());
        }

        @Override
        public Seq<Pirate> candidates(Play play) {
            if (!Passes.isStillOn(play)) {
                return List.empty();
            }

            return play.crew(
                    play.thrower().rival(),
                    player -> player.hasTackleZone()
                            && player.has(Skills.PASS_BLOCK)
                            && !player.isRooted()
                            && !step.moved().contains(player.name())
                            && canCover(
                                    play,
                                    player,
                                    player.at(),
                                    Strides.allowance(player, ActionType.PASS_BLOCK),
                                    player.hasUnspent(Skills.LEAP)));
        }

        @Override
        public void chosen(Play play, Pirate player) {
            play.then(new AskPassBlock(step.moved().prepend(player.name())));
            Actions.freeMove(play, player, ActionType.PASS_BLOCK);
        }
    }
}
