package io.github.broadside.core.form;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * A game on forms in which everyone may know each action that is played, though not all that comes of it.
 *
 * @param <S> its states
 * @param <A> its actions
 */
public abstract class OpenGame<S, A> implements GameOnForms<S, A> {
    private final String name;
    private final Class<S> stateType;
    private final Forms<S, A> forms;
    private final Seq<Class<?>> eventsAndRefusals;

    /** A game with these facts, which the methods of the same names give. */
    protected OpenGame(String name, Class<S> stateType, Forms<S, A> forms, Class<?>... eventsAndRefusals) {
        this.name = name;
        this.stateType = stateType;
        this.forms = forms;
        this.eventsAndRefusals = Vector.of(eventsAndRefusals);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Class<S> stateType() {
        return stateType;
    }

    @Override
    public final Forms<S, A> forms() {
        return forms;
    }

    @Override
    public final Seq<Class<?>> eventsAndRefusals() {
        return eventsAndRefusals;
    }

    @Override
    public final boolean isPlayedOpenly() {
        return true;
    }
}
