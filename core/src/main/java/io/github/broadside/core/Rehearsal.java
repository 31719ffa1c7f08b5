package io.github.broadside.core;

import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;

/** Tries a position that nobody vouches for, by looking at it and playing on from it. It needs nothing from the game. */
final class Rehearsal<S, A> {
    /** The menu of a large game has millions of slots, so only about this many are tried. */
    private static final int SLOTS_TRIED = 48;

    private static final int DECISIONS_AFTER_EACH = 6;
    private static final int DECISIONS_IN_A_LONG_RUN = 120;

    private final Game<S, A> game;
    private final Dice dice = Dice.seeded(0);

    Rehearsal(Game<S, A> game) {
        this.game = game;
    }

    static String cause(RuntimeException e) {
        return e instanceof IllegalArgumentException || e instanceof IllegalStateException
                ? String.valueOf(e.getMessage())
                : "something that the rules need is not there";
    }

    Option<String> fault(S state) {
        try {
            return atRest(state).orElse(() -> game.toAct(state) == Game.NOBODY ? Option.none() : inPlay(state));
        } catch (RuntimeException e) {
            return Option.some("Play cannot go on from here: " + cause(e));
        }
    }

    private Option<String> atRest(S state) {
        int seats = game.seats(state).size();
        int toAct = game.toAct(state);
        if (game.result(state).isDefined() != (toAct == Game.NOBODY)) {
            return Option.some(
                    toAct == Game.NOBODY
                            ? "No seat is to act, but there is no result"
                            : "There is a result, but seat " + toAct + " is to act");
        }
        if (toAct != Game.NOBODY && (toAct < 0 || toAct >= seats || !game.isPlaying(state, toAct))) {
            return Option.some("Seat " + toAct + " is to act, but is not in the game");
        }
        Vector<S> views = Vector.tabulate(seats, seat -> game.view(state, seat));
        for (int seat = 0; seat < seats; seat++) {
            if (views.get(seat).equals(state) && !game.sample(state, seat, dice).equals(state)) {
                return Option.some(
                        "This is a view, with blanks where the secrets should be; a position is a whole state");
            }
        }
        for (S shown : views.append(state).append(game.publicView(state)).distinct()) {
            game.picture(shown).svg();
            game.describe(shown);
            game.scoreboard(shown);
        }
        return Option.none();
    }

    private Option<String> inPlay(S state) {
        Menu<A> menu = game.menu(state);
        if (menu.isEmpty()) {
            return Option.some(game.seats(state).get(game.toAct(state)) + " is to act, but has no legal action");
        }
        Vector<A> actions =
                Vector.rangeBy(0, menu.slots(), 1 + menu.slots() / SLOTS_TRIED).flatMap(menu::slot);
        for (A action : actions) {
            for (Refusal refusal : game.check(state, action)) {
                throw new RefusedException(refusal);
            }
            playOn(after(state, action), DECISIONS_AFTER_EACH, this::anyAction);
        }
        playOn(state, 1, now -> game.heuristic().choose(Decision.in(game, now, dice)));
        playOn(state, DECISIONS_IN_A_LONG_RUN, this::anyAction);
        // Passing works through whatever is pending, down to the last step.
        playOn(state, DECISIONS_IN_A_LONG_RUN, now -> game.onTimeout(game.view(now, game.toAct(now))));
        return Option.none();
    }

    private A anyAction(S state) {
        return game.menu(state).pick(dice);
    }

    private void playOn(S from, int decisions, Function<S, A> player) {
        S state = from;
        for (int made = 0; made < decisions && game.toAct(state) != Game.NOBODY; made++) {
            state = after(state, player.apply(state));
        }
    }

    private S after(S state, A action) {
        return game.apply(state, action, Umpire.silent(dice));
    }
}
