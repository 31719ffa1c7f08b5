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
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Task.BlockSecond;
import io.github.broadside.bloodbowl.state.Task.StartBlock;
import io.github.broadside.core.Refusal;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** In a Block action he may block one opponent and then, if he likes, a second, each at +2 strength. */
public final class MultipleBlock extends SkillAction<BlockTwo> {
    /** What each defender adds to his strength. */
    public static final int HANDICAP = 2;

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

    /** The offer of the second block, if both are still standing side by side. */
    public static void second(Play play, BlockSecond step) {
        Pirate target = play.player(step.defender());
        if (Actions.goesOn(play) && target.isStanding() && play.actor().isBeside(target)) {
            var block = new StartBlock(Blocking.of(play.actor(), target, Blocking.Style.MULTIPLE));
            play.then(new AskSkill(play.actor().name(), Skills.MULTIPLE_BLOCK, block, null));
        }
    }

    @Override
    public Option<String> wording(Play play, AskSkill offer) {
        return offer.ifUsed() instanceof StartBlock second
                ? Option.some("Does " + offer.player() + " go on with his Multiple Block, at "
                        + second.block().defender() + "?")
                : Option.none();
    }
}
