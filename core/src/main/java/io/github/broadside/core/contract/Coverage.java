package io.github.broadside.core.contract;

import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;

/** What the games of a contract run came across, so that a test can ask that every rule was reached. */
public final class Coverage {
    static final Coverage NONE = new Coverage(0, 0, 0, TreeSet.empty(), TreeSet.empty());

    private final int games;
    private final int capped;
    private final long decisions;
    private final SortedSet<String> events;
    private final SortedSet<String> actions;

    private Coverage(int games, int capped, long decisions, SortedSet<String> events, SortedSet<String> actions) {
        this.games = games;
        this.capped = capped;
        this.decisions = decisions;
        this.events = events;
        this.actions = actions;
    }

    <S, A> Coverage and(Match<S, A> finished) {
        var played = finished.history().flatMap(move -> move.action());
        return new Coverage(
                games + 1,
                capped + (finished.result().get().capped() ? 1 : 0),
                decisions + finished.decisions(),
                events.addAll(finished.events().map(Event::kind).distinct()),
                actions.addAll(
                        played.map(action -> action.getClass().getSimpleName()).distinct()));
    }

    /** How many games were played. */
    public int games() {
        return games;
    }

    /** How many of them reached the round cap. */
    public int capped() {
        return capped;
    }

    /** How many decisions they had in all. */
    public long decisions() {
        return decisions;
    }

    /** The {@linkplain Event#kind kinds} of event that happened. */
    public SortedSet<String> events() {
        return events;
    }

    /** The simple class names of the actions that were played. */
    public SortedSet<String> actions() {
        return actions;
    }

    @Override
    public String toString() {
        return games + " games (" + capped + " capped), " + decisions + " decisions";
    }
}
