package io.github.broadside.core.contract;

import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.form.GameOnForms;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Supplier;

/** Checks that a decision's dialogue has no dead end, reaches the menu, numbers its answers well and keeps secrets. */
final class DialogueCheck<S, A> {
    private static final int WALKS = 2;
    private static final int ACTIONS_SOUGHT = 3;

    private final Game<S, A> game;
    private final Dice sampler;
    private Option<Integer> size = Option.none();

    DialogueCheck(Game<S, A> game, Dice sampler) {
        this.game = game;
        this.sampler = sampler;
    }

    void check(Match<S, A> match, A played) {
        Dialogue<A> first = match.options().get();
        size = size.orElse(Option.some(first.size()));
        Promise.that(size.contains(first.size()), "The action space keeps its size");
        Dialogue<A> withSecrets = Dialogue.of(game, match.state());
        for (int walk = 0; walk < WALKS; walk++) {
            walk(match, first, withSecrets);
        }
        for (int sought = 0; sought < ACTIONS_SOUGHT; sought++) {
            reach(first, match.menu().pick(sampler));
        }
        Promise.that(
                first.after(first.answersFor(played)).exists(end -> end.action().contains(played)),
                "Any legal action can be said as answers",
                () -> game.text(played));
        Promise.that(
                ActionJson.read(game, Json.parse(ActionJson.write(game, played).toString()))
                        .equals(played),
                "Every action round-trips as JSON",
                () -> game.text(played));
    }

    private void walk(Match<S, A> match, Dialogue<A> dialogue, Dialogue<A> withSecrets) {
        Seq<Answer> next = dialogue.next();
        Supplier<Object> where = () -> "after " + dialogue.chosen().mkString("[", ", ", "]");
        Promise.that(
                !dialogue.question().isBlank()
                        && next.forAll(answer -> !answer.label().isBlank()),
                "A question and its answers have words",
                where);
        Promise.that(
                next.map(Answer::index).distinct().count(index -> index >= 0 && index < dialogue.size()) == next.size(),
                "Each answer has an index of its own, below the size",
                where);
        Promise.that(
                next.equals(withSecrets.next())
                        && dialogue.free().equals(withSecrets.free())
                        && dialogue.question().equals(withSecrets.question()),
                "A dialogue betrays no secret",
                where);
        Promise.that(
                dialogue.action().forAll(action -> match.check(action).isEmpty()),
                "A dialogue's action is legal",
                where);
        // Half of the actions that are ready are added to, if they can be.
        if (next.nonEmpty() && (dialogue.action().isEmpty() || sampler.below(2) == 0)) {
            Answer answer = next.get(sampler.below(next.size()));
            String value = answer.value();
            Either<Refusal, Dialogue<A>> after = dialogue.after(value);
            Promise.that(
                    after.isRight(),
                    "A dialogue has no dead end",
                    () -> value + " " + where.get() + ": " + after.getLeft().message());
            Dialogue<A> picked = dialogue.then(answer);
            Promise.that(
                    picked.next().equals(after.get().next())
                            && picked.action().equals(after.get().action()),
                    "An answer means the same picked as typed",
                    () -> value + " " + where.get());
            walk(match, picked, withSecrets.after(value).getOrElse(withSecrets));
        }
    }

    private void reach(Dialogue<A> first, A action) {
        if (!(game instanceof GameOnForms) && first.next().size() == Dialogue.MOST_ON_A_PLAIN_MENU) {
            return;
        }
        Dialogue<A> dialogue = first;
        for (String value : first.answersFor(action)) {
            Option<Answer> answer =
                    dialogue.next().find(offered -> offered.value().equals(value));
            Promise.that(
                    answer.isDefined(), "Every menu action can be reached", () -> value + " of " + game.text(action));
            dialogue = dialogue.then(answer.get());
        }
        Promise.that(
                dialogue.action().contains(action), "An action's answers make that action", () -> game.text(action));
    }
}
