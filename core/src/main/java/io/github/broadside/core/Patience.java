package io.github.broadside.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How many decisions each seat has made in the present turn, so that none can hold a game up for ever. */
public final class Patience {
    /** At the start of a turn. */
    public static final Patience FRESH = new Patience(new int[0]);

    /**
     * How things stand after an action.
     *
     * @param <S> the game's states
     * @param state the new state
     * @param patience what to play the next action with
     * @param stalled whether the action was one too many, so that its seat has forfeited
     */
    public record After<S>(S state, Patience patience, boolean stalled) {}

    private final int[] decisions;

    private Patience(int[] decisions) {
        this.decisions = decisions;
    }

    /** Carries out a legal action, as a match does but with no history. A seat that stalls forfeits as part of it. */
    public <S, A> After<S> play(Game<S, A> game, S state, A action, Umpire umpire) {
        int seat = game.toAct(state);
        int headings = umpire.headings();
        S next = game.apply(state, action, umpire);
        Patience left = after(seat, umpire.headings() > headings);
        if (!left.isSpent(game, next, seat)) {
            return new After<>(next, left, false);
        }
        umpire.tell(new Stalled(seat, game.seats(next).get(seat), game.mostDecisionsInATurn(next)));
        return new After<>(game.concede(next, seat, umpire), FRESH, true);
    }

    /** After one more decision of a seat's, which may have opened a new turn. */
    Patience after(int seat, boolean newTurn) {
        if (newTurn) {
            return FRESH;
        }
        int[] more = Arrays.copyOf(decisions, Math.max(decisions.length, seat + 1));
        more[seat]++;
        return new Patience(more);
    }

    /** Whether a seat has made more decisions than the game allows, and so forfeits it. */
    private <S> boolean isSpent(Game<S, ?> game, S state, int seat) {
        return seat < decisions.length
                && decisions[seat] > game.mostDecisionsInATurn(state)
                && game.toAct(state) != Game.NOBODY
                && game.isPlaying(state, seat);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Patience that && Arrays.equals(decisions, that.decisions);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(decisions);
    }
}
