package io.github.broadside.bloodbowl.rules.water;

import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.ball.Bounces;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.bloodbowl.state.Task.SlideToSide;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;

/** A wave or the storm carries a player a D6 of squares towards the nearer sideline, up or down as he is. */
public final class Slide {
    private static final int CENTRE_ROW = 8;

    private Slide() {}

    public static int rowsFromSide(Pirate player) {
        return Math.min(player.at().y() - 1, Square.WIDTH - player.at().y());
    }

    public static List<Pirate> outermostFirst(Play play) {
        return play.board().onRaft().sortBy(Slide::rowsFromSide);
    }

    public static void slide(Play play, SlideToSide step) {
        Pirate slider = play.player(step.player());
        Direction way = towardsSide(play, slider);
        int squares = play.roll(slider.d6("slide"));
        Square reached = slider.at();
        while (squares-- > 0
                && reached.isRaft()
                && (reached.next(way).isWater() || play.board().isEmptyRaft(reached.next(way)))) {
            reached = reached.next(way);
        }
        if (reached.isWater()) {
            Edge.of(play).take(play, slider, Square.at(reached.x(), reached.y() - way.dy()), reached, Gait.SLIDE);
            play.then(Edge.of(play).fate(slider), new SettleBall());
        } else if (!reached.equals(slider.at())) {
            Bounces.disturb(play, reached);
            play.move(slider, reached, Gait.SLIDE);
            play.then(new SettleBall());
        }
    }

    private static Direction towardsSide(Play play, Pirate slider) {
        int row = slider.at().y();
        boolean north = row == CENTRE_ROW
                ? play.roll(Roll.die(2, "which side").by(slider.seat(), slider.name())) == 1
                : row < CENTRE_ROW;
        return north ? Direction.NORTH : Direction.SOUTH;
    }
}
