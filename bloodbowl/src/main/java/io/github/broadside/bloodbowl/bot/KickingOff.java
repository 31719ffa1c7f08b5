package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Formation;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Weather;

/** The choices between one drive and the next. */
final class KickingOff {
    private KickingOff() {}

    static BloodBowlAction lineUp(Scene scene) {
        if (scene.state.weather() == Weather.PERFECT_STORM) {
            return new BloodBowlAction.LineUp(Formation.HUDDLE);
        }
        return new BloodBowlAction.LineUp(scene.state.kickingSeat() == scene.seat ? Formation.HUDDLE : Formation.WEDGE);
    }

    /** The middle of the half, from where no scatter is a touchback. */
    static BloodBowlAction aim(Scene scene) {
        return new BloodBowlAction.PickSquare(scene.ahead(Square.at(13 + scene.seat, 8), 7));
    }

    /** Whoever can get under the ball does; the rest close in on it if they are on the brink. */
    static BloodBowlAction whip(Scene scene) {
        return scene.best(action -> {
            if (!(action instanceof BloodBowlAction.Shift shift)) {
                return 0;
            }
            Player player = scene.state.player(shift.player());
            Square from = Scene.at(player);
            double nearer = player.ag() >= 3 && from.stepsTo(scene.ball) <= 4
                    ? from.stepsTo(scene.ball) - shift.square().stepsTo(scene.ball)
                    : 0;
            return nearer + Positioning.brink(from) - Positioning.brink(shift.square()) - 0.1;
        });
    }

    /** The surest catcher, and of equals the best to carry the ball. */
    static BloodBowlAction highKick(Scene scene) {
        return scene.bestPlayer(player -> RollOdds.hasHands(player)
                ? 10 * RollOdds.catches(scene, player) * RollOdds.obeys(player)
                        + 0.3 * player.ma()
                        + (player.has(Skills.SURE_HANDS) ? 1 : 0)
                : -1);
    }

    static BloodBowlAction touchback(Scene scene) {
        return scene.bestPlayer(player -> player.ma()
                + player.ag()
                + (player.has(Skills.BLOCK) ? 2 : 0)
                + 20 * RollOdds.obeys(player)
                - 3 * scene.zonesOn(Scene.at(player)));
    }

    static BloodBowlAction fetch(Scene scene) {
        return scene.bestPlayer(player -> RollOdds.hasHands(player) ? Fetching.fitness(scene, player) : -1);
    }
}
