package io.github.broadside.core.form;

import io.github.broadside.core.Hint;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Sums a dialogue up as hints. Pieces and verbs are followed, and what comes after a verb is its targets. */
final class Hints {
    private Hints() {}

    static <S, A> Seq<Hint> of(FormDialogue<S, A> question, String piece) {
        return question.offers()
                .toVector()
                .zipWithIndex()
                .flatMap(each -> after(question, each._1(), each._2() == 0, piece));
    }

    private static <S, A> Seq<Hint> after(
            FormDialogue<S, A> question, Offer<S, A, ?> offer, boolean first, String piece) {
        Draft<S, A> draft = offer.opening().draft();
        if (offer.opening().isLast() && !draft.form().asksItsVerb()) {
            // One hint has all the targets, so the first of them speaks for the rest.
            return first
                    ? Vector.of(
                            hint(question, piece, draft, draft.stage().kind().verb()))
                    : Vector.empty();
        }
        String answer = offer.entry().value().toString();
        return offer.opening().slot().isWord()
                ? Vector.of(hint(question.picking(offer), piece, draft, answer))
                : of(question.picking(offer), answer);
    }

    private static <S, A> Hint hint(FormDialogue<S, A> question, String piece, Draft<S, A> draft, String verb) {
        Seq<String> targets = question.offers()
                .toVector()
                .filter(offer -> !offer.opening().slot().isWord()
                        && offer.opening().bounds().isEmpty())
                .map(offer -> offer.piece().getOrElse(() -> offer.entry().text()));
        Option<Hint.Allowance> allowance = draft.form()
                .allowance(draft.view(), draft.filled())
                .orElse(() -> question.free().map(Free::allowance));
        return new Hint(piece, verb, targets, allowance);
    }
}
