package io.github.broadside.bloodbowl.rules.turn;

import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.MatchEvent.MatchEnded;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Ending;
import io.github.broadside.core.Result;
import io.github.broadside.dice.Roll;

/** The ways in which a match ends. */
public final class FinalWhistle {
    private static final int FEWEST_TO_PLAY_ON = 3;

    private FinalWhistle() {}

    /** The crew with more touchdowns wins. */
    public static void onTheScore(Play play, String reason) {
        int lead = play.dugout(0).score() - play.dugout(1).score();
        blow(play, lead == 0 ? Result.draw(reason) : Result.win(lead > 0 ? 0 : 1, reason), Concession.NONE);
    }

    /** Whether a club's own way to win ends the match here and now. */
    public static boolean byOwnRule(Play play) {
        return play.ownVictory()
                .peek(result -> blow(play, result, Concession.NONE))
                .isDefined();
    }

    public static void forfeit(Play play, boolean homeIsOut, boolean awayIsOut) {
        if (homeIsOut && awayIsOut) {
            onTheScore(play, "no-crews-left");
        } else {
            blow(play, Result.win(homeIsOut ? 1 : 0, "forfeit"), Concession.NONE);
        }
    }

    /** After a scoreless overtime each crew rolls a D6 and adds its re-rolls, until they differ. */
    public static void shootOut(Play play) {
        int lead = play.dice().repeatUntil(() -> shoot(play, 0) - shoot(play, 1), difference -> difference != 0);
        blow(play, Result.win(lead > 0 ? 0 : 1, "shoot-out"), Concession.NONE);
    }

    private static int shoot(Play play, int seat) {
        return play.roll(Roll.d6("shoot-out")
                .by(seat, play.crewName(seat))
                .plus(play.stores(seat).allReRolls(), "re-rolls"));
    }

    public static void concede(Play play, int seat) {
        int toField = play.crew(seat, player -> player.status() == PlayerStatus.RESERVE || player.isOnRaft())
                .size();
        boolean penaltyFree = play.clock().phase() == Clock.Phase.SET_UP && toField < FEWEST_TO_PLAY_ON;
        blow(play, Result.win(1 - seat, Result.CONCESSION), penaltyFree ? Concession.EXCUSED : Concession.PENALISED);
    }

    private static void blow(Play play, Result result, Concession concession) {
        play.tell(new MatchEnded(
                result.winners().headOption().map(play::crewName),
                play.dugout(0).score(),
                play.dugout(1).score(),
                result.reason()));
        play.end(new Ending(result, concession));
    }
}
