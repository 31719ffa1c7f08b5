package io.github.broadside.core.form;

import io.github.broadside.dice.Fraction;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One kind of a game's actions: its class, its form, and how it is made from the answers.
 *
 * @param <B> the actions of this kind
 */
record ActionKind<S, A, B extends A>(Class<B> type, Function<Filled, ? extends B> make, Form<S, B> form) {
    boolean covers(A action) {
        return type.isInstance(action) && form.isFor(type.cast(action));
    }

    String text(A action) {
        var text = new StringBuilder();
        var pen = new Part.Pen<S>() {
            @Override
            public void word(String word) {
                text.append(text.isEmpty() || word.equals(",") ? "" : " ").append(word);
            }

            @Override
            public <T> void answer(Slot<S, T> slot, T value) {
                word(slot.text(value));
            }
        };
        form.parts().forEach(part -> part.write(type.cast(action), pen));
        return text.toString();
    }

    /** The answers that make an action, in the order in which they are asked for. */
    List<Filled.Entry<?>> answers(A action) {
        var answers = new ArrayList<Filled.Entry<?>>();
        var pen = new Part.Pen<S>() {
            @Override
            public void word(String word) {}

            @Override
            public <T> void answer(Slot<S, T> slot, T value) {
                answers.add(new Filled.Entry<>(slot, value));
            }
        };
        B own = type.cast(action);
        for (var rest = form.asked(); !rest.isEmpty(); rest = rest.tail()) {
            rest.head().write(own, pen);
        }
        return answers;
    }

    Option<A> read(Reading text) {
        return Option.narrow(text.as(form, make));
    }

    Function<A, Option<Fraction>> chancesIn(S state) {
        return form.chancesIn(state).compose(type::cast);
    }

    Seq<Slot<S, ?>> slots() {
        return form.parts().flatMap(Part::slots);
    }

    String verb() {
        return slots().find(Slot::isWord).map(slot -> slot.words().head()).getOrElse("");
    }
}
