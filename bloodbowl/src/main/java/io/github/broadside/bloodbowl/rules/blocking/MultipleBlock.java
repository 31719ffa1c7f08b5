package io.github.broadside.bloodbowl.rules.blocking;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockTwo;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillAction;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.BlockSecond;
import io.github.broadside.core.Refusal;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** In a Block action he may block two opponents in turn, each at +2 strength, and follow neither. */
public final class MultipleBlock extends SkillAction<BlockTwo> {
    /** What each defender adds to his strength. */
    static final int HANDICAP = 2;

    public MultipleBlock() {
        super(Skills.MULTIPLE_BLOCK, BlockTwo.class);
    }

    @Override
    public Seq<BlockTwo> candidates(Play play, Pirate owner) {
        List<String> near =
                play.around(owner.at(), other -> other.seat() != owner.seat()).map(Pirate::name);
        return near.flatMap(first -> near.remove(first).map(second -> new BlockTwo(first, second)));
    }

    @Override
    protected @Nullable Refusal whyNot(Play play, Pirate owner, BlockTwo two) {
        if (play.doing() != ActionType.BLOCK) {
            return new NotInThisAction(owner.name(), play.doing());
        }
        Refusal refusal = Blocks.whyNot(play, owner, two.first());
        refusal = refusal != null ? refusal : Blocks.whyNot(play, owner, two.second());
        return refusal == null && two.first().equals(two.second())
                ? forbidden(owner, "needs two different opponents")
                : refusal;
    }

    @Override
    protected void perform(Play play, Pirate owner, BlockTwo two) {
        play.tellUse(owner.name(), skill);
        play.then(new BlockSecond(two.second()));
        Blocks.begin(play, owner, play.player(two.first()), Blocking.Style.MULTIPLE);
    }

    /** The second block, if both are still standing side by side. */
    public static void second(Play play, BlockSecond step) {
        Pirate target = play.player(step.defender());
        if (Actions.goesOn(play) && target.isStanding() && play.actor().isBeside(target)) {
            Blocks.begin(play, play.actor(), target, Blocking.Style.MULTIPLE);
        }
    }
}
