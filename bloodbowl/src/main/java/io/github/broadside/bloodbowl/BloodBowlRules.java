package io.github.broadside.bloodbowl;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;

/** The house rules of a match. */
public final class BloodBowlRules extends HouseRules<BloodBowlRules> {
    /** When a Perfect Storm throws the players about. */
    public enum Storm {
        /** After each kick-off result. */
        EACH_KICK_OFF,
        /** Then, and again after every team turn. */
        EACH_TURN
    }

    /** What a 2 on the kick-off table does. */
    public enum Kraken {
        /** Everyone on the raft dies, and the score stands. */
        ENDS_MATCH,
        /** The table is rolled again. */
        ROLL_AGAIN
    }

    /** Which table the surgeon rolls again on a 1 to 3. */
    public enum SurgeonReRoll {
        /** The 2D6 injury table. */
        INJURY,
        /** The casualty table. */
        CASUALTY
    }

    /** When a coach is asked about a re-roll. */
    public enum ReRollOffers {
        /** After a failed roll, and after block dice. */
        ON_FAILURE,
        /** After a successful roll too. */
        ALWAYS
    }

    /** Whether converted booty counts towards crew value. */
    public enum Booty {
        /** It buys more contraband, and changes nobody's value. */
        ON_TOP,
        /** It raises a crew's value, and so changes what the underdog is given. */
        ADDS_TO_VALUE
    }

    private static final HouseRule<Booty> BOOTY = HouseRule.choice(
                    "booty", "Whether converted booty counts towards crew value.", Booty.ON_TOP)
            .formerly(Booty.ADDS_TO_VALUE);
    private static final HouseRule<Storm> STORM =
            HouseRule.choice("storm", "When a Perfect Storm throws the players about.", Storm.EACH_KICK_OFF);
    private static final HouseRule<Kraken> KRAKEN =
            HouseRule.choice("kraken", "What a 2 on the kick-off table does.", Kraken.ENDS_MATCH);
    static final HouseRule<SurgeonReRoll> SURGEON = HouseRule.choice(
            "surgeon-reroll", "Which table the surgeon rolls again on a 1 to 3.", SurgeonReRoll.INJURY);
    private static final HouseRule<ReRollOffers> OFFERS =
            HouseRule.choice("reroll-offers", "Whether a coach may also re-roll a success.", ReRollOffers.ON_FAILURE);
    private static final HouseRule<Boolean> OVERTIME =
            HouseRule.flag("overtime", "A level match goes to a third half, which the first score wins.");
    private static final HouseRule<Integer> ROUND_CAP = HouseRule.roundCap(24);

    private static final BloodBowlRules STANDARD =
            new BloodBowlRules(Settings.usual(STORM, KRAKEN, SURGEON, OFFERS, OVERTIME, ROUND_CAP, BOOTY));

    private BloodBowlRules(Settings settings) {
        super(settings, BloodBowlRules::new);
    }

    /** The rules as written. */
    public static BloodBowlRules standard() {
        return STANDARD;
    }

    static BloodBowlRules fromJson(Json json, JsonReader reader) {
        return STANDARD.stored(json, reader);
    }

    /** Whether converted booty counts towards crew value. */
    public Booty booty() {
        return get(BOOTY);
    }

    /** With converted booty counted in this way. */
    public BloodBowlRules withBooty(Booty booty) {
        return with(BOOTY, booty);
    }

    /** When a Perfect Storm throws the players about. */
    public Storm storm() {
        return get(STORM);
    }

    /** With the storm striking at these times. */
    public BloodBowlRules withStorm(Storm storm) {
        return with(STORM, storm);
    }

    /** What a 2 on the kick-off table does. */
    public Kraken kraken() {
        return get(KRAKEN);
    }

    /** With the Kraken doing this. */
    public BloodBowlRules withKraken(Kraken kraken) {
        return with(KRAKEN, kraken);
    }

    /** Which table the surgeon rolls again on a 1 to 3. */
    public SurgeonReRoll surgeonReRoll() {
        return get(SURGEON);
    }

    /** With the surgeon rolling this table again. */
    public BloodBowlRules withSurgeonReRoll(SurgeonReRoll table) {
        return with(SURGEON, table);
    }

    /** When a coach is asked about a re-roll. */
    public ReRollOffers reRollOffers() {
        return get(OFFERS);
    }

    /** With re-rolls offered at these times. */
    public BloodBowlRules withReRollOffers(ReRollOffers offers) {
        return with(OFFERS, offers);
    }

    /** Whether a level match goes to a third half. */
    public boolean overtime() {
        return get(OVERTIME);
    }

    /** With a third half for a level match, and then a shoot-out. */
    public BloodBowlRules withOvertime() {
        return withOvertime(true);
    }

    /** With or without overtime. */
    public BloodBowlRules withOvertime(boolean overtime) {
        return with(OVERTIME, overtime);
    }

    /** The last round. A round is a turn of each crew, so a match has 16, or 24 with overtime. */
    public int roundCap() {
        return get(ROUND_CAP);
    }

    /** With the match stopped after this many rounds. */
    public BloodBowlRules withRoundCap(int rounds) {
        return with(ROUND_CAP, rounds);
    }
}
