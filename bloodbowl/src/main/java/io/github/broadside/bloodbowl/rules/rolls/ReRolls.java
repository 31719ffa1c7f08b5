package io.github.broadside.bloodbowl.rules.rolls;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotOnOffer;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.PlayEvent.ReRollSpent;
import io.github.broadside.bloodbowl.PlayEvent.RollSeen;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskReRoll;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Stores;
import io.github.broadside.bloodbowl.state.Task.SecondTry;
import io.github.broadside.bloodbowl.state.Task.TrialStands;
import io.github.broadside.bloodbowl.state.Trial;
import io.github.broadside.bloodbowl.state.Trial.TryForReRoll;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Team and skill re-rolls. A roll that can be made again gives two steps: one that rolls afresh and takes the
 * result, and one that lets the first result stand. So no roll is ever made a third time.
 */
public final class ReRolls {
    private ReRolls() {}

    public static void attempt(Play play, TrialRule rule) {
        Trial trial = rule.step();
        boolean passed = rule.throwDice(play);
        offer(
                play,
                choice(
                        play,
                        play.player(trial.player()),
                        rule.roll(),
                        !passed,
                        new SecondTry(trial),
                        new TrialStands(trial, passed)));
    }

    /** The choice of rolling again, with whatever there is to roll again with. */
    public static AskReRoll choice(Play play, Pirate player, RollKind roll, boolean failed, Step again, Step stands) {
        return new AskReRoll(player.name(), roll, failed, sources(play, player, roll, failed), again, stands);
    }

    /** Puts the choice after a roll that simply passes or fails. */
    public static void offer(Play play, AskReRoll choice) {
        offer(play, choice, () -> choice.failed() ? "fails" : "succeeds");
    }

    /** Tells how a roll came out and puts the choice, unless there is nothing to roll again with. */
    public static void offer(Play play, AskReRoll choice, Supplier<String> outcome) {
        if (choice.sources().isEmpty()) {
            play.then(choice.stands());
        } else {
            play.tell(new RollSeen(choice.player(), choice.title(), outcome.get()));
            play.then(choice);
        }
    }

    /** What a roll can be made again with, the cheapest first: sure skills, the team's, then skills that may fail. */
    public static List<String> sources(Play play, Pirate player, RollKind roll, boolean failed) {
        List<String> sources = List.empty();
        if (!failed && play.rules().reRollOffers() == BloodBowlRules.ReRollOffers.ON_FAILURE) {
            return sources;
        }
        if (canSpendTeamReRoll(play, player)) {
            sources = sources.prepend(ReRoll.TEAM);
        }
        for (Skill skill : player.usable()) {
            if (!skill.reRolls(roll) || player.used().contains(skill)) {
                continue;
            }
            if (skill.reRollNeeds() > 1) {
                sources = sources.append(skill.id());
            } else if (failed) {
                sources = sources.prepend(skill.id());
            }
        }
        return sources;
    }

    private static boolean canSpendTeamReRoll(Play play, Pirate player) {
        if (!play.isActive(player) || play.turn().reRolled()) {
            return false;
        }
        return play.stores(player.seat()).reRolls() > 0 || leaderCanReRoll(play, player.seat());
    }

    /** The skill of a player's that is a source, unless that is the team. */
    private static @Nullable Skill skillOf(Pirate player, String source) {
        return source.equals(ReRoll.TEAM)
                ? null
                : player.skills().find(skill -> skill.id().equals(source)).getOrNull();
    }

    /** The skill that puts a die between a player and a re-roll from this source, if any does. */
    private static @Nullable Skill gate(Pirate player, @Nullable Skill source) {
        if (source == null) {
            return player.usable().first(skill -> skill.teamReRollNeeds() > 1);
        }
        return source.reRollNeeds() > 1 ? source : null;
    }

    /** The coach's choice of what to roll again with. */
    public record Choice(AskReRoll step) implements QuestionRule {
        /** A skill may have been waived since the choice was first put. */
        @Override
        public void run(Play play) {
            Pirate roller = play.player(step.player());
            List<String> left = step.sources().retainAll(ReRolls.sources(play, roller, step.roll(), step.failed()));
            if (left.isEmpty()) {
                play.then(step.stands());
            } else {
                new Choice(new AskReRoll(step.player(), step.roll(), step.failed(), left, step.again(), step.stands()))
                        .ask(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            Topic topic = step.failed() ? Topic.RE_ROLL : Topic.RE_ROLL_SUCCESS;
            Prompt plain = play.about(step.player(), topic, Kinds.of(step.roll()));
            return step.roll() == RollKind.SKILL
                    ? plain.worded(
                            play.about(step.player(), topic, step.title()).sentence())
                    : plain;
        }

        @Override
        public Menu<BloodBowlAction> menu(Play play) {
            return each(step.sources(), ReRoll::new).and(new Decline());
        }

        @Override
        public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
            if (action instanceof ReRoll reRoll) {
                return step.sources().contains(reRoll.source())
                        ? null
                        : new NotOnOffer(reRoll.source(), step.sources());
            }
            return action instanceof Decline ? null : notAnAnswer(play);
        }

        @Override
        public void answer(Play play, BloodBowlAction action) {
            if (!(action instanceof ReRoll reRoll)) {
                play.then(step.stands());
                return;
            }
            Pirate roller = play.player(step.player());
            Skill skill = skillOf(roller, reRoll.source());
            spend(play, roller, skill);
            play.tell(new ReRollSpent(step.player(), step.roll(), Option.of(skill)));
            Skill gate = gate(roller, skill);
            if (gate == null) {
                play.then(step.again());
            } else {
                int needs = skill == null ? gate.teamReRollNeeds() : gate.reRollNeeds();
                play.then(new TryForReRoll(step.player(), gate, needs, step.again(), step.stands()));
            }
        }

        private static void spend(Play play, Pirate roller, @Nullable Skill skill) {
            if (skill == null) {
                Stores stores = play.stores(roller.seat());
                // A Leader's re-roll goes first, since it is lost with him.
                boolean leaders = leaderCanReRoll(play, roller.seat());
                play.set(roller.seat(), leaders ? stores.withReRolls(stores.reRolls(), false) : stores.plusReRolls(-1));
                play.setTurn(play.turn().afterReRoll());
            } else if (skill.isOnceATurn()) {
                play.update(roller, now -> now.spending(skill));
            }
        }
    }

    /** The die that Pro or Loner throws before a re-roll works. */
    public record Gate(TryForReRoll step) implements TrialRule {
        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return roller.d6(step.skill().title()).atLeast(step.needs());
        }

        @Override
        public void passed(Play play, Pirate roller) {
            play.then(step.again());
        }

        @Override
        public void failed(Play play, Pirate roller) {
            play.tell(step.player(), step.skill(), "gets no second try");
            play.then(step.stands());
        }
    }

    /** Whether a crew has a Leader who can still play. */
    public static boolean hasLeader(Play play, int seat) {
        return play.board()
                .anyOf(
                        seat,
                        player -> player.skills().contains(Skills.LEADER)
                                && player.injuries().isEmpty()
                                && player.status() != PlayerStatus.SENT_OFF);
    }

    /** A Leader's re-roll can be spent only while one is on the raft. */
    private static boolean leaderCanReRoll(Play play, int seat) {
        return play.stores(seat).leader()
                && play.board().anyOf(seat, player -> player.isOnRaft() && player.has(Skills.LEADER));
    }
}
