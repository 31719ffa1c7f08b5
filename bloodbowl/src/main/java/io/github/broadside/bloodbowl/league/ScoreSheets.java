package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.Player;

/** Fills in the score sheets from a finished match. */
final class ScoreSheets {
    private ScoreSheets() {}

    static ScoreSheet of(BloodBowlState state, int seat) {
        ScoreSheet sheet = ScoreSheet.of(state.crew(seat))
                .withScore(state.score(seat))
                .withFame(state.fame(seat))
                .withBooty(state.bootyConverted(seat))
                .withConcession(state.concession(seat));
        return state.players(seat)
                .foldLeft(sheet, (sofar, player) -> sofar.with(player.member().number(), blank -> performance(player)));
    }

    private static Performance performance(Player player) {
        Deeds deeds = player.deeds();
        Performance unhurt = Performance.NONE
                .withCompletions(deeds.completions())
                .withCasualties(deeds.casualties())
                .withInterceptions(deeds.interceptions())
                .withTouchdowns(deeds.touchdowns());
        Performance hurt = player.injuries().foldLeft(unhurt, Performance::suffering);
        return player.isInfected() ? hurt.dyingOfRot() : hurt;
    }
}
