package io.github.broadside.bloodbowl.rules.prematch;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Convert;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NegativeAmount;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Overspent;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.state.Question.AskBooty;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** A coach turns booty from his treasury into pieces of eight. */
public record Booty(AskBooty step) implements QuestionRule {

    private static final int STEP = 50_000;
    private static final int MOST_STEPS = 20;

    private int treasury(Play play) {
        return play.roster(step.seat()).treasury();
    }

    @Override
    public void run(Play play) {
        if (treasury(play) > 0) {
            ask(play);
        }
    }

    @Override
    public Prompt prompt(Play play) {
        return Stall.of(play).asking(new Prompt(Topic.CONVERT_BOOTY, step.seat(), "", ""), treasury(play));
    }

    /** Round sums, and the whole treasury. */
    @Override
    public Menu<BloodBowlAction> menu(Play play) {
        Vector<Integer> round =
                Vector.rangeClosed(0, MOST_STEPS).map(steps -> steps * STEP).filter(amount -> amount < treasury(play));
        return each(round.append(treasury(play)), Convert::new);
    }

    @Override
    public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        if (!(action instanceof Convert convert)) {
            return notAnAnswer(play);
        }
        if (convert.amount() < 0) {
            return new NegativeAmount(convert.amount());
        }
        return convert.amount() > treasury(play) ? new Overspent(convert.amount(), treasury(play)) : null;
    }

    @Override
    public void answer(Play play, BloodBowlAction action) {
        int amount = ((Convert) action).amount();
        play.set(step.seat(), play.dugout(step.seat()).converting(amount));
        if (amount > 0) {
            play.tell(Stall.of(play).converted(play.crewName(step.seat()), amount));
        }
    }
}
