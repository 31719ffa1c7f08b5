package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.HarmEvent.ApothecaryCalled;
import io.github.broadside.bloodbowl.HarmEvent.InjuryKept;
import io.github.broadside.bloodbowl.HarmEvent.PatchedUp;
import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.rules.play.LastHope;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Question.AskFirstAid;
import io.github.broadside.bloodbowl.state.Question.AskSecondOpinion;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The apothecary has a casualty rolled again, and makes a player who is only badly hurt or knocked out fit to play on. */
public final class Apothecary {
    private Apothecary() {}

    static void examine(Play play, Harm harm, Injury first, Seq<Injury> others) {
        Injury second = Casualties.d68(play, play.player(harm.victim()));
        play.tell(new ApothecaryCalled(harm.victim(), second));
        play.then(new AskSecondOpinion(harm, first, second, others));
    }

    /** Whether a question offers a second casualty roll that is worse than the first. */
    public static boolean isWorse(@Nullable Question question) {
        return question instanceof AskSecondOpinion rolls
                && rolls.first() != Injury.DEAD
                && rolls.second().compareTo(rolls.first()) > 0;
    }

    private static void toTheReserves(Play play, Pirate patient) {
        play.tell(new PatchedUp(patient.name(), false));
        play.update(patient, now -> now.inDugout(PlayerStatus.RESERVE));
    }

    /** The coach keeps either roll. */
    public record SecondOpinion(AskSecondOpinion step) implements LastHope {
        @Override
        public void run(Play play) {
            if (step.first() == step.second()) {
                keep(play, step.first());
            } else {
                ask(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            String patient = step.harm().victim();
            return play.about(patient, Topic.SECOND_OPINION, Kinds.of(step.second()))
                    .worded("Keep the apothecary's roll for " + patient + " ("
                            + step.second().title() + ") in place of the first ("
                            + step.first().title() + ")?");
        }

        @Override
        public void accepted(Play play) {
            keep(play, step.second());
        }

        @Override
        public void declined(Play play) {
            keep(play, step.first());
        }

        @Override
        public void abandon(Play play) {
            keep(play, isWorse(step) ? step.first() : step.second());
        }

        private void keep(Play play, Injury injury) {
            play.tell(new InjuryKept(step.harm().victim(), injury));
            if (injury == Injury.BADLY_HURT && step.others().isEmpty()) {
                toTheReserves(play, play.player(step.harm().victim()));
            } else {
                Casualties.carryOff(play, step.harm(), step.others().append(injury));
            }
        }
    }

    /** A wound with no casualty roll, for which a surgeon can do nothing. */
    public record FirstAid(AskFirstAid step) implements LastHope {
        @Override
        public void run(Play play) {
            if (play.rules().medic() == Medic.APOTHECARY
                    && Casualties.hasMedic(play, play.player(step.harm().victim()))) {
                ask(play);
            } else {
                declined(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return play.about(step.harm().victim(), Topic.APOTHECARY, Kinds.of(step.wound()));
        }

        @Override
        public void accepted(Play play) {
            Pirate patient = play.player(step.harm().victim());
            Casualties.spendMedic(play, patient);
            if (step.wound() == Wound.KNOCKED_OUT && patient.isOnRaft()) {
                play.tell(new PatchedUp(patient.name(), true));
                Wounds.stun(play, patient);
            } else {
                toTheReserves(play, patient);
            }
        }

        @Override
        public void declined(Play play) {
            if (step.wound() == Wound.KNOCKED_OUT) {
                play.update(play.player(step.harm().victim()), now -> now.inDugout(PlayerStatus.KNOCKED_OUT));
            } else {
                Casualties.carryOff(play, step.harm(), List.of(Injury.BADLY_HURT));
            }
        }
    }
}
