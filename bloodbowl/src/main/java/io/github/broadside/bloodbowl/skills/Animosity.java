package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlAction.HandTo;
import io.github.broadside.bloodbowl.BloodBowlAction.Hurl;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.ball.Passes;
import io.github.broadside.bloodbowl.match.Activation;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Tag;
import io.github.broadside.bloodbowl.match.Throwing;
import io.github.broadside.core.Refusal;
import org.jspecify.annotations.Nullable;

/** On a 1 he will not give the ball to a team-mate of another race: he keeps it, or picks one of his own. */
public final class Animosity extends SkillRule {
    public Animosity() {
        super("Animosity", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment != Moment.AIMING || !play.hasBall(owner)) {
            return;
        }
        Pirate receiver = play.board().at(play.throwing().target());
        if (receiver != null && receiver.seat() == owner.seat() && !isKin(owner, receiver)) {
            test(play, owner);
        }
    }

    private static boolean isKin(Pirate owner, @Nullable Pirate other) {
        return other != null
                && other.seat() == owner.seat()
                && other.member().race().equals(owner.member().race());
    }

    @Override
    void failed(Play play, Pirate roller) {
        tell(play, roller, "will not share with that lot");
        play.tag(roller, Tag.SULKING);
        boolean dumpOff = play.throwing().style() == Throwing.Style.DUMP_OFF;
        play.skipTo(Passes.End.class);
        play.pop().run(play);
        if (dumpOff) {
            play.then(new DumpOff.Aim(roller.name()));
        } else {
            play.setActing(play.acting().at(Activation.Stage.HALTED));
        }
    }

    @Override
    @Nullable
    Refusal forbids(Play play, Pirate owner, BloodBowlAction action) {
        if (!owner.is(Tag.SULKING)) {
            return null;
        }
        boolean toStranger = (action instanceof ThrowTo pass
                        && !isKin(owner, play.board().at(pass.square())))
                || (action instanceof HailMaryTo hailMary
                        && !isKin(owner, play.board().at(hailMary.square())))
                || (action instanceof HandTo hand && !isKin(owner, play.board().find(hand.player())))
                || action instanceof Hurl;
        return toStranger ? forbidden(owner, "gives the ball only to his own race") : null;
    }
}
