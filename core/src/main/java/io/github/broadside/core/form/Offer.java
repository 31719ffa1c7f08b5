package io.github.broadside.core.form;

import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Fraction;
import io.vavr.control.Option;

/** An answer to a question of the forms, in the first slot that takes it. Its words are made only when read. */
final class Offer<S, A, T> extends Answer {
    private final FormDialogue<S, A> question;
    private final Opening<S, A, T> opening;
    private final T answer;
    private final int index;

    Offer(FormDialogue<S, A> question, Opening<S, A, T> opening, T answer, int index) {
        this.question = question;
        this.opening = opening;
        this.answer = answer;
        this.index = index;
    }

    boolean isTo(FormDialogue<?, ?> asked) {
        return question.equals(asked);
    }

    Opening<S, A, T> opening() {
        return opening;
    }

    Filled.Entry<T> entry() {
        return new Filled.Entry<>(opening.slot(), answer);
    }

    @Override
    public String value() {
        return question.talk.valueOf(entry());
    }

    @Override
    public String label() {
        return opening.slot().label(question.talk.view, answer);
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public int turnedIndex() {
        return question.talk.numbering.get().turned(index);
    }

    @Override
    public Option<String> piece() {
        return Option.when(opening.slot().isPiece(), answer::toString);
    }

    @Override
    public Option<Point> at() {
        return opening.slot().placeOf(answer);
    }

    @Override
    public Option<Fraction> chance() {
        return opening.with(answer)
                .legalAction()
                .flatMap(question.talk.chancesOf(opening.draft().stage().kind()));
    }
}
