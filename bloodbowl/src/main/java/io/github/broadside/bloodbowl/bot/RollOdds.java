package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.DodgeResult;
import io.github.broadside.bloodbowl.HarmRoll;
import io.github.broadside.bloodbowl.OverboardResult;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Vector;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The chances that the bot weighs, from tables that are made once by running the rules. */
final class RollOdds {
    private static final int FACES = 6;
    private static final int BEST_ARMOUR = 10;

    /** Between his chance alone and his chance with a minder. */
    private static final double REALLY_STUPID = 0.7;

    /** An unmodified agility roll, for agility 1 to 6. A dodge into one tackle zone is such a roll. */
    private static final double[] AGILITY = table(
            FACES - 1, row -> chance(BloodBowl.dodge().tackleZones(1).agility(row + 1), DodgeResult.SUCCEEDS::equals));

    /** Dying in the water, by how far armour exceeds strength and agility. */
    private static final double[] DROWNING = table(
            FACES,
            weight -> chance(
                    BloodBowl.overboard().of(Stats.of(6, 1, 1, 2 + weight)), result -> result != OverboardResult.SAFE));

    /** That a knock-down breaks armour of 1 to 10. */
    private static final double[] BREAKING = table(
            BEST_ARMOUR - 1,
            row -> chance(BloodBowl.knockDown().against(row + 1), wound -> wound != Wound.ARMOUR_HOLDS));

    /** That two dice show the same face. */
    static final double DOUBLE =
            chance(dice -> dice.roll(Roll.dice(2, FACES, "foul").eachFace()), faces -> faces.get(0) == faces.get(1));

    /** For one to three block dice, that the best of them, or the worst, is among so many worst faces. */
    private static final double[][] BEST_DIE = blockTables(Math::max);

    private static final double[][] WORST_DIE = blockTables(Math::min);

    private RollOdds() {}

    /** A roll on the agility table. */
    static double agility(int characteristic, int modifier) {
        return AGILITY[Math.max(1, Math.min(FACES, Math.min(FACES, characteristic) + modifier)) - 1];
    }

    /** A D6 that must show so much. */
    static double atLeast(int face, int modifier) {
        return agility(AgilityRoll.needs(face), modifier);
    }

    private static double reRolled(double chance, boolean hasSkill) {
        return hasSkill ? chance * (2 - chance) : chance;
    }

    /** What the table, the weather, his skills and the house rules add to a player's roll in so many tackle zones. */
    static int bonus(Scene scene, Piece piece, RollKind kind, int zones) {
        return AgilityRoll.of(kind, piece.player, scene.state.weather(), zones, scene.state.rules())
                .bonus();
    }

    /** What the opponents' skills take from a roll on a cell. */
    private static int hindrance(Scene scene, RollKind kind, int cell) {
        int hindrance = 0;
        for (Piece foe : scene.foes) {
            hindrance += foe.player.usable().sum(skill -> skill.hindrance(kind, foe.stepsTo(cell)));
        }
        return hindrance;
    }

    /** One square beyond his MA. */
    static double goesForIt(Scene scene, Piece piece) {
        return reRolled(atLeast(2, bonus(scene, piece, RollKind.GO_FOR_IT, 0)), piece.has(Skills.SURE_FEET));
    }

    /** A dodge into the open. */
    static double dodge(Scene scene, Piece piece) {
        return reRolled(agility(piece.player.ag(), bonus(scene, piece, RollKind.DODGE, 0)), piece.has(Skills.DODGE));
    }

    /** A pick-up where the ball lies. */
    static double pickUp(Scene scene, Piece piece) {
        int zones = scene.state.ball().isAfloat() ? 0 : scene.zonesOn(scene.ball);
        return reRolled(
                agility(piece.player.ag(), bonus(scene, piece, RollKind.PICK_UP, zones)), piece.has(Skills.SURE_HANDS));
    }

    /** A catch where he stands, with 1 added if the ball is well delivered. */
    static double catches(Scene scene, Piece piece, int delivery) {
        int bonus = bonus(scene, piece, RollKind.CATCH, scene.zonesOn(piece.cell))
                + hindrance(scene, RollKind.CATCH, piece.cell);
        return reRolled(agility(piece.player.ag(), bonus + delivery), piece.has(Skills.CATCH));
    }

    /** An accurate throw between two cells, which is 0 if that is too far for the ruler or the weather. */
    static double pass(Scene scene, Piece piece, int from, int to) {
        Weather weather = scene.state.weather();
        PassRange range =
                PassRange.between(Cells.square(from), Cells.square(to)).getOrNull();
        if (range == null || range.compareTo(weather.longestThrow()) > 0) {
            return 0;
        }
        int zones = piece.player.isOnRaft() ? scene.zonesOn(from) : 0;
        int bonus = AgilityRoll.toThrow(range, piece.player, weather, zones, scene.state.rules())
                .bonus();
        return reRolled(
                agility(piece.player.ag(), bonus + hindrance(scene, RollKind.PASS, from)), piece.has(Skills.PASS));
    }

    /** That 2D6 beat an armour value, from which any modifier has been taken. */
    static double breaks(int av) {
        return av > BEST_ARMOUR ? BREAKING[BEST_ARMOUR - 1] / 4 : BREAKING[Math.max(1, av) - 1];
    }

    /** The chance that knocking a player down takes him out of the drive. */
    static double removes(Player victim, BloodBowlRules rules) {
        return chance(
                HarmRoll.of(Cause.BLOCK, null, victim, false, 0).under(rules),
                wound -> wound.compareTo(Wound.STUNNED) > 0);
    }

    /** The chance that a player does as he is told. */
    static double obeys(Piece piece, ActionType type) {
        if (piece.has(Skills.REALLY_STUPID)) {
            return REALLY_STUPID;
        }
        if (piece.has(Skills.WILD_ANIMAL)) {
            return atLeast(4, type == ActionType.BLOCK || type == ActionType.BLITZ ? 2 : 0);
        }
        return piece.has(Skills.BONE_HEAD) || piece.has(Skills.TAKE_ROOT) ? atLeast(2, 0) : 1;
    }

    /** The chance that going into the water once is the end of a player. */
    static double drowns(Player player) {
        return DROWNING[Math.max(0, Math.min(FACES, player.av() - player.st() - player.ag()))];
    }

    /** For each number of worst faces, the chance that the block die that counts shows one of them. */
    static double[] amongTheWorst(int attack, int defence) {
        BlockRoll roll = BloodBowl.block().strengths(Math.max(1, attack), defence);
        return (roll.attackerPicks() ? BEST_DIE : WORST_DIE)[roll.dice() - 1];
    }

    private static double[][] blockTables(IntBinaryOperator pick) {
        return Vector.rangeClosed(1, 3)
                .map(count -> Resolver.of(dice -> Vector.fill(count, () -> dice.roll(Roll.d6("block")))
                                .reduce(pick::applyAsInt))
                        .odds())
                .map(counts -> table(
                        FACES, faces -> counts.chance(face -> face <= faces).toDouble()))
                .toJavaArray(double[][]::new);
    }

    private static <T> double chance(Resolver<T> rule, Predicate<T> wanted) {
        return rule.odds().chance(wanted).toDouble();
    }

    private static double[] table(int last, IntToDoubleFunction row) {
        return IntStream.rangeClosed(0, last).mapToDouble(row).toArray();
    }
}
