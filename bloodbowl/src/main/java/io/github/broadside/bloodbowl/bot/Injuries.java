package io.github.broadside.bloodbowl.bot;

import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.FELLING;
import static io.github.broadside.bloodbowl.bot.BloodBowlHabit.HURTING;

/** What it is worth to hurt a player, of either crew. */
final class Injuries {
    private Injuries() {}

    /** Knocking him down, with so much added to the armour roll. */
    static double felling(Scene scene, Piece victim, int bonus) {
        return (scene.turnsLeft(victim.seat) > 0 ? scene.habit(FELLING) * victim.worth() : 0)
                + striking(scene, victim, bonus);
    }

    /** The armour roll alone. */
    static double striking(Scene scene, Piece victim, int bonus) {
        // As the match runs out, he is missed less and less.
        double missed = scene.state.half() < 2 ? 1 : Math.min(1, 0.1 + scene.turnsLeft(victim.seat) / 3.0);
        return missed
                * RollOdds.breaks(victim.player.av() - bonus)
                * scene.habit(HURTING)
                * victim.worth()
                * victim.frailty(scene.state.rules());
    }
}
