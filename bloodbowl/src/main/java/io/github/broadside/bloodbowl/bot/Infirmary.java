package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.json.Kinds;

/** When to spend the apothecary, or Igor, who come only once. */
final class Infirmary {
    /** From this value a player is worth keeping in the match for his own sake. */
    private static final int DEAR = 80_000;

    private Infirmary() {}

    /** He kills one patient in six and maims two, so he is called only for what would last anyway. */
    static boolean callsSurgeon(Prompt prompt) {
        return Kinds.parse("injury", prompt.subject(), Injury.class).isPermanent();
    }

    /** He is kept for lasting harm and for the dearest players, and in the second half is spent on whatever he can mend. */
    static boolean callsApothecary(Scene scene, Prompt prompt) {
        boolean dear = scene.state.player(prompt.player()).member().value() >= DEAR;
        boolean spare = scene.state.half() >= 2 || scene.state.stock(scene.seat, Contraband.WANDERING_APOTHECARY) > 0;
        if (prompt.subject().equals(Kinds.of(Wound.KNOCKED_OUT))) {
            return dear && spare && scene.turnsLeft(scene.seat) > 1;
        }
        return callsSurgeon(prompt) || dear || spare;
    }

    static boolean callsIgor(Scene scene, Prompt prompt) {
        return callsSurgeon(prompt)
                || scene.state.half() >= 2
                || scene.state.player(prompt.player()).member().value() >= DEAR;
    }
}
