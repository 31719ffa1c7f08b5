package io.github.broadside.core;

import io.github.broadside.dice.Budget;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.OverBudgetException;
import io.github.broadside.dice.Resolver;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Supplier;

/** The odds of a match's actions and plans. They are worked from the view of the seat to act, so they betray no secret. */
record Prospects<S, A>(Match<S, A> match) {
    Either<Refusal, Resolver<Step<S>>> outlook(A action) {
        return Match.unless(match.check(action), () -> Forecast.outlook(match.game(), match.viewToAct(), action));
    }

    Either<Refusal, Resolver<Plan.Ending<S>>> outlookOf(Plan<S, A> plan) {
        return Match.unless(match.halted(), () -> plan.asRule(match.game(), match.viewToAct()));
    }

    Either<Refusal, Odds<String>> odds(A action) {
        return outlook(action).flatMap(rule -> withinBudget(rule.map(Step::story)::odds));
    }

    <T> Either<Refusal, Odds<T>> odds(A action, Function<? super S, ? extends T> question) {
        return match.check(action)
                .fold(() -> withinBudget(() -> match.decision(0).odds(action, question)), Either::left);
    }

    <T> Either<Refusal, Odds<T>> oddsOf(Plan<S, A> plan, Function<? super S, ? extends T> question) {
        return Match.unless(match.halted(), match::viewToAct)
                .flatMap(view -> withinBudget(() -> plan.odds(match.game(), view, Budget.standard())))
                .flatMap(endings -> Match.unless(
                        whyItNeverStarts(plan, endings), () -> endings.map(ending -> question.apply(ending.view()))));
    }

    private Option<Refusal> whyItNeverStarts(Plan<S, A> plan, Odds<Plan.Ending<S>> endings) {
        boolean neverStarts = endings.outcomes().forAll(ending -> ending.played() == 0);
        return plan.actions().headOption().filter(first -> neverStarts).flatMap(match::check);
    }

    private static <T> Either<Refusal, Odds<T>> withinBudget(Supplier<Odds<T>> odds) {
        try {
            return Either.right(odds.get());
        } catch (OverBudgetException e) {
            return Either.left(new Refusals.OverBudget(Budget.standard().cases()));
        }
    }
}
