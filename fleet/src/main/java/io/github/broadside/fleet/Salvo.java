package io.github.broadside.fleet;

import io.github.broadside.core.Game;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** The dice that one ship fires at one target, and what they leave of it. */
public final class Salvo implements Resolver<Condition> {
    /** How far guns reach, in inches. */
    public static final int RANGE = 6;

    /** Five masts, and one more die for a command ship. */
    public static final int MOST_DICE = Condition.MOST_MASTS + 1;

    private static final int EASIEST = 2;

    private final int dice;
    private final int needs;
    private final Condition target;
    private final FleetRules rules;
    private final int seat;
    private final String firer;

    private Salvo(int dice, int needs, Condition target, FleetRules rules, int seat, String firer) {
        this.dice = dice;
        this.needs = needs;
        this.target = target;
        this.rules = rules;
        this.seat = seat;
        this.firer = firer;
    }

    static Salvo of(int dice) {
        if (dice < 1 || dice > MOST_DICE) {
            throw new IllegalArgumentException("A salvo has 1 to " + MOST_DICE + " dice, not " + dice);
        }
        return new Salvo(dice, EASIEST, Condition.MASTS_5, FleetRules.standard(), Game.NOBODY, "");
    }

    /** At a range between the nearest edges of the hulls. One that is too long is a {@link RefusedException}. */
    public Salvo at(Length range) {
        double inches = range.in(Unit.INCHES);
        if (!Tolerance.atMost(inches, RANGE)) {
            throw new RefusedException(new FleetRefusal.OutOfRange("The target", inches, RANGE));
        }
        return new Salvo(dice, Math.max(EASIEST, Tolerance.floor(inches)), target, rules, seat, firer);
    }

    /** Against a ship with so many masts standing; 0 is a hulk. */
    public Salvo against(int masts) {
        return against(Condition.withMasts(masts));
    }

    /** Against a ship in this condition. */
    public Salvo against(Condition condition) {
        return new Salvo(dice, needs, condition, rules, seat, firer);
    }

    /** Under these house rules, of which {@code surplus-hits} matters. */
    public Salvo under(FleetRules houseRules) {
        return new Salvo(dice, needs, target, houseRules, seat, firer);
    }

    /** Says who throws, for the roll's event and for real dice. */
    public Salvo by(int firingSeat, String ship) {
        return new Salvo(dice, needs, target, rules, firingSeat, ship);
    }

    /** What each die needs: the range rounded down, and never less than 2. */
    public int needs() {
        return needs;
    }

    /** The same roll, read as the count of hits. */
    public Resolver<Integer> hits() {
        return source ->
                source.roll(Roll.dice(dice, 6, "to hit").by(seat, firer).hitsOn(needs));
    }

    /** What so many hits leave of the target: each takes a mast, and one more sinks a hulk. */
    public Condition after(int hits) {
        if (hits < 0) {
            throw new IllegalArgumentException("A count of hits cannot be negative: " + hits);
        }
        if (hits == 0) {
            return target;
        }
        if (hits <= target.masts()) {
            return Condition.withMasts(target.masts() - hits);
        }
        boolean surplusIsWasted = target.masts() > 0 && rules.surplusHits() == FleetRules.SurplusHits.WASTED;
        return surplusIsWasted ? Condition.HULK : Condition.SUNK;
    }

    @Override
    public Condition roll(Dice source) {
        return after(hits().roll(source));
    }
}
