package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.dice.Dice;
import org.jspecify.annotations.Nullable;

/**
 * The coxswain. The quickest boats dash for the salvage, come back to the ship's stern, and are unloaded as they tow. A boat
 * that is left over lies across the rival's bow or hunts, and a gun deals with any that lies across ours.
 */
public final class BoatsBot implements Bot<BoatsState, BoatsAction> {
    /** The weights as tuned. */
    public static final Weights HABITS =
            Weights.guessed(BoatsHabit.values()).tunedIn(BoatsBot.class.getResource("heuristic.properties"));

    /** A part of a turn's work, which gives orders until it is done. */
    private interface Job {
        @Nullable
        BoatsAction next();
    }

    private final Weights habits;

    /** A coxswain with these habits. */
    public BoatsBot(Weights habits) {
        this.habits = habits;
    }

    /** The first thing that is left to do this turn. */
    @Override
    public BoatsAction choose(Decision<BoatsState, BoatsAction> decision) {
        BoatsPosition race = BoatsPosition.of(decision.view());
        Dice dice = decision.dice();
        var duties = new Duties(race, race.seat());
        var deck = new DeckWork(race, duties);
        var errands = new Errands(race, duties, dice);
        var harrying = new Harrying(race, duties, habits, dice);
        Guard guard = Guard.mount(race, duties, habits);
        boolean mayMove = race.canSail(race.side()) || Pilot.hasTugs(race);
        return first(
                () -> race.rival().towingOn().isDefined() ? ifAllowed(race, new BoatsAction.SlipTow()) : null,
                new ShoreParty(race, duties)::next,
                () -> Rescue.handOver(race, duties.tasks()),
                // A guard that cannot be wanted for a tow moves before other boats crowd it.
                () -> guard != null && !mayMove ? guard.lay(false, dice) : null,
                errands::next,
                harrying::setOut,
                deck::weighAnchor,
                () -> mayMove ? makeForTheLine(race, guard, dice) : null,
                () -> guard != null && mayMove ? guard.lay(true, dice) : null,
                () -> guard != null ? guard.fire() : null,
                deck::shareHands,
                errands::squareUp,
                deck::unload,
                harrying::next);
    }

    private @Nullable BoatsAction makeForTheLine(BoatsPosition race, @Nullable Guard guard, Dice dice) {
        return Pilot.isWanted(race) && (guard == null || !guard.isEngaged())
                ? new Pilot(race, habits)
                        .best(guard != null && guard.blocker().boat().isCrewed() && guard.isNeeded(), dice)
                : null;
    }

    private static BoatsAction first(Job... jobs) {
        for (Job job : jobs) {
            BoatsAction order = job.next();
            if (order != null) {
                return order;
            }
        }
        return new BoatsAction.EndTurn();
    }
}
