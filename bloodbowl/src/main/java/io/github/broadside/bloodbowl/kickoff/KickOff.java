package io.github.broadside.bloodbowl.kickoff;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.MatchEvent.Kicked;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.ball.Catches;
import io.github.broadside.bloodbowl.ball.Delivery;
import io.github.broadside.bloodbowl.ball.Missile;
import io.github.broadside.bloodbowl.match.Ball;
import io.github.broadside.bloodbowl.match.Clock;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.PlayerChoice;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Raft;
import io.github.broadside.bloodbowl.match.SquareChoice;
import io.github.broadside.bloodbowl.rolls.Scatter;
import io.github.broadside.bloodbowl.skills.Kick;
import io.github.broadside.bloodbowl.skills.KickOffReturn;
import io.github.broadside.bloodbowl.turn.Actions;
import io.github.broadside.bloodbowl.turn.Turns;
import io.github.broadside.bloodbowl.water.PerfectStorm;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;

/** The kick: it is aimed, it scatters, the kick-off table is rolled, and it comes down. */
@Kind("kick-off")
public record KickOff() implements SquareChoice {
    @Override
    public void run(Play play) {
        play.set(play.clock().in(Clock.Phase.KICK_OFF));
        play.ask(this);
    }

    @Override
    public Prompt prompt(Play play) {
        return new Prompt(Topic.KICK, play.clock().kicking(), "", "");
    }

    @Override
    public Seq<Square> candidates(Play play) {
        return Raft.half(play.clock().receiving());
    }

    @Override
    public void chosen(Play play, Square aim) {
        Direction direction = Scatter.direction(play, "kick direction");
        var flight = new Flight(aim, direction, play.roll(Roll.d6("kick distance")), false);
        play.set(Ball.over(flight.landing()));
        play.then(Kick.orElse(play, new Aloft(flight.inHalf()), new Aloft(flight)));
    }

    /** Whether the ball's coming to a square is a touchback. */
    public static boolean isTouchback(Play play, Square square) {
        return play.clock().phase() == Clock.Phase.KICK_OFF
                && square.isInHalfOf(play.clock().kicking());
    }

    /** The ball is on its way. */
    @Kind("kick-aloft")
    public record Aloft(Flight flight) implements Procedure {
        @Override
        public void run(Play play) {
            Square landing = flight.landing();
            play.set(Ball.over(landing));
            play.tell(new Kicked(play.crewName(play.clock().kicking()), flight.aim(), landing));
            play.then(
                    isTouchback(play, landing) ? null : new KickOffReturn.Choice(),
                    new KickOffTable(flight),
                    new PerfectStorm(),
                    new Lands(),
                    new PerfectStorm.Gale(),
                    new Fetch(),
                    new Turns.Next(play.clock().receiving()));
        }
    }

    /** The ball comes down. */
    @Kind("kick-lands")
    public record Lands() implements Procedure {
        @Override
        public void run(Play play) {
            play.then(new Settled());
            Catches.land(play, Objects.requireNonNull(play.ball().square()), Missile.BALL, Delivery.OTHER);
        }
    }

    /** The ball has been caught or has come to rest, and there can be no touchback now. */
    @Kind("kick-settled")
    public record Settled() implements Procedure {
        @Override
        public void run(Play play) {
            if (play.clock().phase() == Clock.Phase.KICK_OFF) {
                play.set(play.clock().in(Clock.Phase.PLAY));
            }
        }
    }

    /** After a kick into the water, one receiver has a free move. */
    @Kind("fetch")
    public record Fetch() implements PlayerChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.FETCH, play.clock().receiving(), "", "");
        }

        @Override
        public Seq<Pirate> candidates(Play play) {
            return play.ball().isAfloat()
                    ? play.board().crew(play.clock().receiving(), player -> player.isStanding() || player.isSwimming())
                    : List.empty();
        }

        @Override
        public void chosen(Play play, Pirate player) {
            Actions.freeMove(play, player, ActionType.FETCH);
        }
    }
}
