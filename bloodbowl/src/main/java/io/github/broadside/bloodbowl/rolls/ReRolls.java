package io.github.broadside.bloodbowl.rolls;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotOnOffer;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.PlayEvent.ReRollSpent;
import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Question;
import io.github.broadside.bloodbowl.match.SkillSet;
import io.github.broadside.bloodbowl.match.Stores;
import io.github.broadside.bloodbowl.match.Trial;
import io.github.broadside.bloodbowl.skills.Leader;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * Team and skill re-rolls. A roll that can be made again gives two procedures: one that rolls afresh and takes the
 * result, and one that lets the first result stand. So no roll is ever made a third time.
 */
public final class ReRolls {
    private ReRolls() {}

    static String purpose(RollKind roll) {
        return switch (roll) {
            case DODGE -> "dodge";
            case GO_FOR_IT -> "going for it";
            case STAND_UP -> "standing up";
            case PICK_UP -> "pick-up";
            case PASS -> "pass";
            case CATCH -> "catch";
            case INTERCEPT -> "interception";
            case LAND -> "landing";
            case LEAP -> "leap";
            case BLOCK -> "block";
            case SKILL -> "skill";
            case DEEP_WATER -> "deep water";
        };
    }

    public static void attempt(Play play, Trial trial) {
        boolean passed = play.roll(trial.dice(play, play.player(trial.player())));
        offer(
                play,
                play.player(trial.player()),
                trial.roll(),
                !passed,
                new SecondTry(trial),
                new Verdict(trial, passed));
    }

    /** Asks a player's coach whether to roll again, if there is anything to roll again with. */
    public static void offer(
            Play play, Pirate player, RollKind roll, boolean failed, Procedure again, Procedure stands) {
        offer(play, new Choice(player.name(), roll, failed, sources(play, player, roll, failed), again, stands));
    }

    public static void offer(Play play, Choice choice) {
        play.then(choice.sources.isEmpty() ? choice.stands : choice);
    }

    /** Whether one of these skills gives a re-roll that is sure to work. */
    public static boolean isSure(SkillSet skills, RollKind roll) {
        return skills.any(skill -> skill.reRolls(roll) && skill.reRollNeeds() == 1);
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
        return play.stores(player.seat()).reRolls() > 0 || Leader.canReRoll(play, player.seat());
    }

    /** The skill of a player's that is a source, unless that is the team. */
    public static @Nullable Skill skillOf(Pirate player, String source) {
        return source.equals(ReRoll.TEAM)
                ? null
                : player.skills().find(skill -> skill.id().equals(source)).getOrNull();
    }

    /** The skill that puts a die between a player and a re-roll from this source, if any does. */
    public static @Nullable Skill gate(Pirate player, @Nullable Skill source) {
        if (source == null) {
            return player.usable().first(skill -> skill.teamReRollNeeds() > 1);
        }
        return source.reRollNeeds() > 1 ? source : null;
    }

    /** What that die must show; 1 if there is none. */
    public static int needs(Pirate player, @Nullable Skill source) {
        Skill gate = gate(player, source);
        if (gate == null) {
            return 1;
        }
        return source == null ? gate.teamReRollNeeds() : gate.reRollNeeds();
    }

    /** The coach's choice of what to roll again with. */
    @Kind("reroll")
    public record Choice(
            String player, RollKind roll, boolean failed, List<String> sources, Procedure again, Procedure stands)
            implements Question {
        /** A skill may have been waived since the choice was first put. */
        @Override
        public void run(Play play) {
            Pirate roller = play.player(player);
            List<String> left = sources.retainAll(ReRolls.sources(play, roller, roll, failed));
            if (left.isEmpty()) {
                play.then(stands);
            } else {
                play.ask(left.size() == sources.size() ? this : new Choice(player, roll, failed, left, again, stands));
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return new Prompt(
                    failed ? Topic.RE_ROLL : Topic.RE_ROLL_SUCCESS,
                    play.player(player).seat(),
                    player,
                    Kinds.of(roll));
        }

        @Override
        public Menu<BloodBowlAction> menu(Play play) {
            return Menu.lazy(
                    sources.size() + 1, slot -> slot < sources.size() ? new ReRoll(sources.get(slot)) : new Decline());
        }

        @Override
        public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
            if (action instanceof ReRoll reRoll) {
                return sources.contains(reRoll.source()) ? null : new NotOnOffer(reRoll.source(), sources);
            }
            return action instanceof Decline ? null : notAnAnswer(play);
        }

        @Override
        public void answer(Play play, BloodBowlAction action) {
            if (!(action instanceof ReRoll reRoll)) {
                play.then(stands);
                return;
            }
            Pirate roller = play.player(player);
            Skill skill = skillOf(roller, reRoll.source());
            spend(play, roller, skill);
            play.tell(new ReRollSpent(player, roll, Option.of(skill)));
            Skill gate = gate(roller, skill);
            if (gate == null) {
                play.then(again);
            } else {
                play.then(new Gate(player, gate, needs(roller, skill), again, stands));
            }
        }

        private static void spend(Play play, Pirate roller, @Nullable Skill skill) {
            if (skill == null) {
                Stores stores = play.stores(roller.seat());
                // A Leader's re-roll goes first, since it is lost with him.
                boolean leaders = Leader.canReRoll(play, roller.seat());
                play.set(roller.seat(), leaders ? stores.withReRolls(stores.reRolls(), false) : stores.plusReRolls(-1));
                play.setTurn(play.turn().afterReRoll());
            } else if (skill.isOnceATurn()) {
                play.update(roller, now -> now.spending(skill));
            }
        }
    }

    /** The die that Pro or Loner throws before a re-roll works. */
    @Kind("reroll-gate")
    public record Gate(String player, Skill skill, int needs, Procedure again, Procedure stands) implements Trial {
        @Override
        public RollKind roll() {
            return RollKind.SKILL;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return roller.d6(skill.title()).atLeast(needs);
        }

        @Override
        public void passed(Play play, Pirate roller) {
            play.then(again);
        }

        @Override
        public void failed(Play play, Pirate roller) {
            play.tell(new SkillStruck(player, skill, "gets no second try"));
            play.then(stands);
        }
    }

    /** A trial rolled for the second and last time. */
    @Kind("second-try")
    public record SecondTry(Trial trial) implements Procedure {
        @Override
        public void run(Play play) {
            play.then(new Verdict(trial, play.roll(trial.dice(play, play.player(trial.player())))));
        }
    }

    /** The result of a trial, once it stands. */
    @Kind("verdict")
    public record Verdict(Trial trial, boolean passed) implements Procedure {
        @Override
        public void run(Play play) {
            Pirate roller = play.player(trial.player());
            if (passed) {
                trial.passed(play, roller);
            } else {
                trial.failed(play, roller);
            }
        }
    }
}
