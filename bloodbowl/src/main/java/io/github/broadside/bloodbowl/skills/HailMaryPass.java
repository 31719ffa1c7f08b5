package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Occupied;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OffTheRaft;
import io.github.broadside.bloodbowl.PassResult;
import io.github.broadside.bloodbowl.PlayEvent.SkillUsed;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.ball.Passes;
import io.github.broadside.bloodbowl.ball.Throw;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Throwing;
import io.github.broadside.core.Refusal;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** He may throw to any square of the raft, beyond interception and never accurately. */
public final class HailMaryPass extends SkillRule implements SkillAction {
    public HailMaryPass() {
        super("Hail Mary Pass", SkillCategory.PASSING);
    }

    /** A plain D6: a 1 fumbles. */
    public static Roll<Throw.Reading> roll() {
        return Roll.d6("Hail Mary")
                .atLeast(2)
                .map(thrown -> new Throw.Reading(thrown ? PassResult.INACCURATE : PassResult.FUMBLE, !thrown));
    }

    @Override
    public boolean grants(BloodBowlAction action) {
        return action instanceof HailMaryTo;
    }

    @Override
    public Seq<BloodBowlAction> candidates(Play play, Pirate owner) {
        int seat = play.acting().type() == ActionType.BOMB ? owner.rival() : owner.seat();
        return Passes.whyNotThrow(play, owner) != null
                ? List.empty()
                : play.board().crew(seat, Pirate::isStanding).map(player -> new HailMaryTo(player.at()));
    }

    @Override
    public @Nullable Refusal whyNot(Play play, Pirate owner, BloodBowlAction action) {
        Square target = ((HailMaryTo) action).square();
        if (!target.isRaft()) {
            return new OffTheRaft(target);
        }
        return target.equals(owner.at()) ? new Occupied(target, owner.name()) : Passes.whyNotThrow(play, owner);
    }

    @Override
    public void perform(Play play, Pirate owner, BloodBowlAction action) {
        play.tell(new SkillUsed(owner.name(), this));
        Passes.begin(play, owner, ((HailMaryTo) action).square(), Throwing.Style.HAIL_MARY);
    }
}
