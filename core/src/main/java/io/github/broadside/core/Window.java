package io.github.broadside.core;

import io.vavr.collection.Seq;

/**
 * A decision that is only a chance to interrupt, and that a seat may let go by.
 *
 * @param <A> the game's actions
 * @param pass the action that lets it go by
 * @param openTo those of the seat's {@linkplain Game#interruptions interruptions} that it could make here; perhaps none
 */
public record Window<A>(A pass, Seq<String> openTo) {}
