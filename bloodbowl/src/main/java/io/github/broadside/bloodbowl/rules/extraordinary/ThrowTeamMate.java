package io.github.broadside.bloodbowl.rules.extraordinary;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.BloodBowlAction.Hurl;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.PassResult;
import io.github.broadside.bloodbowl.PlayEvent.ThrowJudged;
import io.github.broadside.bloodbowl.PlayEvent.Thrown;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.ball.Bounces;
import io.github.broadside.bloodbowl.rules.ball.Passes;
import io.github.broadside.bloodbowl.rules.ball.Throw;
import io.github.broadside.bloodbowl.rules.injury.Deaths;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillAction;
import io.github.broadside.bloodbowl.rules.rolls.Scatter;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.rules.water.Edge;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.LiftTeamMate;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.bloodbowl.state.Trial.TryHeave;
import io.github.broadside.bloodbowl.state.Trial.TryLanding;
import io.github.broadside.bloodbowl.state.Trial.TryNotToEat;
import io.github.broadside.core.Refusal;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * In a Pass action he may throw a team-mate with Right Stuff, to short range at most, who then scatters and must land.
 */
public final class ThrowTeamMate extends SkillAction<Hurl> {
    public ThrowTeamMate() {
        super(Skills.THROW_TEAM_MATE, Hurl.class);
    }

    @Override
    public Seq<Hurl> candidates(Play play, Pirate owner) {
        if (play.doing() != ActionType.PASS) {
            return List.empty();
        }
        List<Pirate> mates = play.around(owner.at(), ThrowTeamMate::canBeThrown);
        return mates.flatMap(mate -> Passes.ahead(owner, 6)
                .append(Passes.ahead(owner, 3).head())
                .map(target -> new Hurl(mate.name(), target)));
    }

    @Override
    protected @Nullable Refusal whyNot(Play play, Pirate owner, Hurl hurl) {
        if (play.doing() != ActionType.PASS) {
            return new NotInThisAction(owner.name(), play.doing());
        }
        Refusal refusal = Actions.whyNotBeside(
                play,
                owner,
                hurl.mate(),
                mate -> mate.seat() == owner.seat() && canBeThrown(mate),
                "a team-mate with Right Stuff standing beside him");
        refusal = refusal != null ? refusal : Passes.whyNotInThisWeather(play);
        return refusal != null ? refusal : Passes.whyNotAim(owner, hurl.square(), PassRange.SHORT);
    }

    @Override
    protected void perform(Play play, Pirate owner, Hurl hurl) {
        play.endAction();
        play.then(Moment.RELEASING.of(owner), new LiftTeamMate(new TryHeave(owner.name(), hurl.mate(), hurl.square())));
    }

    /** He takes hold of his team-mate, if both are still on their feet. */
    public static void lift(Play play, LiftTeamMate step) {
        Pirate thrower = play.player(step.heave().player());
        if (thrower.isStanding() && play.player(step.heave().mate()).isStanding()) {
            play.tell(new Thrown(
                    thrower.name(),
                    step.heave().mate(),
                    thrower.at(),
                    step.heave().target()));
            play.then(thrower.has(Skills.ALWAYS_HUNGRY) ? new TryNotToEat(step.heave(), false) : step.heave());
        }
    }

    /** A pass roll at a further -1. Only a fumble matters, since no such throw is accurate. */
    public record Heave(TryHeave step) implements TrialRule {
        @Override
        public RollKind roll() {
            return RollKind.PASS;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            AgilityRoll roll = Throw.at(play, roller, step.target()).plus(-1, "a team-mate");
            return roll.asPass().by(roller.seat(), step.player()).map(reading -> reading.result() != PassResult.FUMBLE);
        }

        @Override
        public void passed(Play play, Pirate roller) {
            fly(play, play.player(step.mate()), step.target());
        }

        @Override
        public void failed(Play play, Pirate roller) {
            fumble(play, step);
        }
    }

    /** He is dropped where he stood. */
    private static void fumble(Play play, TryHeave heave) {
        play.tell(new ThrowJudged(heave.player(), PassResult.FUMBLE));
        play.then(new TryLanding(heave.mate()), new SettleBall());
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
        play.then(new SettleBall());
        if (square.isWater()) {
            Edge.of(play).take(play, thrown, last, square, Gait.FLIGHT);
            play.then(Edge.of(play).fate(thrown));
        } else {
            Bounces.disturb(play, square);
            play.move(thrown, square, Gait.FLIGHT);
            play.then(hit == null ? new TryLanding(thrown.name()) : Falls.knockDown(play, thrown, Cause.LANDING, null));
        }
        play.then(hit == null ? null : Falls.knockDown(play, hit, Cause.CRUSH, null));
    }

    /** An agility roll to come down on his feet. */
    public record Landing(TryLanding step) implements TrialRule {
        @Override
        public RollKind roll() {
            return RollKind.LAND;
        }

        @Override
        public void failed(Play play, Pirate roller) {
            play.then(Falls.knockDown(play, roller, Cause.LANDING, null));
        }
    }

    private static boolean canBeThrown(Pirate player) {
        return player.isStanding() && player.has(Skills.RIGHT_STUFF) && !player.isRooted();
    }

    /** Always Hungry: on a 1 he tries to eat his team-mate. He does on another 1, and otherwise fumbles him. */
    public record Appetite(TryNotToEat step) implements TrialRule {
        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return roller.d6(step.tempted() ? "losing his meal" : "Always Hungry")
                    .atLeast(2);
        }

        @Override
        public void passed(Play play, Pirate roller) {
            if (step.tempted()) {
                fumble(play, step.heave());
            } else {
                play.then(step.heave());
            }
        }

        @Override
        public void failed(Play play, Pirate roller) {
            if (step.tempted()) {
                play.then(new SettleBall());
                Deaths.kill(play, play.player(step.heave().mate()), Death.EATEN);
            } else {
                play.tell(roller.name(), Skills.ALWAYS_HUNGRY, "licks his lips");
                play.then(new TryNotToEat(step.heave(), true));
            }
        }
    }
}
