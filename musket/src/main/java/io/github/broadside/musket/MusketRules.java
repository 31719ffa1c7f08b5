package io.github.broadside.musket;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.table.Unit;

/** The house rules of a musket game. */
public final class MusketRules extends HouseRules<MusketRules> {
    /** How many figures a side may have. */
    public enum ForceSize {
        /** As the author says. */
        @Kind("12-20")
        TWELVE_TO_TWENTY,
        /** One or more. */
        ANY
    }

    private static final HouseRule<EffectTable> EFFECT_TABLE = HouseRule.data(
                    "effect-table", "The table for the effect of a hit.", EffectTable.class, "d6", EffectTable.D6)
            .or("d10", EffectTable.D10);
    private static final HouseRule<ForceSize> FORCE_SIZE =
            HouseRule.choice("force-size", "How many figures a side may have.", ForceSize.TWELVE_TO_TWENTY);
    private static final HouseRule<Integer> DEPLOYMENT_DEPTH = HouseRule.length(
            "deployment-depth",
            "Figures with no place line up within this many cm of their edge.",
            Unit.CENTIMETRES,
            10,
            3,
            1_000);
    private static final HouseRule<Integer> ROUND_CAP = HouseRule.roundCap(100);

    private static final MusketRules STANDARD =
            new MusketRules(Settings.usual(EFFECT_TABLE, FORCE_SIZE, DEPLOYMENT_DEPTH, ROUND_CAP)
                    .withParts(MusketParts::all));

    private MusketRules(Settings settings) {
        super(settings, MusketRules::new);
    }

    /** The rules with every option at its usual value. */
    public static MusketRules standard() {
        return STANDARD;
    }

    static MusketRules fromJson(Json json, JsonReader reader) {
        return STANDARD.stored(json, reader);
    }

    /** The table for the effect of a hit. */
    public EffectTable effectTable() {
        return get(EFFECT_TABLE);
    }

    /** With another table for the effect of a hit. */
    public MusketRules withEffectTable(EffectTable table) {
        return with(EFFECT_TABLE, table);
    }

    /** How many figures a side may have. */
    public ForceSize forceSize() {
        return get(FORCE_SIZE);
    }

    /** With another limit on the size of a side. */
    public MusketRules withForceSize(ForceSize size) {
        return with(FORCE_SIZE, size);
    }

    /** With sides of any size. */
    public MusketRules withAnyForceSize() {
        return withForceSize(ForceSize.ANY);
    }

    /** How many centimetres from their own edge figures with no place are lined up. */
    public int deploymentDepth() {
        return get(DEPLOYMENT_DEPTH);
    }

    /** With another depth of deployment, in centimetres. */
    public MusketRules withDeploymentDepth(int centimetres) {
        return with(DEPLOYMENT_DEPTH, centimetres);
    }

    /** The last round. */
    public int roundCap() {
        return get(ROUND_CAP);
    }

    /** With another last round. */
    public MusketRules withRoundCap(int rounds) {
        return with(ROUND_CAP, rounds);
    }

    /** How many centimetres a figure may move or charge. */
    public int move(Figure figure) {
        return MusketParts.MOVE.value(this, figure, figure.troop().move());
    }

    /** How many centimetres a figure's weapon carries. */
    public int range(Figure figure) {
        return MusketParts.RANGE.value(this, figure, Shot.RANGE);
    }
}
