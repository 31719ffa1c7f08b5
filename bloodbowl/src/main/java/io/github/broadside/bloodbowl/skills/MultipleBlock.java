package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockTwo;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.PlayEvent.SkillUsed;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.blocking.Blocks;
import io.github.broadside.bloodbowl.match.Blocking;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.turn.Actions;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** In a Block action he may block two opponents in turn, each at +2 strength, and follow neither. */
public final class MultipleBlock extends SkillRule implements SkillAction {
    public MultipleBlock() {
        super("Multiple Block", SkillCategory.STRENGTH);
    }

    /** What each defender adds to his strength. */
    public static final int HANDICAP = 2;

    @Override
    public boolean grants(BloodBowlAction action) {
        return action instanceof BlockTwo;
    }

    @Override
    public Seq<BloodBowlAction> candidates(Play play, Pirate owner) {
        List<String> near = play.board()
                .around(owner.at(), other -> other.seat() != owner.seat())
                .map(Pirate::name);
        return near.flatMap(first -> near.remove(first).map(second -> new BlockTwo(first, second)));
    }

    @Override
    public @Nullable Refusal whyNot(Play play, Pirate owner, BloodBowlAction action) {
        var two = (BlockTwo) action;
        if (play.acting().type() != ActionType.BLOCK) {
            return new NotInThisAction(owner.name(), play.acting().type());
        }
        Refusal refusal = Blocks.whyNot(play, owner, two.first());
        refusal = refusal != null ? refusal : Blocks.whyNot(play, owner, two.second());
        return refusal == null && two.first().equals(two.second())
                ? forbidden(owner, "needs two different opponents")
                : refusal;
    }

    @Override
    public void perform(Play play, Pirate owner, BloodBowlAction action) {
        var two = (BlockTwo) action;
        play.tell(new SkillUsed(owner.name(), this));
        play.then(new Second(two.second()));
        Blocks.begin(play, owner, play.player(two.first()), Blocking.Style.MULTIPLE);
    }

    /** The second block, if both are still standing side by side. */
    @Kind("second-of-two")
    public record Second(String defender) implements Procedure {
        @Override
        public void run(Play play) {
            Pirate target = play.player(defender);
            if (Actions.goesOn(play) && target.isStanding() && play.actor().isBeside(target)) {
                Blocks.begin(play, play.actor(), target, Blocking.Style.MULTIPLE);
            }
        }
    }
}
