package io.github.broadside.core.bot;

import io.github.broadside.core.Bot;

/**
 * A bot with a name for reports. {@link Bots#named} gives one to any bot.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public interface NamedBot<S, A> extends Bot<S, A> {
    /** What reports call it. */
    String name();
}
