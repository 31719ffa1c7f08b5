package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.core.Game;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** One roll on the overboard table, with any rescue that is to hand. Start from {@link BloodBowl#overboard()}. */
public final class OverboardRoll implements Resolver<OverboardResult> {
    static final OverboardRoll LINEMAN = new OverboardRoll(
            new Swimmer(Game.NOBODY, "", Stats.of(6, 3, 3, 8), SkillSet.NONE), Weather.BECALMED, false, false);

    private record Swimmer(int seat, String name, Stats stats, SkillSet skills) {}

    private final Swimmer swimmer;
    private final Weather weather;
    private final boolean lifebuoy;
    private final boolean sharkBait;

    private OverboardRoll(Swimmer swimmer, Weather weather, boolean lifebuoy, boolean sharkBait) {
        this.swimmer = swimmer;
        this.weather = weather;
        this.lifebuoy = lifebuoy;
        this.sharkBait = sharkBait;
    }

    /** For a player with these characteristics. */
    public OverboardRoll of(Stats stats) {
        return new OverboardRoll(new Swimmer(Game.NOBODY, "", stats, SkillSet.NONE), weather, lifebuoy, sharkBait);
    }

    /** For a player of a match. */
    public OverboardRoll of(Player player) {
        var named = new Swimmer(player.seat(), player.name(), player.member().stats(), player.skillsWhileUp());
        return new OverboardRoll(named, weather, lifebuoy, sharkBait);
    }

    /** In this weather, which matters only to a caller's own skills. */
    public OverboardRoll in(Weather sky) {
        return new OverboardRoll(swimmer, sky, lifebuoy, sharkBait);
    }

    /** With a lifebuoy to throw, or none. */
    public OverboardRoll withLifebuoy(boolean toHand) {
        return new OverboardRoll(swimmer, weather, toHand, sharkBait);
    }

    /** With shark bait to throw, or none. */
    public OverboardRoll withSharkBait(boolean toHand) {
        return new OverboardRoll(swimmer, weather, lifebuoy, toHand);
    }

    @Override
    public OverboardResult roll(Dice dice) {
        return switch (table(dice)) {
            case SHARK_ATTACK ->
                sharkBait && rescue(dice, Contraband.SHARK_BAIT) ? OverboardResult.SAFE : OverboardResult.EATEN;
            case DEEP_WATER ->
                staysAfloat(dice) || (lifebuoy && rescue(dice, Contraband.LIFEBUOY))
                        ? OverboardResult.SAFE
                        : OverboardResult.DROWNED;
            case WET_BEHIND_THE_EARS -> OverboardResult.SAFE;
        };
    }

    /** The table alone. */
    public Waters table(Dice dice) {
        return dice.roll(d6("overboard").map(face -> switch (face) {
            case 1 -> Waters.SHARK_ATTACK;
            case 2, 3 -> Waters.DEEP_WATER;
            default -> Waters.WET_BEHIND_THE_EARS;
        }));
    }

    /** Deep Water alone: a D6 must beat his armour less his strength and agility. */
    public boolean staysAfloat(Dice dice) {
        int toBeat = swimmer.stats.av() - swimmer.stats.st() - swimmer.stats.ag();
        Effort effort = Effort.of(RollKind.DEEP_WATER, swimmer.skills, weather).inWater(true);
        return dice.roll(effort.withSkills(d6("deep water")).atLeast(toBeat + 1));
    }

    /** A lifebuoy or shark bait alone: it works on a 2 or more. */
    public boolean rescue(Dice dice, Contraband aid) {
        return dice.roll(d6(Phrases.plain(aid)).atLeast(2));
    }

    private Roll<Integer> d6(String purpose) {
        return Roll.d6(purpose).by(swimmer.seat, swimmer.name);
    }
}
