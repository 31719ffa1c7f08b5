package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.AgilityRoll.PassReading;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NoLongThrows;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Occupied;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OffTheRaft;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.PassResult;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillAction;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.core.Refusal;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** He may throw to any square of the raft, beyond interception and never accurately. */
public final class HailMaryPass extends SkillAction<HailMaryTo> {
    public HailMaryPass() {
        super(Skills.HAIL_MARY_PASS, HailMaryTo.class);
    }

    /** A plain D6: a 1 fumbles. */
    static Roll<PassReading> roll() {
        return Roll.d6("Hail Mary")
                .atLeast(2)
                .map(thrown -> new PassReading(thrown ? PassResult.INACCURATE : PassResult.FUMBLE, !thrown));
    }

    @Override
    public Seq<HailMaryTo> candidates(Play play, Pirate owner) {
        int seat = play.doing() == ActionType.BOMB ? owner.rival() : owner.seat();
        return Passes.whyNotThrow(play, owner) != null
                ? List.empty()
                : play.crew(seat, Pirate::isStanding).map(player -> new HailMaryTo(player.at()));
    }

    @Override
    protected @Nullable Refusal whyNot(Play play, Pirate owner, HailMaryTo pass) {
        Refusal refusal = whyNotAim(play, owner, pass.square());
        return refusal != null ? refusal : Passes.whyNotThrow(play, owner);
    }

    static @Nullable Refusal whyNotAim(Play play, Pirate thrower, Square target) {
        if (play.weather().longestThrow() != PassRange.LONG_BOMB) {
            return new NoLongThrows();
        }
        if (!target.isRaft()) {
            return new OffTheRaft(target);
        }
        return target.equals(thrower.at()) ? new Occupied(target, thrower.name()) : null;
    }

    @Override
    protected void perform(Play play, Pirate owner, HailMaryTo pass) {
        play.tellUse(owner.name(), skill);
        Passes.begin(play, owner, pass.square(), Throwing.Style.HAIL_MARY);
    }
}
