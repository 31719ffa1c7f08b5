package io.github.broadside.bloodbowl;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.rules.Part;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.vavr.Lazy;
import io.vavr.collection.Array;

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

    /** Which edition a part comes from. */
    enum Source {
        EDITION,
        PIRATE,
        CLASSIC
    }

    private static final HouseRule<Edition> EDITION = HouseRule.choice(
                    "edition", "Pirate Blood Bowl on a raft, or the Competition Rules Pack on grass.", Edition.PIRATE)
            .unwrittenIfUsual();

    /** Each has the name of its part. */
    private static final Array<HouseRule<Source>> SOURCES = Array.of(
            source("weather", "the weather table"),
            source("kick-off", "the kick-off table"),
            source("venue", "the edge: the water, or the crowd and its throw-ins"),
            source("referee", "fouls and secret weapons"),
            source("medic", "the medic: the surgeon, or the apothecary"),
            source("market", "what is for sale: contraband, or inducements"));

    private static final HouseRule<Booty> BOOTY = HouseRule.choice(
                    "booty", "Whether booty for contraband counts towards crew value.", Booty.ON_TOP)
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

    private static final BloodBowlRules STANDARD = new BloodBowlRules(
            Settings.usual(Array.<HouseRule<?>>of(EDITION, STORM, KRAKEN, SURGEON, OFFERS, OVERTIME, ROUND_CAP, BOOTY)
                            .appendAll(SOURCES)
                            .toJavaArray(HouseRule<?>[]::new))
                    .withParts(BloodBowlParts::all));

    /** The parts that take no dice. They are asked for at every step, so they are resolved once. */
    private record Surroundings(Venue venue, Referee referee, Medic medic, Market market) {}

    private final Lazy<Surroundings> surroundings = Lazy.of(() -> new Surroundings(
            settle(BloodBowlParts.VENUE),
            settle(BloodBowlParts.REFEREE),
            settle(BloodBowlParts.MEDIC),
            settle(BloodBowlParts.MARKET)));

    private BloodBowlRules(Settings settings) {
        super(settings, BloodBowlRules::new);
        if (own().nonEmpty()) {
            // A rule that rolls for one of them is refused now, and not in the middle of a match.
            surroundings.get();
        }
    }

    private static HouseRule<Source> source(String part, String what) {
        return HouseRule.choice(part, "Which edition has the say on " + what + ".", Source.EDITION)
                .unwrittenIfUsual();
    }

    private Edition editionOf(Part<?, ?> part) {
        return switch (get(
                SOURCES.find(source -> source.name().equals(part.name())).get())) {
            case EDITION -> edition();
            case PIRATE -> Edition.PIRATE;
            case CLASSIC -> Edition.CLASSIC;
        };
    }

    /** A part as its edition has it, with the club's own rules on top. */
    private <I, O> O resolve(Part<I, O> part, I input, Dice dice) {
        return part.resolve(
                this, input, dice, (given, thrown) -> editionOf(part).rule().resolve(part, given, thrown));
    }

    private <O> O settle(Part<Edition, O> part) {
        return resolve(part, editionOf(part), roll -> {
            throw new BadInputException("The part " + part + " takes no dice, but a house rule rolls " + roll);
        });
    }

    /** The rules as written. */
    public static BloodBowlRules standard() {
        return STANDARD;
    }

    static BloodBowlRules fromJson(Json json, JsonReader reader) {
        return STANDARD.stored(json, reader);
    }

    /** The edition, from which each part comes unless a house rule takes it from the other. */
    public Edition edition() {
        return get(EDITION);
    }

    /** With this edition. */
    public BloodBowlRules withEdition(Edition edition) {
        return with(EDITION, edition);
    }

    /** A roll on the weather table, in a position. */
    public Resolver<Weather> weather(BloodBowlState state) {
        return dice -> resolve(BloodBowlParts.WEATHER, state, dice);
    }

    /** A roll on the kick-off table, in a position. */
    public Resolver<Happening> kickOff(BloodBowlState state) {
        return dice -> resolve(BloodBowlParts.KICK_OFF, state, dice);
    }

    /** The raft or the pitch. */
    public Venue venue() {
        return surroundings.get().venue;
    }

    /** Whether anybody keeps order. */
    public Referee referee() {
        return surroundings.get().referee;
    }

    /** The surgeon or the apothecary. */
    public Medic medic() {
        return surroundings.get().medic;
    }

    /** Contraband or inducements. */
    public Market market() {
        return surroundings.get().market;
    }

    /** Whether converted booty counts towards crew value. Petty cash for inducements always does. */
    public Booty booty() {
        return market() == Market.INDUCEMENTS ? Booty.ADDS_TO_VALUE : get(BOOTY);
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
