package io.github.broadside.examples.print;

import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Happening;
import io.github.broadside.bloodbowl.Incident;
import io.github.broadside.bloodbowl.KickOffResult;
import io.github.broadside.bloodbowl.Weather;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A few words on each result that Blood Bowl's weather and kick-off tables can give. */
final class TableRows {
    private TableRows() {}

    static String of(Weather sky, BloodBowlRules rules) {
        return Wording.name(sky) + ": "
                + switch (sky) {
                    case SWELTERING_HEAT -> "after a drive, each player collapses on a 1";
                    case VERY_SUNNY -> "−1 to pass";
                    case BECALMED, NICE -> "no effect";
                    case POURING_RAIN -> "−1 to catch, intercept and pick up";
                    case BLIZZARD -> "−1 to go for it; only quick and short passes";
                    case PERFECT_STORM ->
                        "no throws; at each kick-off"
                                + (rules.storm() == BloodBowlRules.Storm.EACH_TURN ? " and turn" : "")
                                + ", all test AG or fall, and ST or slide D6";
                };
    }

    static String of(Happening result) {
        return result instanceof Incident own ? of(own) : of((KickOffResult) result);
    }

    private static String of(Incident own) {
        Vector<String> effects = Vector.of(
                        Option.when(own.reRolls() != 0, "re-rolls " + Wording.signed(own.reRolls())),
                        own.gift().map(gift -> "a free " + gift.title()),
                        Option.when(own.stuns() != 0, own.stuns() + " stunned"))
                .flatMap(effect -> effect);
        return own.says()
                + (effects.isEmpty() ? "" : effects.mkString(" " + Wording.name(own.side()) + ": ", ", ", "."))
                + (own.turns() == 0 ? "" : " Turn markers " + Wording.signed(own.turns()) + ".");
    }

    private static String of(KickOffResult result) {
        return Wording.name(result) + ": "
                + switch (result) {
                    case KRAKEN -> "all on the field die, and the score stands";
                    case PIRATE_ATTACK ->
                        "on a D6 of 1, all take an armour roll; 2–5, all have Mighty Blow and Dirty Player; 6, both lose a turn";
                    case SIRENS_CALL -> "each player dies on a 1";
                    case ALBATROSS -> "each side loses a re-roll";
                    case SEA_SHANTY -> "the higher D6 + FAME gains a re-roll";
                    case CHANGING_WEATHER -> "throw for it again";
                    case ROGUE_WAVE -> "all slide D6 to the nearer side";
                    case GUST_OF_WIND -> "the kick goes D6 further";
                    case CRACK_OF_THE_WHIP, QUICK_SNAP -> "each receiver may move a square";
                    case BOARDING_PARTY -> "the kickers have a free turn";
                    case GIANT_OCTOPUS -> "those on a sideline test ST or die";
                    case GET_THE_REF -> "each team gains a bribe";
                    case RIOT -> "both turn markers move on, or back";
                    case PERFECT_DEFENCE -> "the kickers may set up again";
                    case HIGH_KICK -> "an unmarked receiver may move under the ball";
                    case CHEERING_FANS -> "the higher D3 + FAME + cheerleaders gains a re-roll";
                    case BRILLIANT_COACHING -> "the higher D3 + FAME + coaches gains a re-roll";
                    case BLITZ -> "unmarked kickers have a free turn";
                    case THROW_A_ROCK -> "the lower D6 + FAME takes an injury roll on one player";
                    case PITCH_INVASION -> "each player is stunned if a D6 + the other side's FAME is 6 or more";
                };
    }
}
