package io.github.broadside.examples.bench;

import io.github.broadside.core.Game;
import io.github.broadside.core.Hint;
import io.github.broadside.core.Match;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Endless random play through the public API. A finished game is followed by a new one, whose opening is timed too. */
final class RandomPlay<S, A> {
    private final Game<S, A> game;
    private final S laidOut;
    private final Dice dice = Dice.seeded(1);
    private final Umpire umpire = Umpire.silent(dice);
    private S state;
    private Match<S, A> match;

    RandomPlay(Setup<S, A> setup) {
        game = setup.game();
        laidOut = setup.layOut().get();
        state = game.begin(laidOut, umpire);
        match = Match.start(game, laidOut, Dice.seeded(1));
    }

    /** Picks from the menu and applies. The old state is handed back, so that it has to be kept. */
    S step() {
        return advance(game.menu(state).pick(dice));
    }

    /** The same, but works out every action on the menu before it picks. */
    S stepListingAll() {
        Vector<A> all = game.menu(state).toVector();
        return advance(all.get(dice.below(all.size())));
    }

    /** Gives a hint for each piece and verb, and then takes a step. */
    Seq<Hint> stepWithHints() {
        Seq<Hint> hints = game.hints(game.view(state, game.toAct(state)));
        step();
        return hints;
    }

    private S advance(A action) {
        S old = state;
        S next = game.apply(old, action, umpire);
        state = game.toAct(next) == Game.NOBODY ? game.begin(laidOut, umpire) : next;
        return old;
    }

    /** A step through a match, which checks the action again and keeps the events and history. */
    Match<S, A> stepInMatch() {
        Match<S, A> old = match;
        Match<S, A> next = old.then(old.menu().pick(dice));
        match = next.isOver() ? Match.start(game, laidOut, Dice.seeded(dice.below(Integer.MAX_VALUE))) : next;
        return old;
    }

    S wholeGame() {
        S playing = game.begin(laidOut, umpire);
        while (game.toAct(playing) != Game.NOBODY) {
            playing = game.apply(playing, game.menu(playing).pick(dice), umpire);
        }
        return playing;
    }
}
