package io.github.broadside.skirmish.bot;

import static io.github.broadside.skirmish.bot.SkirmishHabit.AMBUSH;
import static io.github.broadside.skirmish.bot.SkirmishHabit.BOAT_SNATCH;
import static io.github.broadside.skirmish.bot.SkirmishHabit.BOLDNESS;
import static io.github.broadside.skirmish.bot.SkirmishHabit.EAGERNESS;
import static io.github.broadside.skirmish.bot.SkirmishHabit.FETCH;
import static io.github.broadside.skirmish.bot.SkirmishHabit.HEIR;
import static io.github.broadside.skirmish.bot.SkirmishHabit.KEEP_CARD;
import static io.github.broadside.skirmish.bot.SkirmishHabit.KEEP_MISFIRE;
import static io.github.broadside.skirmish.bot.SkirmishHabit.KEEP_TRAP;
import static io.github.broadside.skirmish.bot.SkirmishHabit.NERVE;
import static io.github.broadside.skirmish.bot.SkirmishHabit.OFFING;
import static io.github.broadside.skirmish.bot.SkirmishHabit.RESERVE;
import static io.github.broadside.skirmish.bot.SkirmishHabit.SHELTER;
import static io.github.broadside.skirmish.bot.SkirmishHabit.SLEEPING;
import static io.github.broadside.skirmish.bot.SkirmishHabit.STALKING;
import static io.github.broadside.skirmish.bot.SkirmishHabit.WAITING;
import static io.github.broadside.skirmish.bot.SkirmishHabit.WARINESS;

import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishState;
import io.vavr.collection.Vector;

/** A plan for the hunt that a search may prefer. It is played by the heuristic, with a few habits taken to an extreme. */
enum Temper {
    BIDE("bide our time", highest(NERVE, EAGERNESS), lowest(BOLDNESS, WARINESS), at(STALKING, 18)),
    STRIKE("strike now", lowest(NERVE), at(EAGERNESS, 0)),
    KEEP_CARDS("keep our cards", highest(KEEP_CARD, KEEP_TRAP, KEEP_MISFIRE)),
    LIE_LOW("lie low", highest(RESERVE, NERVE, HEIR)),
    LIE_IN_WAIT("lie in wait at the landing", lowest(BOLDNESS, WARINESS), at(AMBUSH, 3)),
    MAKE_FOR_THE_PRIZE("make for the treasure", highest(BOLDNESS, EAGERNESS), lowest(WARINESS, BOAT_SNATCH)),
    RISE("show our colours", lowest(SLEEPING, RESERVE, HEIR)),
    TAKE_THE_BOAT("take the boat", highest(BOAT_SNATCH, SHELTER), at(OFFING, 6), at(FETCH, 12)),
    LEAVE_THE_BOAT("leave the boat", lowest(BOAT_SNATCH, SHELTER, WAITING));

    /** Other values for some habits. */
    private record Change(Vector<SkirmishHabit> habits, double value) {}

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // A bot holds nothing but its weights, which never change.
    private final SkirmishBot bot;

    Temper(String title, Change... changes) {
        Weights habits = SkirmishBot.HABITS;
        for (Change change : changes) {
            habits = change.habits.foldLeft(habits, (all, habit) -> all.with(habit, change.value));
        }
        this.title = title;
        this.bot = new SkirmishBot(habits);
    }

    private static Change highest(SkirmishHabit... habits) {
        return new Change(Vector.of(habits), 99);
    }

    private static Change lowest(SkirmishHabit... habits) {
        return new Change(Vector.of(habits), -99);
    }

    private static Change at(SkirmishHabit habit, double value) {
        return new Change(Vector.of(habit), value);
    }

    /** To play so, from this decision on. */
    Intention<SkirmishState, SkirmishAction> intention(Decision<SkirmishState, SkirmishAction> decision) {
        return new Intention<>(title, bot.choose(decision), (later, played) -> bot.choose(later));
    }
}
