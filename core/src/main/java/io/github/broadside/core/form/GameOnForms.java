package io.github.broadside.core.form;

import io.github.broadside.core.Game;
import io.github.broadside.core.Hint;
import io.github.broadside.core.Menu;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * A game whose actions are described by {@link Forms}, from which it gets its text, its hints, its menu and a dialogue of
 * short questions.
 *
 * @param <S> its states
 * @param <A> its actions
 */
public interface GameOnForms<S, A> extends Game<S, A> {
    /** The forms, which should be made once. */
    Forms<S, A> forms();

    /** Every action that the slots' candidates make. A game with too many for that gives a lazy menu of good ones. */
    @Override
    default Menu<A> menu(S state) {
        return toAct(state) == NOBODY ? Menu.empty() : forms().menu(this, state);
    }

    @Override
    default String text(A action) {
        return forms().text(action);
    }

    @Override
    default A parse(String text) {
        return forms().parse(text);
    }

    @Override
    default Seq<Hint> hints(S view) {
        return toAct(view) == NOBODY ? Vector.empty() : forms().hints(this, view);
    }

    /** For a learner to imitate: where the dialogue offers no form like an action's, the nearest action that it does. */
    default A offeredLike(A action) {
        return action;
    }
}
