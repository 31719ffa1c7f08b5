package io.github.broadside.bloodbowl.forms;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.rules.BloodBowlReferee;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.core.Menu;

/** The answers on offer to the question that play waits at. Its rule lists them, as it knows which are legal. */
public final class BloodBowlMenu {
    private BloodBowlMenu() {}

    public static Menu<BloodBowlAction> of(BloodBowlPosition state) {
        QuestionRule rule = BloodBowlReferee.asked(state);
        return rule == null ? Menu.empty() : rule.menu(Play.looking(state));
    }
}
