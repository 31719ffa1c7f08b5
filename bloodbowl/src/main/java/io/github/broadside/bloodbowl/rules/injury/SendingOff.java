package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.Blunder;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.HarmEvent.BribeOffered;
import io.github.broadside.bloodbowl.HarmEvent.SentOff;
import io.github.broadside.bloodbowl.HarmEvent.WhistleBlown;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Referee;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.YesNoRule;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskBribe;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.BlowWhistle;
import io.github.broadside.dice.Dice;
import java.util.function.Function;
import java.util.function.Predicate;

/** The referee sends off a fouler who rolls a double, and a secret weapon after its drive, unless he is bribed. */
public final class SendingOff {
    private static final int BRIBE_NEEDS = 2;

    private SendingOff() {}

    /** Makes an armour or injury roll, with the referee looking on if it is a foul's. Only a Sneaky Git needs it to hurt. */
    static <T> T watch(Play play, Harm harm, Function<Dice, T> roll, Predicate<T> hurts) {
        String by = harm.by();
        if (harm.cause() != Cause.FOUL || by == null || play.rules().referee() == Referee.ABSENT) {
            return roll.apply(play.dice());
        }
        var eye = new Eye(play.dice());
        T result = roll.apply(eye);
        Pirate fouler = play.player(by);
        if (eye.sawDouble() && !fouler.is(Tag.SPOTTED)) {
            if (hurts.test(result) || !fouler.has(Skills.SNEAKY_GIT)) {
                play.tag(fouler, Tag.SPOTTED);
                play.then(new BlowWhistle(by, true));
            } else {
                play.tellUse(by, Skills.SNEAKY_GIT);
            }
        }
        return result;
    }

    /** Calls over each secret weapon of the drive that has ended, unless he is out of the match anyway. */
    public static void confiscate(Play play) {
        for (Pirate player :
                play.board().all().filter(player -> player.is(Tag.ARMED)).reverse()) {
            play.untag(player, Tag.ARMED);
            play.then(player.status().isOutOfTheMatch() ? null : new BlowWhistle(player.name(), false));
        }
    }

    public static void whistle(Play play, BlowWhistle step) {
        play.tell(new WhistleBlown(step.player(), step.foul()));
        play.then(new AskBribe(step.player()));
    }

    /** Each bribe works on a 2+, and a coach may offer one after another. */
    public record Bribe(AskBribe step) implements YesNoRule {
        @Override
        public void run(Play play) {
            if (play.stores(play.player(step.player()).seat()).stock(Contraband.BRIBE) > 0) {
                ask(play);
            } else {
                declined(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return play.about(step.player(), Topic.BRIBE, "");
        }

        @Override
        public void accepted(Play play) {
            Pirate culprit = play.player(step.player());
            play.set(culprit.seat(), play.stores(culprit.seat()).without(Contraband.BRIBE));
            boolean taken = play.roll(culprit.d6("bribe").atLeast(BRIBE_NEEDS));
            play.tell(new BribeOffered(step.player(), taken));
            play.then(taken ? null : step);
        }

        @Override
        public void declined(Play play) {
            Pirate culprit = play.player(step.player());
            play.tell(new SentOff(step.player()));
            play.turnoverBy(culprit, Blunder.SENT_OFF);
            Falls.letGo(play, culprit);
            play.update(culprit, now -> now.inDugout(PlayerStatus.SENT_OFF));
        }
    }
}
