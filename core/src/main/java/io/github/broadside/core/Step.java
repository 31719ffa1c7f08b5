package io.github.broadside.core;

import io.vavr.collection.Seq;

/**
 * What an action leads to.
 *
 * @param <S> the game's states
 * @param state the new state, or a seat's view of it
 * @param events what happened on the way
 */
public record Step<S>(S state, Seq<Event> events) {}
