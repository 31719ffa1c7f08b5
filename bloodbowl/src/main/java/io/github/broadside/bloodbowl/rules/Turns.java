package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.MatchEvent.TurnBegan;
import io.github.broadside.bloodbowl.MatchEvent.TurnedOver;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.turn.FinalWhistle;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.rules.turn.TurnTrack;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Tags;
import io.github.broadside.bloodbowl.state.Task.EndDrive;
import io.github.broadside.bloodbowl.state.Task.NextTurn;
import io.github.broadside.bloodbowl.state.Task.RollOverboard;
import io.github.broadside.bloodbowl.state.Task.StormAfterTurn;
import io.github.broadside.core.Result;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** The start and end of a crew's turn. */
final class Turns {
    private Turns() {}

    /** The next turn, which is this crew's unless it has had its eight or the drive is over. */
    static void next(Play play, NextTurn step) {
        if (play.isDriveOver() || TurnTrack.halfIsOver(play)) {
            play.then(new EndDrive());
            return;
        }
        if (FinalWhistle.byOwnRule(play)) {
            return;
        }
        int mover = play.dugout(step.seat()).turn() < Clock.TURNS ? step.seat() : 1 - step.seat();
        int half = play.clock().half();
        int turn = play.dugout(mover).turn() + 1;
        if ((half - 1) * Clock.TURNS + turn > play.rules().roundCap()) {
            FinalWhistle.onTheScore(play, Result.ROUND_CAP);
            return;
        }
        TurnTrack.advanceMarker(play, mover, 1);
        play.tell(new TurnBegan(play.crewName(mover), half, turn));
        play.then(new StormAfterTurn(), new NextTurn(1 - mover));
        TurnTrack.begin(play, mover);
    }

    /** Stunned players turn over, and those who are still in the water roll for their lives. */
    static void finish(Play play) {
        int seat = play.turn().seat();
        Touchdowns.checkEitherCrew(play);
        if (play.turn().turnover() && !play.isDriveOver()) {
            play.tell(new TurnedOver(play.crewName(seat), Option.of(play.turn().blame())));
        }
        List<Pirate> swimmers = play.crew(seat, player -> player.isSwimming() && !player.is(Tag.JUST_SOAKED));
        play.thenAll(swimmers.map(swimmer -> new RollOverboard(swimmer.name())));
        play.set(play.board().withEach(player -> {
            boolean wakes = player.is(Tag.WAKING) && player.status() == PlayerStatus.STUNNED;
            return (wakes ? player.placed(PlayerStatus.PRONE, player.at()) : player).forgetting(Tags.FOR_A_TURN);
        }));
        play.setTurn(null);
    }
}
