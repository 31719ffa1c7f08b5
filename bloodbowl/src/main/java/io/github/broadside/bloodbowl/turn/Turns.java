package io.github.broadside.bloodbowl.turn;

import io.github.broadside.bloodbowl.MatchEvent.TurnBegan;
import io.github.broadside.bloodbowl.MatchEvent.TurnedOver;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.match.Clock;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Tag;
import io.github.broadside.bloodbowl.match.Tags;
import io.github.broadside.bloodbowl.match.Turn;
import io.github.broadside.bloodbowl.water.Overboard;
import io.github.broadside.bloodbowl.water.PerfectStorm;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.List;

/** The start and end of a crew's turn. */
public final class Turns {
    private Turns() {}

    /** A whole turn for a crew. Its marker is the caller's to move. */
    public static void begin(Play play, int seat) {
        play.setTurn(Turn.of(seat));
        play.set(play.board().withEach(player -> {
            Pirate fresh = player.forgetting(Tags.FOR_A_TURN);
            return fresh.seat() == seat && fresh.status() == PlayerStatus.STUNNED ? fresh.tagged(Tag.WAKING) : fresh;
        }));
        play.then(new TeamTurn(), new Shots.LastShot(), new End());
    }

    public static boolean halfIsOver(Play play) {
        return play.dugout(0).turn() == Clock.TURNS && play.dugout(1).turn() == Clock.TURNS;
    }

    public static void advanceMarker(Play play, int seat, int turns) {
        play.set(seat, play.dugout(seat).withTurn(play.dugout(seat).turn() + turns));
    }

    /** The next turn, which is this crew's unless it has had its eight or the drive is over. */
    @Kind("next-turn")
    public record Next(int seat) implements Procedure {
        @Override
        public void run(Play play) {
            if (play.clock().phase() == Clock.Phase.TOUCHDOWN || halfIsOver(play)) {
                play.then(new Drives.End());
                return;
            }
            int mover = play.dugout(seat).turn() < Clock.TURNS ? seat : 1 - seat;
            int half = play.clock().half();
            int turn = play.dugout(mover).turn() + 1;
            if ((half - 1) * Clock.TURNS + turn > play.rules().roundCap()) {
                FinalWhistle.onTheScore(play, Result.ROUND_CAP);
                return;
            }
            advanceMarker(play, mover, 1);
            play.tell(new TurnBegan(play.crewName(mover), half, turn));
            play.then(new PerfectStorm.AfterTurn(), new Next(1 - mover));
            begin(play, mover);
        }
    }

    /** Stunned players turn over, and those who are still in the water roll for their lives. */
    @Kind("end-of-turn")
    public record End() implements Procedure {
        @Override
        public void run(Play play) {
            int seat = play.turn().seat();
            Touchdowns.checkEitherCrew(play);
            if (play.turn().turnover() && play.clock().phase() != Clock.Phase.TOUCHDOWN) {
                play.tell(new TurnedOver(play.crewName(seat)));
            }
            List<Pirate> swimmers =
                    play.board().crew(seat, player -> player.isSwimming() && !player.is(Tag.JUST_SOAKED));
            // A touchdown has ended the drive already, and swimmers go to the reserves.
            if (play.clock().phase() != Clock.Phase.TOUCHDOWN) {
                play.thenAll(swimmers.map(swimmer -> new Overboard(swimmer.name())));
            }
            play.set(play.board().withEach(player -> {
                boolean wakes = player.is(Tag.WAKING) && player.status() == PlayerStatus.STUNNED;
                return (wakes ? player.placed(PlayerStatus.PRONE, player.at()) : player).forgetting(Tags.FOR_A_TURN);
            }));
            play.setTurn(null);
        }
    }
}
