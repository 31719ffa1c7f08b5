package io.github.broadside.bloodbowl;

import static io.github.broadside.bloodbowl.BloodBowlParts.KICK_OFF;
import static io.github.broadside.bloodbowl.BloodBowlParts.MARKET;
import static io.github.broadside.bloodbowl.BloodBowlParts.MEDIC;
import static io.github.broadside.bloodbowl.BloodBowlParts.REFEREE;
import static io.github.broadside.bloodbowl.BloodBowlParts.VENUE;
import static io.github.broadside.bloodbowl.BloodBowlParts.WEATHER;

import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;

/** What each {@link Edition} makes of the parts in which they differ. */
final class Editions {
    private static final int LOWEST = 2;
    private static final int HIGHEST = 12;

    static final OwnRule PIRATE = OwnRule.named("pirate", "Pirate Blood Bowl, on a raft.")
            .replacing(
                    WEATHER,
                    (state, dice) ->
                            dice.roll(Roll.dice(2, 6, "weather").map(total -> Weather.of2D6(row(total, LOWEST)))))
            .replacing(KICK_OFF, (state, dice) -> piratesKickOff(state.rules(), dice))
            .setting(VENUE, Venue.RAFT)
            .setting(REFEREE, Referee.ABSENT)
            .setting(MEDIC, Medic.SURGEON)
            .setting(MARKET, Market.CONTRABAND);

    static final OwnRule CLASSIC = OwnRule.named("classic", "The Competition Rules Pack, on grass.")
            .table(
                    WEATHER,
                    "2d6",
                    rows -> rows.on(2, Weather.SWELTERING_HEAT)
                            .on(3, Weather.VERY_SUNNY)
                            .on(4, 10, Weather.NICE)
                            .on(11, Weather.POURING_RAIN)
                            .on(12, Weather.BLIZZARD))
            .table(
                    KICK_OFF,
                    "2d6",
                    rows -> rows.on(2, KickOffResult.GET_THE_REF)
                            .on(3, KickOffResult.RIOT)
                            .on(4, KickOffResult.PERFECT_DEFENCE)
                            .on(5, KickOffResult.HIGH_KICK)
                            .on(6, KickOffResult.CHEERING_FANS)
                            .on(7, KickOffResult.CHANGING_WEATHER)
                            .on(8, KickOffResult.BRILLIANT_COACHING)
                            .on(9, KickOffResult.QUICK_SNAP)
                            .on(10, KickOffResult.BLITZ)
                            .on(11, KickOffResult.THROW_A_ROCK)
                            .on(12, KickOffResult.PITCH_INVASION))
            .setting(VENUE, Venue.PITCH)
            .setting(REFEREE, Referee.WATCHING)
            .setting(MEDIC, Medic.APOTHECARY)
            .setting(MARKET, Market.INDUCEMENTS);

    private Editions() {}

    /** Where the Kraken is rolled again, only a total of just 2 is his, so that no modifier can make the rolling endless. */
    private static KickOffResult piratesKickOff(BloodBowlRules rules, Dice dice) {
        boolean shunned = rules.kraken() == BloodBowlRules.Kraken.ROLL_AGAIN;
        Roll<KickOffResult> roll = Roll.dice(2, 6, "kick-off table")
                .map(total -> KickOffResult.of2D6(row(total, shunned && total < LOWEST ? LOWEST + 1 : LOWEST)));
        return dice.repeatUntil(() -> dice.roll(roll), result -> !shunned || result != KickOffResult.KRAKEN);
    }

    /** A total that modifiers take off a table counts as its nearest row. */
    private static int row(int total, int lowest) {
        return Math.max(lowest, Math.min(HIGHEST, total));
    }
}
