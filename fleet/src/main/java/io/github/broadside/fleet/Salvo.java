package io.github.broadside.fleet;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** The dice that one ship fires at one target, and what they leave of it. */
public final class Salvo implements Resolver<Condition> {
    /** How far guns reach, in inches. */
    public static final int RANGE = 6;

    /** Five masts, and one more die for a command ship. */
    public static final int MOST_DICE = Condition.MOST_MASTS + 1;

    /** The most dice that a house rule can give a ship. */
    static final int MOST_GUNS = 12;

    private static final int EASIEST = 2;

    private record Ships(Ship firer, Ship target) {}

    private final int dice;
    private final double range;
    private final Condition target;
    private final Ships ships;
    private final Scene<FleetRules, FleetState> scene;

    private Salvo(int dice, double range, Condition target, Ships ships, Scene<FleetRules, FleetState> scene) {
        this.dice = dice;
        this.range = range;
        this.target = target;
        this.ships = ships;
        this.scene = scene;
    }

    static Salvo of(int dice) {
        return new Salvo(
                counted(dice, MOST_DICE),
                0,
                Condition.MASTS_5,
                new Ships(StandIn.ABEAM, StandIn.TARGET),
                Scene.of(FleetRules.standard()));
    }

    private static int counted(int dice, int most) {
        if (dice < 1 || dice > most) {
            throw new IllegalArgumentException("A salvo has 1 to " + most + " dice, not " + dice);
        }
        return dice;
    }

    /** With another number of dice, up to 12, as a house rule may want. */
    public Salvo withDice(int count) {
        return new Salvo(counted(count, MOST_GUNS), range, target, ships, scene);
    }

    /** At a range between the nearest edges of the hulls. One that is too long is a {@link RefusedException}. */
    public Salvo at(Length gap) {
        double inches = gap.in(Unit.INCHES);
        int reach = scene.rules().range(firer());
        if (!Tolerance.atMost(inches, reach)) {
            throw new RefusedException(new FleetRefusal.OutOfRange("The target", inches, reach));
        }
        return new Salvo(dice, inches, target, ships, scene);
    }

    /** From so many degrees off the target's bow. Only a house rule minds. */
    public Salvo from(double degreesOffTheBow) {
        var firer = new StandIn(
                firer().name(), firer().side(), firer().condition(), StandIn.off(target(), degreesOffTheBow));
        return new Salvo(dice, range, target, new Ships(firer, target()), scene);
    }

    /** From one ship of a game at another, as the hits so far will leave her, whatever the range between them. */
    public Salvo between(Ship firing, Ship aimedAt) {
        return new Salvo(dice, range, aimedAt.conditionDue(), new Ships(firing, aimedAt), scene);
    }

    /** Against a ship with so many masts standing; 0 is a hulk. */
    public Salvo against(int masts) {
        return against(Condition.withMasts(masts));
    }

    /** Against a ship in this condition. */
    public Salvo against(Condition condition) {
        Ship aimedAt = target() instanceof StandIn other
                ? new StandIn(other.name(), other.side(), condition, other.hull())
                : target();
        return new Salvo(dice, range, condition, new Ships(firer(), aimedAt), scene);
    }

    /** Under these house rules, of which {@code surplus-hits} and a caller's own matter. */
    public Salvo under(FleetRules houseRules) {
        return new Salvo(dice, range, target, ships, scene.under(houseRules));
    }

    /** In a game's position, and under its house rules. */
    public Salvo in(FleetState state) {
        return new Salvo(dice, range, target, ships, scene.in(state, state.rules()));
    }

    /** Says who throws, for the roll's event and for real dice. */
    public Salvo by(int firingSeat, String ship) {
        Ship firing = firer() instanceof StandIn other
                ? new StandIn(ship, other.side(), other.condition(), other.hull())
                : firer();
        return new Salvo(dice, range, target, new Ships(firing, target()), scene.by(firingSeat, ship));
    }

    /** How many dice are fired. */
    public int dice() {
        return dice;
    }

    /** The range between the nearest edges of the hulls. */
    public Length range() {
        return Length.inches(range);
    }

    /** The ship that fires. With no game, she has five masts. */
    public Ship firer() {
        return ships.firer;
    }

    /** The ship that is fired at. */
    public Ship target() {
        return ships.target;
    }

    /** The degrees from the target's bow to the firer's centre: 0 dead ahead, 90 on either beam, and 180 dead astern. */
    public double offTheBow() {
        Hull hull = target().hull();
        return Math.abs(
                hull.heading().turnTo(hull.centre().directionTo(firer().hull().centre())));
    }

    /** The position, if the salvo is in a game. */
    public Option<FleetState> position() {
        return scene.position();
    }

    int seat() {
        return scene.seat();
    }

    /** What each die needs, before any modifier: the range rounded down, and never less than 2. */
    public int needs() {
        return Math.max(EASIEST, Tolerance.floor(range));
    }

    /** The same roll, read as the count of hits. */
    public Resolver<Integer> hits() {
        return source -> FleetParts.SALVO.resolve(scene.rules(), this, source, Salvo::fire);
    }

    private int fire(Dice source) {
        return source.roll(
                Roll.dice(dice, 6, "to hit").by(scene.seat(), scene.who()).hitsOn(needs()));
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
        boolean surplusIsWasted = target.masts() > 0 && scene.rules().surplusHits() == FleetRules.SurplusHits.WASTED;
        return surplusIsWasted ? Condition.HULK : Condition.SUNK;
    }

    @Override
    public Condition roll(Dice source) {
        return after(hits().roll(source));
    }
}
