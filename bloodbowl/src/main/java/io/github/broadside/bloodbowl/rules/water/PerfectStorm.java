package io.github.broadside.bloodbowl.rules.water;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.MatchEvent.StormStruck;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.rules.ball.Bounces;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.Scatter;
import io.github.broadside.bloodbowl.rules.turn.TurnTrack;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Raft;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.Gale;
import io.github.broadside.bloodbowl.state.Task.KeepFooting;
import io.github.broadside.bloodbowl.state.Task.KeepGrip;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.bloodbowl.state.Task.SlideToSide;
import io.github.broadside.bloodbowl.state.Task.StormStrikes;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;

/** In a Perfect Storm, everyone on the raft rolls agility to keep his feet, then strength to hold his place. */
public final class PerfectStorm {

    private PerfectStorm() {}

    private static boolean isBlowing(Play play) {
        return play.weather() == Weather.PERFECT_STORM && !play.isDriveOver();
    }

    public static void strike(Play play) {
        if (isBlowing(play) && !play.oddsEndAt("the storm")) {
            play.tell(new StormStruck());
            play.thenAll(Slide.outermostFirst(play)
                    .flatMap(player -> List.<Step>of(new KeepFooting(player.name()), new KeepGrip(player.name()))));
        }
    }

    /** A player who fails an agility roll is placed prone. */
    public static void footing(Play play, KeepFooting step) {
        Pirate tossed = play.player(step.player());
        if (!play.roll(tossed.test("keeping his feet", tossed.ag())) && tossed.isStanding()) {
            play.then(Falls.placeProne(play, tossed, "by the storm"), new SettleBall());
        }
    }

    /** A player who fails a strength roll slides. */
    public static void grip(Play play, KeepGrip step) {
        Pirate tossed = play.player(step.player());
        if (tossed.isOnRaft() && !play.roll(tossed.test("holding on", tossed.st()))) {
            play.then(new SlideToSide(step.player()));
        }
    }

    /** A loose ball on the raft blows a D6 of squares. */
    public static void gale(Play play) {
        Square from = play.ball().square();
        if (isBlowing(play) && from != null && from.isRaft() && play.ball().isLooseOn(from)) {
            Direction direction = Scatter.direction(play, "wind direction");
            Square to = Raft.along(from, direction, play.roll(Roll.d6("wind distance")));
            if (Bounces.travel(play, from, to.plus(-direction.dx(), -direction.dy()), to)) {
                Bounces.arrive(play, to);
            }
        }
    }

    /** What the storm does between two turns. */
    public static void afterTurn(Play play) {
        if (isBlowing(play) && !TurnTrack.halfIsOver(play)) {
            boolean eachTurn = play.rules().storm() == BloodBowlRules.Storm.EACH_TURN;
            play.then(eachTurn ? new StormStrikes() : null, new Gale());
        }
    }
}
