package io.github.broadside.bloodbowl.water;

import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.ball.Bounces;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;

/** A wave or the storm carries a player a D6 of squares towards the nearer sideline, up or down as he is. */
@Kind("slide")
public record Slide(String player) implements Procedure {
    private static final int CENTRE_ROW = 8;

    public static int rowsFromSide(Pirate player) {
        return Math.min(player.at().y() - 1, Square.WIDTH - player.at().y());
    }

    public static List<Pirate> outermostFirst(Play play) {
        return play.board().onRaft().sortBy(Slide::rowsFromSide);
    }

    @Override
    public void run(Play play) {
        Pirate slider = play.player(player);
        Direction way = towardsSide(play, slider);
        int squares = play.roll(slider.d6("slide"));
        Square reached = slider.at();
        while (squares-- > 0
                && reached.isRaft()
                && (reached.next(way).isWater() || play.board().isEmptyRaft(reached.next(way)))) {
            reached = reached.next(way);
        }
        if (reached.isWater()) {
            Overboard.plunge(play, slider, Square.at(reached.x(), reached.y() - way.dy()), reached, Gait.SLIDE);
            play.then(new Overboard.Splash(player), new Bounces.Settle());
        } else if (!reached.equals(slider.at())) {
            Bounces.disturb(play, reached);
            play.move(slider, reached, Gait.SLIDE);
            play.then(new Bounces.Settle());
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
