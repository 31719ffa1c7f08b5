package io.github.broadside.bloodbowl.rules.play;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Accept;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import org.jspecify.annotations.Nullable;

/** An offer that a coach takes or turns down. */
public interface YesNoRule extends QuestionRule {
    void accepted(Play play);

    default void declined(Play play) {}

    @Override
    default Menu<BloodBowlAction> menu(Play play) {
        return Menu.lazy(2, slot -> slot == 0 ? new Accept() : new Decline());
    }

    @Override
    default @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        return action instanceof Accept || action instanceof Decline ? null : notAnAnswer(play);
    }

    @Override
    default void answer(Play play, BloodBowlAction action) {
        if (action instanceof Accept) {
            accepted(play);
        } else {
            declined(play);
        }
    }
}
