package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.HarmRoll;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Referee;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.rules.injury.Fouls;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.dice.Odds;

/** What to risk in front of a referee. */
final class Discipline {
    private Discipline() {}

    /** Whether a foul by a player on a square is likelier to cost the other team more than his own. With no referee, any is. */
    static boolean dares(Scene scene, Player fouler, Square from, Player victim) {
        if (scene.state.rules().referee() == Referee.ABSENT) {
            return true;
        }
        var position = (BloodBowlPosition) scene.state;
        int assists =
                Fouls.assists(position.board(), position.player(fouler.name()), from, position.player(victim.name()));
        Odds<Wound> odds = HarmRoll.of(Cause.FOUL, fouler, victim, false, assists)
                .under(scene.state.rules())
                .odds();
        double hurts = odds.chance(wound -> wound != Wound.ARMOUR_HOLDS).toDouble();
        double removes =
                odds.chance(wound -> wound.compareTo(Wound.STUNNED) > 0).toDouble();
        double seen = RollOdds.DOUBLE * (fouler.has(Skills.SNEAKY_GIT) ? hurts : 1)
                + (1 - RollOdds.DOUBLE) * hurts * RollOdds.DOUBLE;
        double sentOff = scene.state.stock(scene.seat, Contraband.BRIBE) > 0 ? seen / 2 : seen;
        // A secret weapon will be sent off anyway.
        double loss =
                (fouler.has(Skills.SECRET_WEAPON) ? 0.4 : 1) * worth(fouler) + (scene.costOfFalling(fouler) - 1.2) / 2;
        return (0.2 * hurts + removes) * worth(victim) > sentOff * loss;
    }

    private static double worth(Player player) {
        return 0.3 + player.member().value() / 100_000.0;
    }

    /** The last bribe is kept for a secret weapon, while there is one still to be called over. */
    static boolean bribes(Scene scene, Prompt prompt) {
        boolean armed =
                scene.state.half() < 2 && scene.friends.stream().anyMatch(friend -> friend.has(Skills.SECRET_WEAPON));
        return !armed
                || scene.state.player(prompt.player()).has(Skills.SECRET_WEAPON)
                || scene.state.stock(scene.seat, Contraband.BRIBE) > 1;
    }
}
