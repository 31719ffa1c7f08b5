package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.AgilityRoll.PassReading;
import io.github.broadside.core.RefusedException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** One pass roll. Start from {@link BloodBowl#pass()}. */
public final class PassRoll implements Resolver<PassResult> {
    static final PassRoll LINEMAN = new PassRoll(
            3, 0, Effort.of(RollKind.PASS, SkillSet.NONE, Weather.BECALMED).at(PassRange.QUICK), false);

    private final int agility;
    private final int tackleZones;
    private final Effort effort;
    private final boolean reRoll;

    private PassRoll(int agility, int tackleZones, Effort effort, boolean reRoll) {
        this.agility = agility;
        this.tackleZones = tackleZones;
        this.effort = effort;
        this.reRoll = reRoll;
    }

    /** By a player with this agility. */
    public PassRoll agility(int ag) {
        return new PassRoll(Figures.characteristic("Agility", ag), tackleZones, effort, reRoll);
    }

    /** From a square with this many opposing tackle zones. */
    public PassRoll tackleZones(int zones) {
        return new PassRoll(agility, Figures.tackleZones(zones), effort, reRoll);
    }

    /** At this range. */
    public PassRoll range(PassRange range) {
        return with(effort.at(range));
    }

    /** In this weather. A Perfect Storm, in which nothing is thrown, is a {@link RefusedException}. */
    public PassRoll in(Weather weather) {
        if (weather == Weather.PERFECT_STORM) {
            throw new RefusedException(new BloodBowlRefusal.NoThrowsInAStorm());
        }
        return with(effort.with(effort.skills(), weather));
    }

    /** Under these house rules. */
    public PassRoll under(BloodBowlRules rules) {
        return with(effort.under(rules));
    }

    /** By a swimmer, or not. */
    public PassRoll fromTheWater(boolean swimming) {
        return with(effort.inWater(swimming));
    }

    /** By a player with these skills. Those that modify a pass count, and so does Pass's re-roll. */
    public PassRoll by(Skill... held) {
        return with(effort.with(effort.skills().and(held), effort.weather()));
    }

    /** With a re-roll, which is spent unless the pass is accurate. */
    public PassRoll withReRoll(boolean toHand) {
        return new PassRoll(agility, tackleZones, effort, toHand);
    }

    private PassRoll with(Effort changed) {
        return new PassRoll(agility, tackleZones, changed, reRoll);
    }

    @Override
    public PassResult roll(Dice dice) {
        if (effort.range().get().compareTo(effort.weather().longestThrow()) > 0) {
            throw new RefusedException(new BloodBowlRefusal.NoLongThrows());
        }
        Roll<PassResult> roll =
                AgilityRoll.of(effort, agility, tackleZones).asPass().map(PassReading::result);
        PassResult first = dice.roll(roll);
        boolean twoTries = reRoll || effort.skills().surelyReRolls(RollKind.PASS);
        return first != PassResult.ACCURATE && twoTries ? dice.roll(roll) : first;
    }
}
