package io.github.broadside.boats;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.table.Unit;

/** The house rules of the salvage race, and the figures that the author does not give. */
public final class BoatsRules extends HouseRules<BoatsRules> {
    /** The size of a point of turn. */
    public enum PointOfTurn {
        /** An eighth of a circle. */
        @Kind("45")
        EIGHTH(45),
        /** A point of the mariner's compass, which is a thirty-second of a circle. */
        @Kind("11.25")
        COMPASS(11.25);

        private final double degrees;

        PointOfTurn(double degrees) {
            this.degrees = degrees;
        }

        /** Its size in degrees. */
        public double degrees() {
            return degrees;
        }
    }

    /** What becomes of a side that can no longer bring its ship home. */
    public enum Ending {
        /** It races on, and if neither ship gets home the salvage decides. */
        SALVAGE,
        /** It loses when the round ends, and at the round cap nobody wins. */
        MUSTER
    }

    private static final HouseRule<PointOfTurn> POINT =
            HouseRule.choice("point", "The degrees in a point of turn.", PointOfTurn.EIGHTH);
    private static final HouseRule<Integer> CURRENT_GAIN =
            HouseRule.number("current-gain", "The MA gained by going with a gentle current.", 1, 0, 12);
    private static final HouseRule<Integer> STRONG_CURRENT_GAIN =
            HouseRule.number("strong-current-gain", "The MA gained by going with a strong current.", 2, 0, 12);
    private static final HouseRule<Integer> OFFICER_AUTHORITY = HouseRule.number(
            "officer-authority",
            "The most figures that a flotilla with no Captain holds without squabbling.",
            12,
            0,
            1000);
    private static final HouseRule<Integer> SQUABBLE_ON =
            HouseRule.number("squabble-on", "The highest D6 on which a flotilla past that squabbles.", 2, 0, 6);
    private static final HouseRule<Integer> GUN_RANGE =
            HouseRule.length("gun-range", "The range of a light cannon, in inches.", Unit.INCHES, 12, 1, 1000);
    private static final HouseRule<Integer> GUN_HITS_ON =
            HouseRule.number("gun-hits-on", "The D6 that a shot needs.", 4, 1, 7);
    private static final HouseRule<Integer> GUN_DAMAGE_DIE = HouseRule.number(
            "gun-damage-die", "The sides of the die for the strength points that a hit takes.", 6, 1, 100);
    private static final HouseRule<Integer> FIGURE_MA = HouseRule.number(
            "figure-ma", "The MA of a figure on foot, each worth an inch, and half as many when laden.", 6, 4, 24);
    private static final HouseRule<Integer> SWIM =
            HouseRule.length("swim", "The inches that a figure swims in a turn.", Unit.INCHES, 2, 1, 24);
    private static final HouseRule<Integer> DROWN_ON =
            HouseRule.number("drown-on", "The highest D6 on which a swimmer drowns.", 1, 0, 6);
    private static final HouseRule<Integer> STEVEDORE_LOADS =
            HouseRule.number("stevedore-loads", "The loads that one stevedore shifts in a turn.", 1, 1, 24);
    private static final HouseRule<Integer> SHIP_MA = HouseRule.number(
                    "ship-ma", "The MA of a ship under sail.", 8, 1, 18)
            .formerly(8);
    private static final HouseRule<Ending> ENDING = HouseRule.choice(
                    "ending",
                    "Whether a side that cannot bring its ship home races on for the salvage, or loses.",
                    Ending.SALVAGE)
            .formerly(Ending.MUSTER);
    private static final HouseRule<Integer> ROUND_CAP = HouseRule.roundCap(60);

    private static final BoatsRules STANDARD = new BoatsRules(Settings.usual(
                    POINT,
                    CURRENT_GAIN,
                    STRONG_CURRENT_GAIN,
                    OFFICER_AUTHORITY,
                    SQUABBLE_ON,
                    GUN_RANGE,
                    GUN_HITS_ON,
                    GUN_DAMAGE_DIE,
                    FIGURE_MA,
                    SWIM,
                    DROWN_ON,
                    STEVEDORE_LOADS,
                    SHIP_MA,
                    ENDING,
                    ROUND_CAP)
            .withParts(BoatsParts::all));

    private BoatsRules(Settings settings) {
        super(settings, BoatsRules::new);
    }

    /** The rules with nothing changed. */
    public static BoatsRules standard() {
        return STANDARD;
    }

    static BoatsRules fromJson(Json json, JsonReader reader) {
        return STANDARD.stored(json, reader);
    }

