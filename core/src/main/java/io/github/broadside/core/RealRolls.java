package io.github.broadside.core;

import io.github.broadside.dice.Attempt;
import io.github.broadside.dice.RealDice;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** A match on real dice. Its task is run again from the start each time that more is given, and waits while it wants more. */
record RealRolls<S, A>(Match<S, A> match) {
    Match<S, A> perform(Task<A> task) {
        Attempt<Task.Done<S>> attempt = attempt(task);
        return attempt.result()
                .map(done -> match.after(task, done, attempt.diceAfter()))
                .getOrElse(() -> new Match<>(match.game(), match.state(), match.past, match.luck, Option.some(task)));
    }

    Option<Request> wanted() {
        return match.waiting.flatMap(task -> attempt(task).wanted());
    }

    Either<Refusal, Match<S, A>> give(Seq<Integer> faces, Seq<String> cards) {
        if (match.waiting.isEmpty()) {
            return Either.left(new Refusals.BadDice("No roll or draw is wanted"));
        }
        try {
            return Either.right(match.perform(match.waiting.get().given(faces, cards)));
        } catch (IllegalArgumentException e) {
            return Either.left(new Refusals.BadDice(String.valueOf(e.getMessage())));
        }
    }

    /** The luck that is left, past any card that was drawn for an action which is waiting for dice. */
    Luck luckLeft() {
        return match.waiting.fold(
                () -> match.luck, task -> Luck.of(attempt(task).diceAfter()));
    }

    /** Whether all that an earlier stage had been given for its waiting task still stands. */
    boolean goOnFrom(Match<S, A> earlier) {
        return match.decisions() != earlier.decisions()
                || earlier.waiting.forAll(was -> match.waiting.fold(was::isOpening, task -> task.goesOnFrom(was)));
    }

    private Attempt<Task.Done<S>> attempt(Task<A> task) {
        Resolver<Task.Done<S>> rule = dice -> match.run(task, dice);
        return rule.withRealDice((RealDice) match.luck.dice()).give(task.faces(), task.cards());
    }
}
