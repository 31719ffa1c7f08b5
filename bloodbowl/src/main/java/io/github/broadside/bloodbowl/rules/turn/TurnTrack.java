package io.github.broadside.bloodbowl.rules.turn;

import io.github.broadside.bloodbowl.MatchEvent.MarkersMoved;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Referee;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskLastShot;
import io.github.broadside.bloodbowl.state.Question.AskWhoActs;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Tags;
import io.github.broadside.bloodbowl.state.Task.FinishTurn;
import io.github.broadside.bloodbowl.state.Turn;

/** The turn markers, and the start of a crew's turn. */
public final class TurnTrack {
    private TurnTrack() {}

    /** A whole turn for a crew. Its marker is the caller's to move. */
    public static void begin(Play play, int seat) {
        play.setTurn(Turn.of(seat));
        play.set(play.board().withEach(player -> {
            Pirate fresh = player.forgetting(Tags.FOR_A_TURN);
            return fresh.seat() == seat && fresh.status() == PlayerStatus.STUNNED ? fresh.tagged(Tag.WAKING) : fresh;
        }));
        noteWeapons(play);
        play.then(new AskWhoActs(), new AskLastShot(), new FinishTurn());
    }

    public static boolean halfIsOver(Play play) {
        return play.dugout(0).turn() == Clock.TURNS && play.dugout(1).turn() == Clock.TURNS;
    }

    public static void advanceMarker(Play play, int seat, int turns) {
        play.set(seat, play.dugout(seat).withTurn(play.dugout(seat).turn() + turns));
    }

    /** Both markers move on, or back. */
    public static void moveMarkers(Play play, int turns) {
        play.tell(new MarkersMoved(Math.abs(turns), turns > 0));
        for (int seat = 0; seat < 2; seat++) {
            advanceMarker(play, seat, Math.max(turns, -play.dugout(seat).turn()));
        }
    }

    /** A referee remembers each secret weapon that is in play, until the drive ends. */
    public static void noteWeapons(Play play) {
        if (play.rules().referee() == Referee.WATCHING) {
            play.set(play.board()
                    .withEach(player ->
                            player.isOnRaft() && player.has(Skills.SECRET_WEAPON) ? player.tagged(Tag.ARMED) : player));
        }
    }
}