    /** The size of a point of turn. */
    public PointOfTurn point() {
        return get(POINT);
    }

    /** These rules with another {@link #point}. */
    public BoatsRules withPoint(PointOfTurn value) {
        return with(POINT, value);
    }

    /** The MA gained by going with a gentle current. */
    public int currentGain() {
        return get(CURRENT_GAIN);
    }

    /** These rules with another {@link #currentGain}. */
    public BoatsRules withCurrentGain(int value) {
        return with(CURRENT_GAIN, value);
    }

    /** The MA gained by going with a strong current. */
    public int strongCurrentGain() {
        return get(STRONG_CURRENT_GAIN);
    }

    /** These rules with another {@link #strongCurrentGain}. */
    public BoatsRules withStrongCurrentGain(int value) {
        return with(STRONG_CURRENT_GAIN, value);
    }

    /** The most figures that a flotilla with no Captain holds without squabbling. */
    public int officerAuthority() {
        return get(OFFICER_AUTHORITY);
    }

    /** These rules with another {@link #officerAuthority}. */
    public BoatsRules withOfficerAuthority(int value) {
        return with(OFFICER_AUTHORITY, value);
    }

    /** The highest D6 on which a flotilla past that squabbles. */
    public int squabbleOn() {
        return get(SQUABBLE_ON);
    }

    /** These rules with another {@link #squabbleOn}. */
    public BoatsRules withSquabbleOn(int value) {
        return with(SQUABBLE_ON, value);
    }

    /** The range of a light cannon, in inches. */
    public int gunRange() {
        return get(GUN_RANGE);
    }

    /** The range of one boat's cannon, in inches, which a caller's own rule may change. */
    public int range(BoatsState.BoatPiece boat) {
        return BoatsParts.RANGE.value(this, boat, gunRange());
    }

    /** These rules with another {@link #gunRange}. */
    public BoatsRules withGunRange(int value) {
        return with(GUN_RANGE, value);
    }

    /** The D6 that a shot needs. */
    public int gunHitsOn() {
        return get(GUN_HITS_ON);
    }

    /** These rules with another {@link #gunHitsOn}. */
    public BoatsRules withGunHitsOn(int value) {
        return with(GUN_HITS_ON, value);
    }

    /** The sides of the die for the strength points that a hit takes. */
    public int gunDamageDie() {
        return get(GUN_DAMAGE_DIE);
    }

    /** These rules with another {@link #gunDamageDie}. */
    public BoatsRules withGunDamageDie(int value) {
        return with(GUN_DAMAGE_DIE, value);
    }

    /** The MA of a figure on foot, each worth an inch, and half as many when laden. */
    public int figureMa() {
        return get(FIGURE_MA);
    }

    /** These rules with another {@link #figureMa}. */
    public BoatsRules withFigureMa(int value) {
        return with(FIGURE_MA, value);
    }

    /** The inches that a figure swims in a turn. */
    public int swim() {
        return get(SWIM);
    }

    /** These rules with another {@link #swim}. */
    public BoatsRules withSwim(int value) {
        return with(SWIM, value);
    }

    /** The highest D6 on which a swimmer drowns. */
    public int drownOn() {
        return get(DROWN_ON);
    }

    /** These rules with another {@link #drownOn}. */
    public BoatsRules withDrownOn(int value) {
        return with(DROWN_ON, value);
    }

    /** The loads that one stevedore shifts in a turn. */
    public int stevedoreLoads() {
        return get(STEVEDORE_LOADS);
    }

    /** These rules with another {@link #stevedoreLoads}. */
    public BoatsRules withStevedoreLoads(int value) {
        return with(STEVEDORE_LOADS, value);
    }

    /** The MA of a ship under sail. */
    public int shipMa() {
        return get(SHIP_MA);
    }

    /** These rules with another {@link #shipMa}. */
    public BoatsRules withShipMa(int value) {
        return with(SHIP_MA, value);
    }

    /** What becomes of a side that can no longer bring its ship home. */
    public Ending ending() {
        return get(ENDING);
    }

    /** These rules with another {@link #ending}. */
    public BoatsRules withEnding(Ending value) {
        return with(ENDING, value);
    }

    /** The round after which the race is stopped. */
    public int roundCap() {
        return get(ROUND_CAP);
    }

    /** These rules with another {@link #roundCap}. */
    public BoatsRules withRoundCap(int value) {
        return with(ROUND_CAP, value);
    }
}
