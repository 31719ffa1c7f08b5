package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlParts;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.DodgeResult;
import io.github.broadside.bloodbowl.DodgeRoll;
import io.github.broadside.bloodbowl.HarmRoll;
import io.github.broadside.bloodbowl.OverboardResult;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.bloodbowl.rules.extraordinary.BoneHead;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The chances that the bot weighs, from tables that are made once by running the rules. */
final class RollOdds {
    private static final int FACES = 6;

    /** Between his chance alone and his chance with a minder. */
    private static final double REALLY_STUPID = 0.7;

    /** An unmodified agility roll, for agility 1 to 6. A dodge into one tackle zone is such a roll. */
    private static final double[] AGILITY = agilityTable(false);

    private static final double[] AGILITY_RE_ROLLED = agilityTable(true);

    /** Dying in the water, by how far armour exceeds strength and agility. */
    private static final double[] DROWNING = table(
            FACES,
            weight -> chance(
                    BloodBowl.overboard().of(Stats.of(6, 1, 1, 2 + weight)), result -> result != OverboardResult.SAFE));

    /** Going for it so many times, for each point that is taken off the roll. */
    private static final Vector<double[]> GOING_FOR_IT = Vector.range(0, FACES).map(penalty -> {
        AgilityRoll roll =
                new AgilityRoll(RollKind.GO_FOR_IT, 0, List.empty()).needing(2).plus(-penalty, "bad going");
        return table(2, times -> passes((play, player) -> roll.by(player), times));
    });

    /** That two dice show the same face. */
    static final double DOUBLE =
            chance(dice -> dice.roll(Roll.dice(2, FACES, "foul").eachFace()), faces -> faces.get(0) == faces.get(1));

    private static final double BONE_HEAD = passes(new BoneHead()::dice, 1);

    /** For one to three block dice, that the best of them, or the worst, is among so many worst faces. */
    private static final Vector<double[]> BEST_DIE = blockTables(Math::max);

    private static final Vector<double[]> WORST_DIE = blockTables(Math::min);

    private RollOdds() {}

    private static double agility(Player player, int modifier, Skill reRoll) {
        double[] table = player.has(reRoll) ? AGILITY_RE_ROLLED : AGILITY;
        return table[Math.max(1, Math.min(FACES, player.ag() + modifier)) - 1];
    }

    /** What a club's own rules add to one of a player's rolls. */
    private static int house(Scene scene, Function<BloodBowlRules, AgilityRoll> roll) {
        BloodBowlRules rules = scene.state.rules();
        return BloodBowlParts.FEAT.isChangedBy(rules)
                ? roll.apply(rules).bonus()
                        - roll.apply(BloodBowlRules.standard()).bonus()
                : 0;
    }

    private static int house(Scene scene, Player player, RollKind kind) {
        return house(scene, rules -> AgilityRoll.of(kind, player, scene.state.weather(), 0, rules));
    }

    /** The chance of so many squares beyond a player's MA, which are two at most. */
    static double goesForIt(Scene scene, Player player, int squares) {
        if (squares <= 0) {
            return 1;
        }
        int bonus = AgilityRoll.of(RollKind.GO_FOR_IT, player, scene.state.weather(), 0, scene.state.rules())
                .bonus();
        return GOING_FOR_IT.get(Math.max(0, Math.min(FACES - 1, -bonus)))[squares];
    }

    static double dodge(Scene scene, Player player) {
        return agility(player, 1 + house(scene, player, RollKind.DODGE), Skills.DODGE);
    }

    static double pickUp(Scene scene, Player player) {
        return agility(player, 1 + house(scene, player, RollKind.PICK_UP), Skills.SURE_HANDS);
    }

    /** The chance of catching an accurate pass where he stands. */
    static double catches(Scene scene, Player player) {
        return agility(
                player, 1 - scene.zonesOn(Scene.at(player)) + house(scene, player, RollKind.CATCH), Skills.CATCH);
    }

    static double pass(Scene scene, Player player, PassRange range, int zones) {
        int house = house(scene, rules -> AgilityRoll.toThrow(range, player, scene.state.weather(), 0, rules));
        return agility(player, range.modifier() - zones + house, Skills.PASS);
    }

    /** The chance that knocking a player down takes him out of the drive. */
    static double removes(Player victim, BloodBowlRules rules) {
        return chance(
                HarmRoll.of(Cause.BLOCK, null, victim, false, 0).under(rules),
                wound -> wound.compareTo(Wound.STUNNED) > 0);
    }

    static boolean hasHands(Player player) {
        return player.skills().forAll(Skill::handlesBall);
    }

    /** The chance that a player covers a distance, in a straight line, on his feet. */
    static double run(Scene scene, Player player, int distance) {
        int extra = distance - scene.legs(player);
        if (extra > 2 || (player.isRooted() && distance > 0)) {
            return 0;
        }
        double away = distance > 0 && scene.isMarked(player) ? dodge(scene, player) : 1;
        return away * goesForIt(scene, player, extra);
    }

    /** The chance that a player does as he is told. */
    static double obeys(Player player) {
        if (player.has(Skills.REALLY_STUPID)) {
            return REALLY_STUPID;
        }
        boolean wayward =
                player.has(Skills.BONE_HEAD) || player.has(Skills.WILD_ANIMAL) || player.has(Skills.TAKE_ROOT);
        return wayward ? BONE_HEAD : 1;
    }

    /** The chance that going into the water once is the end of a player. */
    static double drowns(Player player) {
        return DROWNING[Math.max(0, Math.min(FACES, player.av() - player.st() - player.ag()))];
    }

    /** The chance that the die that counts shows one of so many worst faces. */
    static double amongTheWorst(int faces, BlockRoll roll) {
        return (roll.attackerPicks() ? BEST_DIE : WORST_DIE).get(roll.dice() - 1)[faces];
    }

    private static double[] agilityTable(boolean reRoll) {
        DodgeRoll unmodified = BloodBowl.dodge().tackleZones(1).withReRoll(reRoll);
        return table(FACES - 1, row -> chance(unmodified.agility(row + 1), DodgeResult.SUCCEEDS::equals));
    }

    private static Vector<double[]> blockTables(IntBinaryOperator pick) {
        return Vector.rangeClosed(1, 3).map(count -> {
            Odds<Integer> counts = Resolver.of(dice -> Vector.fill(count, () -> dice.roll(Roll.d6("block")))
                            .reduce(pick::applyAsInt))
                    .odds();
            return table(FACES, faces -> counts.chance(face -> face <= faces).toDouble());
        });
    }

    /** That a lineman passes a roll of the match so many times running. */
    private static double passes(BiFunction<Play, Pirate, Roll<Boolean>> rule, int times) {
        Play play = Play.looking((BloodBowlPosition)
                BloodBowl.game().position("H1 at 5,8").layOut().get());
        Roll<Boolean> roll = rule.apply(play, play.player("H1"));
        return chance(dice -> Vector.fill(times, () -> dice.roll(roll)), throwsMade -> !throwsMade.contains(false));
    }

    private static <T> double chance(Resolver<T> rule, Predicate<T> wanted) {
        return rule.odds().chance(wanted).toDouble();
    }

    private static double[] table(int last, IntToDoubleFunction row) {
        return IntStream.rangeClosed(0, last).mapToDouble(row).toArray();
    }
}
