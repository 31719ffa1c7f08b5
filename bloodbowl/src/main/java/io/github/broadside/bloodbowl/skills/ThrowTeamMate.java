package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Hurl;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.PassResult;
import io.github.broadside.bloodbowl.PlayEvent.ThrowJudged;
import io.github.broadside.bloodbowl.PlayEvent.Thrown;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.ball.Bounces;
import io.github.broadside.bloodbowl.ball.Passes;
import io.github.broadside.bloodbowl.ball.Throw;
import io.github.broadside.bloodbowl.injury.Falls;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Trial;
import io.github.broadside.bloodbowl.rolls.AgilityRoll;
import io.github.broadside.bloodbowl.rolls.Scatter;
import io.github.broadside.bloodbowl.turn.Actions;
import io.github.broadside.bloodbowl.water.Overboard;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * In a Pass action he may throw a team-mate with Right Stuff, to short range at most, who then scatters and must land.
 */
public final class ThrowTeamMate extends SkillRule implements SkillAction {
    public ThrowTeamMate() {
        super("Throw Team-Mate", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean grants(BloodBowlAction action) {
        return action instanceof Hurl;
    }

    @Override
    public Seq<BloodBowlAction> candidates(Play play, Pirate owner) {
        List<Pirate> mates = play.acting().type() == ActionType.PASS
                ? play.board().around(owner.at(), RightStuff::canBeThrown)
                : List.empty();
        return mates.flatMap(mate -> Passes.ahead(owner, 6)
                .append(Passes.ahead(owner, 3).head())
                .map(target -> new Hurl(mate.name(), target)));
    }

    @Override
    public @Nullable Refusal whyNot(Play play, Pirate owner, BloodBowlAction action) {
        var hurl = (Hurl) action;
        if (play.acting().type() != ActionType.PASS) {
            return new NotInThisAction(owner.name(), play.acting().type());
        }
        Refusal refusal = Actions.whyNotBeside(
                play,
                owner,
                hurl.mate(),
                mate -> mate.seat() == owner.seat() && RightStuff.canBeThrown(mate),
                "a team-mate with Right Stuff standing beside him");
        refusal = refusal != null ? refusal : Passes.whyNotInThisWeather(play);
        return refusal != null ? refusal : Passes.whyNotAim(owner, hurl.square(), PassRange.SHORT);
    }

    @Override
    public void perform(Play play, Pirate owner, BloodBowlAction action) {
        var hurl = (Hurl) action;
        play.endAction();
        play.then(Moment.RELEASING.of(owner), new Lift(new Heave(owner.name(), hurl.mate(), hurl.square())));
    }

    /** He takes hold of his team-mate, if both are still on their feet. */
    @Kind("lift")
    public record Lift(Heave heave) implements Procedure {
        @Override
        public void run(Play play) {
            Pirate thrower = play.player(heave.player);
            if (thrower.isStanding() && play.player(heave.mate).isStanding()) {
                play.tell(new Thrown(thrower.name(), heave.mate, thrower.at(), heave.target));
                play.then(AlwaysHungry.orElse(thrower, heave));
            }
        }
    }

    /** A pass roll at a further -1. Only a fumble matters, since no such throw is accurate. */
    @Kind("heave")
    public record Heave(String player, String mate, Square target) implements Trial {
        @Override
        public RollKind roll() {
            return RollKind.PASS;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            AgilityRoll roll = Throw.at(play, roller, target).plus(-1, "a team-mate");
            return Throw.read(roll).by(roller.seat(), player).map(reading -> reading.result() != PassResult.FUMBLE);
        }

        @Override
        public void passed(Play play, Pirate roller) {
            fly(play, play.player(mate), target);
        }

        @Override
        public void failed(Play play, Pirate roller) {
            play.tell(new ThrowJudged(player, PassResult.FUMBLE));
            play.then(new Landing(mate), new Bounces.Settle());
        }
    }

    /** He scatters three times, and on from anybody whom he hits. He stops at the first square of water. */
    private static void fly(Play play, Pirate thrown, Square target) {
        Square last = target;
        Square square = target;
        Pirate hit = null;
        for (int scatters = 0; square.isRaft(); scatters++) {
            if (scatters >= Scatter.INACCURATE) {
                Pirate under = play.board().at(square);
                if (under == null || under.isSame(thrown)) {
                    break;
                }
                hit = hit == null ? under : hit;
                play.dice().mayGoOnForEver();
            }
            last = square;
            square = Scatter.once(play, square, "scatter");
        }
        play.then(new Bounces.Settle());
        if (square.isWater()) {
            Overboard.plunge(play, thrown, last, square, Gait.FLIGHT);
            play.then(new Overboard.Splash(thrown.name()));
        } else {
            Bounces.disturb(play, square);
            play.move(thrown, square, Gait.FLIGHT);
            play.then(hit == null ? new Landing(thrown.name()) : Falls.knockDown(play, thrown, Cause.LANDING, null));
        }
        play.then(hit == null ? null : Falls.knockDown(play, hit, Cause.CRUSH, null));
    }

    /** An agility roll to come down on his feet. */
    @Kind("landing")
    public record Landing(String player) implements Trial {
        @Override
        public RollKind roll() {
            return RollKind.LAND;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return AgilityRoll.of(play, roller, roll()).by(roller);
        }

        @Override
        public void failed(Play play, Pirate roller) {
            play.then(Falls.knockDown(play, roller, Cause.LANDING, null));
        }
    }
}
