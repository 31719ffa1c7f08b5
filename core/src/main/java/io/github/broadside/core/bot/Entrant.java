package io.github.broadside.core.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.vavr.collection.Vector;

/**
 * A bot as an arena knows it.
 *
 * @param keepsToMenu whether it only ever picks from the menu, so that its actions need no second check
 */
record Entrant<S, A>(String name, Bot<S, A> bot, boolean keepsToMenu) implements NamedBot<S, A> {
    static <S, A> Entrant<S, A> of(String name, Bot<S, A> bot) {
        if (bot instanceof Entrant<S, A> entrant) {
            return new Entrant<>(name, entrant.bot, entrant.keepsToMenu);
        }
        return new Entrant<>(name, bot, false);
    }

    /** Bots with no name are called by their place in the list: "bot 1", "bot 2". */
    static <S, A> Vector<Entrant<S, A>> all(Iterable<? extends Bot<S, A>> bots) {
        Vector<Entrant<S, A>> entrants = Vector.empty();
        for (Bot<S, A> bot : bots) {
            String name = bot instanceof NamedBot<S, A> named ? named.name() : "bot " + (entrants.size() + 1);
            entrants = entrants.append(of(name, bot));
        }
        return entrants;
    }

    @Override
    public A choose(Decision<S, A> decision) {
        return bot.choose(decision);
    }

    @Override
    public String toString() {
        return name;
    }
}
