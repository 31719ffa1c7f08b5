package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.bot.Task.Duty;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Array;
import org.jspecify.annotations.Nullable;

/** The orders for the spare boats, which hinder the rival, and for any gun that bears. */
final class Harrying {

    /** More boats than this on the water would only foul each other. */
    private static final int MOST_OUT = 5;

    private final BoatsPosition race;
    private final Duties duties;
    private final Weights habits;
    private final Dice dice;
    private @Nullable Forecast rival;

    Harrying(BoatsPosition race, Duties duties, Weights habits, Dice dice) {
        this.race = race;
        this.duties = duties;
        this.habits = habits;
        this.dice = dice;
    }

    /** Frees a spare boat from its line, hoists one that is empty, or launches one. */
    @Nullable
    BoatsAction setOut() {
        boolean isRoom = boatsOut() < MOST_OUT;
        for (Task task : duties.tasks()) {
            BoatsAction order = null;
            if (task.duty == Duty.SPARE && race.isOnALine(task.craft)) {
                order = new BoatsAction.CastOff(task.craft.name());
            } else if (task.duty == Duty.SPARE
                    && task.craft.isUpright()
                    && !task.craft.boat().isCrewed()) {
                order = ifAllowed(race, new BoatsAction.Hoist(task.craft.name()));
            } else if (task.duty == Duty.SPARE && task.isStowed() && isRoom) {
                order = launch(task.craft);
            }
            if (order != null) {
                return order;
            }
        }
        return null;
    }

    /** A boat takes on any cannon that it can serve. One with none stays safe on deck until there is a ship to block. */
    private @Nullable BoatsAction launch(Craft craft) {
        int hands = Math.min(race.side().freeHands() - 1, duties.handsToSpare());
        if (hands < Math.min(craft.boat().oars(), Towing.ROWERS - 1)
                || (rival().home() >= Forecast.NEVER && !Gunlaying.isArmed(craft))) {
            return null;
        }
        int oars = craft.boat().oars();
        BoatsAction arming = new Gunlaying(race, craft, habits).arm(Math.min(hands - Gunlaying.GUNNERS, oars));
        if (arming != null) {
            return arming;
        }
        boolean armed = Gunlaying.isArmed(craft);
        Point mark = armed ? race.rival().hull().stern() : Blockade.station(race, craft, habits);
        double inHand = armed ? 0 : turnsInHand(craft) - 1;
        if (inHand > habits.of(BoatsHabit.BLOCKING_EARLY)) {
            return null;
        }
        int wanted = oars + (armed ? Gunlaying.GUNNERS * craft.cargo().lightCannon() : 0);
        int figures = Math.min(Math.min(wanted, hands), craft.boat().roomForFigures());
        Point ship = race.side().hull().centre();
        Point from = race.side()
                .hull()
                .nearestPointTo(mark)
                .towards(ship, race.side().hull().beam() / 2);
        return new Launching(race, craft).toward(mark, from.directionTo(mark), figures, armed || inHand < -1);
    }

    /** Moves the first few spare boats, and fires each gun that bears. */
    @Nullable
    BoatsAction next() {
        int spare = 0;
        for (Task task : duties.tasks()) {
            Craft craft = task.craft;
            boolean harries = task.duty == Duty.SPARE && craft.isOnTable() && spare++ < MOST_OUT;
            BoatsAction order = harries && craft.canRow() ? harry(craft) : null;
            if (order == null && craft.isUpright() && craft.freeHands() > 0 && Gunlaying.isArmed(craft)) {
                order = new Gunlaying(race, craft, habits).shot();
            }
            if (order != null) {
                return order;
            }
        }
        return null;
    }

    private @Nullable BoatsAction harry(Craft craft) {
        Goal goal = goalOf(craft);
        return goal == null || new ShoreParty(race, duties).isAwaitedBy(craft)
                ? null
                : Helm.steer(race, craft, goal, dice);
    }

    /** A gunboat hunts until it is wanted under the rival's bow. */
    private @Nullable Goal goalOf(Craft craft) {
        boolean racing = rival().home() < Forecast.NEVER;
        if (Gunlaying.isArmed(craft) && !(racing && turnsInHand(craft) < 1)) {
            var guns = new Gunlaying(race, craft, habits);
            Array<Craft> quarries = guns.quarries();
            if (quarries.nonEmpty()) {
                return guns.hunt(quarries.head());
            }
        }
        return racing ? blockade(craft) : null;
    }

    /** How many turns before the rival's ship moves a boat could be in her way. */
    private double turnsInHand(Craft craft) {
        return rival().ready() - new Passages(race, race.seat()).oneWay(craft, Blockade.station(race, craft, habits));
    }

    private Blockade blockade(Craft craft) {
        boolean onStation = craft.isOnTable() && Blockade.isAthwart(race, craft, habits);
        return new Blockade(race, craft, rival().ready() <= 1 && !onStation, habits);
    }

    private int boatsOut() {
        return race.boats().count(craft -> craft.seat() == race.seat() && craft.isOnTable());
    }

    private Forecast rival() {
        if (rival == null) {
            rival = Forecast.of(race, 1 - race.seat(), new Duties(race, 1 - race.seat()));
        }
        return rival;
    }
}
