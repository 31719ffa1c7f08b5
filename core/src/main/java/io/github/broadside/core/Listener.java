package io.github.broadside.core;

import java.util.function.Consumer;

/**
 * Hands each event to the handlers of its type, in the order in which they were added. It is immutable, and a match holds
 * none: give it the events that it may hear, as in {@code match.latestEvents().forEach(listener)}.
 */
public final class Listener implements Consumer<Event> {
    private final Consumer<Event> handlers;

    private Listener(Consumer<Event> handlers) {
        this.handlers = handlers;
    }

    /** A listener for one type of event: a record, or an interface over several. */
    public static <E extends Event> Listener to(Class<E> type, Consumer<? super E> handler) {
        return new Listener(event -> {
            if (type.isInstance(event)) {
                handler.accept(type.cast(event));
            }
        });
    }

    /** This listener with one more handler. */
    public <E extends Event> Listener and(Class<E> type, Consumer<? super E> handler) {
        return new Listener(handlers.andThen(to(type, handler)));
    }

    @Override
    public void accept(Event event) {
        handlers.accept(event);
    }
}
