package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.LineUp;
import io.github.broadside.bloodbowl.BloodBowlAction.PickPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.PickSquare;
import io.github.broadside.bloodbowl.BloodBowlAction.Shift;
import io.github.broadside.bloodbowl.Formation;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.state.Board;

/** The choices between one drive and the next. */
final class KickingOff {
    private KickingOff() {}

    static BloodBowlAction lineUp(Scene scene) {
        boolean huddles = scene.state.weather() == Weather.PERFECT_STORM || scene.state.kickingSeat() == scene.seat;
        return new LineUp(huddles ? Formation.HUDDLE : Formation.SPREAD);
    }

    /** The middle of the half, from where no scatter is a touchback. */
    static BloodBowlAction aim(Scene scene) {
        return new PickSquare(Cells.square(Cells.ahead(Cells.at(13 + scene.seat, Cells.MIDDLE_ROW), scene.seat, 7)));
    }

    /** Whoever can get under the ball does; the rest close in on it if they are on the brink. */
    static BloodBowlAction whip(Scene scene) {
        return scene.best(action -> {
            if (!(action instanceof Shift shift)) {
                return 0;
            }
            Piece piece = scene.piece(shift.player());
            int to = Board.cell(shift.square());
            int steps = piece.stepsTo(scene.ball);
            double nearer = piece.player.ag() >= 3 && steps <= 4 ? steps - Cells.steps(to, scene.ball) : 0;
            return nearer + Cells.brink(piece.cell) - Cells.brink(to) - 0.1;
        });
    }

    /** The surest catcher, and of equals the best to carry the ball. */
    static BloodBowlAction highKick(Scene scene) {
        return scene.bestPlayer(
                piece -> piece.hasHands() ? 10 * RollOdds.catches(scene, piece, 0) + carrying(scene, piece) : -1);
    }

    static BloodBowlAction touchback(Scene scene) {
        return scene.best(
                action -> action instanceof PickPlayer pick ? carrying(scene, scene.piece(pick.player())) : 0);
    }

    private static double carrying(Scene scene, Piece piece) {
        return RollOdds.obeys(piece, ActionType.MOVE) * (piece.player.ma() + piece.player.ag() + piece.player.st())
                + (piece.has(Skills.BLOCK) || piece.has(Skills.SURE_HANDS) ? 2 : 0)
                - 3 * scene.zonesOn(piece.cell);
    }

    /** Whoever is likeliest to bring the ball out of the water, or else to get near it. */
    static BloodBowlAction fetch(Scene scene) {
        var fetching = new Fetching(scene, new Risks(scene));
        return scene.bestPlayer(piece -> !piece.hasHands() || !piece.player.isOnRaft()
                ? -1
                : Math.max(fetching.by(piece).worth(), 0)
                        + (scene.isMarked(piece) ? -1 : 0.1 / (1 + piece.stepsTo(scene.ball))));
    }
}
