package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.HarmRoll;
import io.github.broadside.bloodbowl.PlayEvent.RollSeen;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.ArmourStands;
import io.github.broadside.bloodbowl.state.Task.InjuryStands;
import io.github.broadside.core.text.Phrases;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Standing beside a defender whom he has felled, he may go prone to roll the armour or the injury again. */
public final class PilingOn extends SkillRule {
    public PilingOn() {
        super(Skills.PILING_ON);
    }

    /** The offer to pile on, if the attacker can, and otherwise the roll as it stands. */
    static Step orElse(Play play, Harm harm, Step again, Step stands) {
        if (harm.cause() != Cause.BLOCK || !harm.victim().equals(play.block().defender())) {
            return stands;
        }
        Pirate attacker = play.attacker();
        boolean can = attacker.has(Skills.PILING_ON) && !attacker.isRooted() && attacker.isBeside(play.defender());
        if (!can || (isBest(stands) && play.rules().reRollOffers() == BloodBowlRules.ReRollOffers.ON_FAILURE)) {
            return stands;
        }
        play.tell(new RollSeen(harm.victim(), roll(stands), outcome(stands)));
        return new AskSkill(attacker.name(), Skills.PILING_ON, again, stands);
    }

    /** Armour that is broken unaided, or a casualty, is a success like any other. */
    private static boolean isBest(Step result) {
        return result instanceof ArmourStands rolled
                ? rolled.armour() == HarmRoll.Armour.BROKEN
                : ((InjuryStands) result).wound().compareTo(Wound.BADLY_HURT) >= 0;
    }

    /** Whether a question offers to throw away a roll that has broken the armour, or put the defender off the raft. */
    public static boolean isWasteful(@Nullable Question question) {
        return question instanceof AskSkill offer
                && ((offer.ifNot() instanceof ArmourStands rolled && rolled.armour() != HarmRoll.Armour.HOLDS)
                        || (offer.ifNot() instanceof InjuryStands injury
                                && injury.wound().compareTo(Wound.STUNNED) > 0));
    }

    private static String roll(Step result) {
        return result instanceof ArmourStands ? "armour" : "injury";
    }

    private static String outcome(Step result) {
        if (result instanceof InjuryStands injury) {
            return "would leave him "
                    + switch (injury.wound()) {
                        case CASUALTY -> "a casualty";
                        case ARMOUR_HOLDS -> "unhurt";
                        default -> Phrases.plain(injury.wound());
                    };
        }
        return switch (((ArmourStands) result).armour()) {
            case HOLDS -> "would not get through";
            case BARELY_BROKEN -> "would get through with Mighty Blow";
            case BROKEN -> "would get through";
        };
    }

    @Override
    public Option<String> wording(Play play, AskSkill offer) {
        Step result = Objects.requireNonNull(offer.ifNot());
        return Option.some("The " + roll(result) + " roll for " + play.block().defender() + " " + outcome(result)
                + ". Does " + offer.player() + " use Piling On to roll it again?");
    }

    @Override
    public void use(Play play, Pirate owner) {
        play.then(Falls.placeProne(play, owner, "piling on"));
    }
}
