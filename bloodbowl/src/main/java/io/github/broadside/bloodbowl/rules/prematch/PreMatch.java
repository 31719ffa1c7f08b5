package io.github.broadside.bloodbowl.rules.prematch;

import io.github.broadside.bloodbowl.MatchEvent.GateCounted;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.rules.kickoff.KickOffTable;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Question.AskBooty;
import io.github.broadside.bloodbowl.state.Task.OpenMarket;
import io.github.broadside.bloodbowl.state.Task.TossCoin;
import io.github.broadside.dice.Roll;

/** Before the match: the gate, the weather, contraband and the toss. */
public final class PreMatch {

    private PreMatch() {}

    public static void begin(Play play) {
        int[] fans = {gate(play, 0), gate(play, 1)};
        for (int seat = 0; seat < 2; seat++) {
            int fame = fame(fans[seat], fans[1 - seat]);
            play.set(seat, play.dugout(seat).withFame(fame));
            play.tell(new GateCounted(play.crewName(seat), fans[seat], fame, play.scenery()));
        }
        KickOffTable.rollWeather(play);
        int first = higherValue(play);
        play.then(new AskBooty(first), new AskBooty(1 - first), new OpenMarket(first), new TossCoin());
    }

    private static int gate(Play play, int seat) {
        int fanFactor = play.roster(seat).fanFactor();
        return 1_000
                * play.roll(Roll.dice(2, 6, "the gate")
                        .by(seat, play.crewName(seat))
                        .plus(fanFactor, "fan factor"));
    }

    private static int fame(int fans, int theirs) {
        if (fans >= 2 * theirs) {
            return 2;
        }
        return fans > theirs ? 1 : 0;
    }

    /** The crew that converts and buys first. Between equals a coin is tossed, if either has booty. */
    private static int higherValue(Play play) {
        Crew home = play.roster(0);
        Crew away = play.roster(1);
        if (home.value() != away.value()) {
            return home.value() > away.value() ? 0 : 1;
        }
        return home.treasury() == 0 && away.treasury() == 0 ? 0 : Toss.coin(play, "who buys first");
    }
}
