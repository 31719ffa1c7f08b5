package io.github.broadside.bloodbowl;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** One dodge. Start from {@link BloodBowl#dodge()}. */
public final class DodgeRoll implements Resolver<DodgeResult> {
    static final DodgeRoll LINEMAN =
            new DodgeRoll(3, 0, Effort.of(RollKind.DODGE, SkillSet.NONE, Weather.BECALMED), false);

    private final int agility;
    private final int tackleZones;
    private final Effort effort;
    private final boolean reRoll;

    private DodgeRoll(int agility, int tackleZones, Effort effort, boolean reRoll) {
        this.agility = agility;
        this.tackleZones = tackleZones;
        this.effort = effort;
        this.reRoll = reRoll;
    }

    /** By a player with this agility. */
    public DodgeRoll agility(int ag) {
        return new DodgeRoll(Figures.characteristic("Agility", ag), tackleZones, effort, reRoll);
    }

    /** Into a square with this many opposing tackle zones. */
    public DodgeRoll tackleZones(int zones) {
        return new DodgeRoll(agility, Figures.tackleZones(zones), effort, reRoll);
    }

    /** By a player with these skills. Those that modify a dodge count, and so does Dodge's re-roll. */
    public DodgeRoll by(Skill... held) {
        return new DodgeRoll(agility, tackleZones, effort.with(effort.skills().and(held), effort.weather()), reRoll);
    }

    /** Under these house rules. */
    public DodgeRoll under(BloodBowlRules rules) {
        return new DodgeRoll(agility, tackleZones, effort.under(rules), reRoll);
    }

    /** With a re-roll, which is spent on a failure. */
    public DodgeRoll withReRoll(boolean toHand) {
        return new DodgeRoll(agility, tackleZones, effort, toHand);
    }

    @Override
    public DodgeResult roll(Dice dice) {
        Roll<Boolean> roll = AgilityRoll.of(effort, agility, tackleZones).dice();
        boolean twoTries = reRoll || effort.skills().surelyReRolls(RollKind.DODGE);
        return dice.roll(roll) || (twoTries && dice.roll(roll)) ? DodgeResult.SUCCEEDS : DodgeResult.FALLS;
    }
}
