package io.github.broadside.fleet;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The author's optional rules, the readings that a table may differ on, and the figures that he left open. */
public final class FleetRules extends HouseRules<FleetRules> {
    /** The order of a turn. */
    public enum Sequence {
        /** The winner of the initiative moves, the loser moves, the winner fires, the loser fires. */
        PHASED,
        /** The winner moves and fires, then the loser does. */
        SIDE_BY_SIDE,
        /** As phased, but damage counts only at the turn's end. */
        SIMULTANEOUS_FIRE
    }

    /** What becomes of hits beyond a ship's last mast. */
    public enum SurplusHits {
        /** They sink it. */
        CARRY_OVER,
        /** They are lost, so that it takes another salvo to sink it. */
        WASTED
    }

    /** The size of a model, from tip to tip and across. */
    public record HullSize(Length length, Length beam) {
        /** Rejects a hull with no beam, or more beam than length. */
        public HullSize {
            if (beam.in(Unit.INCHES) == 0 || beam.in(Unit.INCHES) > length.in(Unit.INCHES)) {
                throw new IllegalArgumentException(
                        "A hull's beam is more than 0 and at most its length of " + length + ", not " + beam);
            }
        }
    }

    /** The sizes of ships with one to five masts, in that order. */
    public record Hulls(Seq<HullSize> sizes) {
        /** Rejects any other number of sizes. */
        public Hulls {
            if (sizes.size() != Condition.MOST_MASTS) {
                throw new IllegalArgumentException("Give 5 hull sizes, for one to five masts, not " + sizes.size());
            }
        }
    }

    private static final HouseRule<Sequence> SEQUENCE =
            HouseRule.choice("sequence", "The order of moving and firing in a turn.", Sequence.PHASED);
    private static final HouseRule<SurplusHits> SURPLUS_HITS = HouseRule.choice(
            "surplus-hits", "Whether the salvo that takes the last mast can also sink.", SurplusHits.CARRY_OVER);
    private static final HouseRule<Boolean> COMMAND_SHIPS =
            HouseRule.flag("command-ships", "A command ship with a mast has one more turn and one more die.");
    private static final HouseRule<Boolean> CRIPPLED_SHIPS =
            HouseRule.flag("crippled-ships", "A ship that has lost half its masts has 3 inches and one turn.");
    private static final HouseRule<Length> WARP =
            HouseRule.data("warp", "How far a ship that is boxed in may be hauled.", Length.class, "2in", inches(2));
    private static final HouseRule<Hulls> HULLS = HouseRule.data(
            "hulls",
            "The length and beam of ships with one to five masts.",
            Hulls.class,
            "standard",
            new Hulls(Array.of(size(2, 0.8), size(2.5, 0.9), size(3, 1), size(3.5, 1.1), size(4, 1.2))));
    private static final HouseRule<Integer> ROUND_CAP = HouseRule.roundCap(60);

    private static final FleetRules STANDARD =
            new FleetRules(Settings.usual(SEQUENCE, SURPLUS_HITS, COMMAND_SHIPS, CRIPPLED_SHIPS, WARP, HULLS, ROUND_CAP)
                    .withParts(FleetParts::all));

    private FleetRules(Settings settings) {
        super(settings, FleetRules::new);
    }

    private static HullSize size(double length, double beam) {
        return new HullSize(inches(length), inches(beam));
    }

    /** The rules with neither of the author's options. */
    public static FleetRules standard() {
        return STANDARD;
    }

    static FleetRules fromJson(Json json, JsonReader reader) {
        return STANDARD.stored(json, reader);
    }

    /** The order of a turn. */
    public Sequence sequence() {
        return get(SEQUENCE);
    }

    /** With another order of a turn. */
    public FleetRules withSequence(Sequence sequence) {
        return with(SEQUENCE, sequence);
    }

    /** What becomes of hits beyond a ship's last mast. */
    public SurplusHits surplusHits() {
        return get(SURPLUS_HITS);
    }

    /** With another fate for surplus hits. */
    public FleetRules withSurplusHits(SurplusHits surplusHits) {
        return with(SURPLUS_HITS, surplusHits);
    }

    /** Whether command ships have their extra turn and die. */
    public boolean commandShips() {
        return get(COMMAND_SHIPS);
    }

    /** With the author's option for command ships. */
    public FleetRules withCommandShips() {
        return withCommandShips(true);
    }

    /** With or without the option for command ships. */
    public FleetRules withCommandShips(boolean on) {
        return with(COMMAND_SHIPS, on);
    }

    /** Whether a ship that has lost half its masts is slowed. */
    public boolean crippledShips() {
        return get(CRIPPLED_SHIPS);
    }

    /** With the author's option for crippled ships. */
    public FleetRules withCrippledShips() {
        return withCrippledShips(true);
    }

    /** With or without the option for crippled ships. */
    public FleetRules withCrippledShips(boolean on) {
        return with(CRIPPLED_SHIPS, on);
    }

    /** How far a ship that is boxed in may be hauled. */
    public Length warp() {
        return get(WARP);
    }

    /** With another distance for warping; 0 forbids it. */
    public FleetRules withWarp(Length distance) {
        return with(WARP, distance);
    }

    /** The sizes of the models. */
    public Hulls hulls() {
        return get(HULLS);
    }

    /** With models of other sizes. */
    public FleetRules withHulls(Hulls hulls) {
        return with(HULLS, hulls);
    }

    /** The last turn that is played. */
    public int roundCap() {
        return get(ROUND_CAP);
    }

    /** With another last turn. */
    public FleetRules withRoundCap(int turns) {
        return with(ROUND_CAP, turns);
    }

    /** How many inches a ship's guns reach. */
    public int range(Ship ship) {
        return FleetParts.RANGE.value(this, ship, Salvo.RANGE);
    }
}
