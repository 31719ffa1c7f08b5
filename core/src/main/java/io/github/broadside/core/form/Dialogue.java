package io.github.broadside.core.form;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.picture.Mark;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * A decision as short questions, for a client that knows no rules. Every answer on offer leads to a legal action, and
 * every action on the menu can be reached. It is a value, made from the seat's view, and asking changes nothing.
 *
 * <pre>{@code
 * Dialogue<A> dialogue = match.options().get();
 * while (dialogue.action().isEmpty()) {
 *     dialogue = dialogue.then(dialogue.next().head());
 * }
 * match = match.then(dialogue.action().get());
 * }</pre>
 *
 * @param <A> the game's actions
 */
public sealed interface Dialogue<A> permits FormDialogue, MenuDialogue {
    /** The most answers that one action may take. */
    int MOST_ANSWERS = 2_500;

    /** The most actions that a game with no forms offers, and so the size of its action space. Any other is still taken. */
    int MOST_ON_A_PLAIN_MENU = 4_096;

    /** The first question of the decision in a view: by the game's forms or, if it has none, by its menu. */
    static <S, A> Dialogue<A> of(Game<S, A> game, S view) {
        return game instanceof GameOnForms<S, A> formed
                ? formed.forms().dialogue(game, view)
                : new MenuDialogue<>(game, view, Option.none());
    }

    /** What is being asked, for a person. */
    String question();

    /** The values of the answers so far. */
    Seq<String> chosen();

    /** The legal action that they already make, if any. There may be more to add to it. */
    Option<A> action();

    /** The answers on offer. There is at least one unless there is an action. */
    Seq<Answer> next();

    /** What else may be added. */
    Option<Free> free();

    /** What to draw over the picture to guide the next answer, or to show what the action would do. */
    Seq<Mark> guides();

    /** Every index of this scenario is below it. */
    int size();

    /** A word or two on what each index stands for, such as {@code shoots} or {@code piece 3}. */
    Seq<String> indexNames();

    /** After some more answers, on offer or not, or why they lead to no legal action. */
    Either<Refusal, Dialogue<A>> after(Seq<String> values);

    /** What the rules have against a piece or a place that is not on offer, with any verb: for one who points at it. */
    Seq<Refusal> reasonsAgainst(String value);

    /** The answers that make an action, from the first question. */
    Seq<String> answersFor(A action);

    /** After one more answer, such as a free place or number, or why it leads to no legal action. */
    default Either<Refusal, Dialogue<A>> after(String value) {
        return after(Vector.of(value));
    }

    /** After an answer that is on offer. */
    default Dialogue<A> then(Answer answer) {
        return after(answer.value()).getOrElseThrow(RefusedException::new);
    }
}
