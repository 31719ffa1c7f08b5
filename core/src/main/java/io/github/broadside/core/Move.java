package io.github.broadside.core;

import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * One decision in a match's history. It is the referee's record: the action and events may hold secrets.
 *
 * @param <A> the game's actions
 * @param seat who decided; {@link Game#NOBODY} for the referee's correction or take-back
 * @param action what was played; none for those, for a concession, or if a save whose log no longer replays has text that is
 *     no action today
 * @param events what happened, rolls included
 */
public record Move<A>(int seat, Option<A> action, Seq<Event> events) {}
