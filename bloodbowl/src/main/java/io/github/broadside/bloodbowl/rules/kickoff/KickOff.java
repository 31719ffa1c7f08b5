package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.MatchEvent.KickStrayed;
import io.github.broadside.bloodbowl.MatchEvent.Kicked;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.ball.Bounces;
import io.github.broadside.bloodbowl.rules.ball.Catches;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.PlayerChoice;
import io.github.broadside.bloodbowl.rules.play.SquareChoice;
import io.github.broadside.bloodbowl.rules.rolls.Scatter;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.rules.turn.TurnTrack;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Flight;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskFetch;
import io.github.broadside.bloodbowl.state.Question.AskKick;
import io.github.broadside.bloodbowl.state.Question.AskKickOffReturn;
import io.github.broadside.bloodbowl.state.Question.AskSkill;
import io.github.broadside.bloodbowl.state.Raft;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.Gale;
import io.github.broadside.bloodbowl.state.Task.KickAloft;
import io.github.broadside.bloodbowl.state.Task.KickLands;
import io.github.broadside.bloodbowl.state.Task.KickSettles;
import io.github.broadside.bloodbowl.state.Task.NextTurn;
import io.github.broadside.bloodbowl.state.Task.RollKickOffTable;
import io.github.broadside.bloodbowl.state.Task.StormStrikes;
import io.github.broadside.bloodbowl.state.Throwing.Delivery;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;

/** The kick: it is aimed, it scatters, the kick-off table is rolled, and it comes down. */
public record KickOff(AskKick step) implements SquareChoice {
    @Override
    public void run(Play play) {
        play.set(play.clock().in(Clock.Phase.KICK_OFF));
        ask(play);
    }

    @Override
    public Prompt prompt(Play play) {
        return new Prompt(Topic.KICK, play.kicking(), "", "");
    }

    @Override
    public Seq<Square> candidates(Play play) {
        return Raft.half(play.receiving());
    }

    @Override
    public void chosen(Play play, Square aim) {
        TurnTrack.noteWeapons(play);
        Direction direction = Scatter.direction(play, "kick direction");
        var flight = new Flight(aim, direction, play.roll(Roll.d6("kick distance")), false);
        play.set(Ball.over(flight.landing()));
        play.tell(new KickStrayed(direction, flight.distance()));
        play.then(offerKick(play, new KickAloft(flight.inHalf()), new KickAloft(flight)));
    }

    /** The ball is on its way. */
    public static void aloft(Play play, KickAloft step) {
        Square landing = step.flight().landing();
        play.set(Ball.over(landing));
        play.tell(new Kicked(play.crewName(play.kicking()), step.flight().aim(), landing, play.scenery()));
        play.then(
                Bounces.isTouchback(play, landing) ? null : new AskKickOffReturn(),
                new RollKickOffTable(step.flight()),
                new StormStrikes(),
                new KickLands(),
                new Gale(),
                new AskFetch(),
                new NextTurn(play.receiving()));
    }

    /** The ball comes down. */
    public static void lands(Play play) {
        play.then(new KickSettles());
        Catches.land(play, Objects.requireNonNull(play.ball().square()), Missile.BALL, Delivery.OTHER);
    }

    /** The ball has been caught or has come to rest, and there can be no touchback now. */
    public static void settles(Play play) {
        if (play.clock().phase() == Clock.Phase.KICK_OFF) {
            play.set(play.clock().in(Clock.Phase.PLAY));
        }
    }

    /** After a kick into the water, one receiver has a free move. */
    public record Fetch(AskFetch step) implements PlayerChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.FETCH, play.receiving(), "", "");
        }

        @Override
        public Seq<Pirate> candidates(Play play) {
            return play.ball().isAfloat()
                    ? play.crew(
                            play.receiving(),
                            player -> player.place() != null && player.status() != PlayerStatus.STUNNED)
                    : List.empty();
        }

        @Override
        public void chosen(Play play, Pirate player) {
            Actions.freeMove(play, player, ActionType.FETCH);
        }
    }

    /** The offer to halve a kick, if the kickers have a man for it, and otherwise the plain kick. */
    private static Step offerKick(Play play, Step halved, Step plain) {
        int seat = play.kicking();
        List<Pirate> kickers = play.crew(
                seat,
                player -> player.isStanding()
                        && player.has(Skills.KICK)
                        && !player.at().isInWideZone()
                        && !player.at().isOnLineOf(seat));
        return kickers.isEmpty() ? plain : new AskSkill(kickers.head().name(), Skills.KICK, halved, plain);
    }
}
