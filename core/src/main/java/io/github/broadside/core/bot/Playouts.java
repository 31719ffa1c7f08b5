package io.github.broadside.core.bot;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Tries a portfolio's intentions out: the seat follows one, and the portfolio's bot decides all else. */
final class Playouts<S, A> implements Lookahead<S, A> {
    /** Past so many states, what has been kept is forgotten, so that a long search needs no more memory than a short one. */
    private static final int MOST_KEPT = 20_000;

    /** A glance counts as exact if the little that it sampled makes it as good as so many trials. */
    private static final double AS_GOOD_AS_EXACT = 400;

    /**
     * A line of play, so far.
     *
     * @param played how many of its decisions were the intention's
     */
    private record Line<S>(S state, int decisions, int played) {}

    /** An action, whether it is the intention's, and whether it counts toward an iteration. */
    private record Step<A>(A action, boolean intended, boolean counts) {}

    private final Game<S, A> game;
    private final int seat;
    private final Portfolio<S, A> portfolio;
    private final Effort effort;
    private final Trials.Trial<S> first;
    private final boolean seesAll;
    private final Outcomes<S, A> outcomes;
    private final boolean hasGuesses;

    /** Where lines meet: what the portfolio's bot does in each state so far, and what each is worth. */
    private final Map<S, A> choicesMade = new LinkedHashMap<>();

    private final Map<S, Double> scores = new LinkedHashMap<>();

    /** The decisions played that no iteration has been counted for. */
    private int uncounted;

    /** Of the glance under way: the sum of the squared chances of the lines that it sampled. */
    private double sampled;

    /** And whether each of its lines was as good as answered. */
    private boolean allAnswered;

    Playouts(Decision<S, A> decision, Portfolio<S, A> portfolio, Trials.Trial<S> first, Effort effort) {
        this.game = decision.game();
        this.seat = decision.seat();
        this.portfolio = portfolio;
        this.effort = effort;
        this.first = first;
        this.seesAll = first.state().equals(decision.view());
        this.outcomes = new Outcomes<>(game, this::countDecision);
        this.hasGuesses = portfolio.evaluate(game, first.state(), seat).isDefined();
    }

    @Override
    public boolean hasGuesses() {
        return hasGuesses;
    }

    @Override
    public Glance glance(Intention<S, A> intention) {
        Option<Double> foreseen = portfolio.foresee(intention);
        if (foreseen.isDefined()) {
            effort.count();
            return new Glance(foreseen.get(), true, true);
        }
        int before = effort.iterations();
        sampled = 0;
        allAnswered = true;
        double score = expect(intention, new Line<>(first.state(), 0, 0), 1);
        endLine(before);
        boolean exact = seesAll && sampled * AS_GOOD_AS_EXACT <= 1;
        return new Glance(score, exact, exact && allAnswered);
    }

    /** The mean score once the intention is carried out, from a line of this chance. */
    private double expect(Intention<S, A> intention, Line<S> line, double chance) {
        if (isCarriedOut(line)) {
            return opinion(line);
        }
        Dice choices = first.choices();
        Step<A> step = next(intention, line, choices);
        Seq<Outcomes.Outcome<S>> all =
                seesAll && chance >= portfolio.exactDownTo() ? outcomes.of(line.state, step.action) : Vector.empty();
        if (all.isEmpty()) {
            EvenDice luck = first.luck();
            Umpire umpire = Umpire.silent(luck);
            Line<S> end = carryOut(intention, play(line, step, umpire), umpire, choices);
            sampled += luck.wereThrown() ? chance * chance : 0;
            return opinion(end);
        }
        double mean = 0;
        for (Outcomes.Outcome<S> outcome : all) {
            mean += outcome.chance() * expect(intention, after(line, step, outcome.state()), chance * outcome.chance());
        }
        return mean;
    }

    private double opinion(Line<S> line) {
        allAnswered &= isAnswered(line);
        return score(line);
    }

    @Override
    public double play(Intention<S, A> intention, Glance glance, Trials.Trial<S> trial) {
        int before = effort.iterations();
        Umpire umpire = Umpire.silent(trial.luck());
        Dice choices = trial.choices();
        Line<S> line = carryOut(intention, new Line<>(trial.state(), 0, 0), umpire, choices);
        double luck = glance.exact() ? score(line) - glance.score() : 0;
        while (!isAnswered(line)) {
            line = play(line, next(intention, line, choices), umpire);
        }
        endLine(before);
        return score(line) - luck;
    }

    private Line<S> carryOut(Intention<S, A> intention, Line<S> start, Umpire umpire, Dice choices) {
        Line<S> line = start;
        while (!isCarriedOut(line)) {
            line = play(line, next(intention, line, choices), umpire);
        }
        return line;
    }

    private Step<A> next(Intention<S, A> intention, Line<S> line, Dice choices) {
        if (line.decisions == 0) {
            return new Step<>(intention.first(), true, true);
        }
        Decision<S, A> decision = Decision.in(game, line.state, choices);
        A scripted = decision.seat() == seat ? intention.script().next(decision, line.played) : null;
        if (scripted != null && decision.check(scripted).isEmpty()) {
            return new Step<>(scripted, true, !portfolio.linesMeet());
        }
        int known = choicesMade.size();
        A action = recall(choicesMade, line.state, () -> portfolio.playOn(decision));
        return new Step<>(action, false, !portfolio.linesMeet() || choicesMade.size() != known);
    }

    private <T> T recall(Map<S, T> memory, S state, Supplier<T> afresh) {
        if (!portfolio.linesMeet()) {
            return afresh.get();
        }
        if (memory.size() == MOST_KEPT) {
            memory.clear();
        }
        return memory.computeIfAbsent(state, any -> afresh.get());
    }

    private Line<S> play(Line<S> line, Step<A> step, Umpire umpire) {
        if (step.counts) {
            countDecision();
        }
        return after(line, step, game.apply(line.state, step.action, umpire));
    }

    private Line<S> after(Line<S> line, Step<A> step, S state) {
        return new Line<>(state, line.decisions + 1, line.played + (step.intended ? 1 : 0));
    }

    private boolean isCarriedOut(Line<S> line) {
        return line.decisions > 0
                && (isOver(line) || (hasGuesses && portfolio.isCarriedOut(line.state, line.decisions)));
    }

    private boolean isAnswered(Line<S> line) {
        return isOver(line) || portfolio.isAnswered(line.state, line.decisions);
    }

    private boolean isOver(Line<S> line) {
        return game.toAct(line.state) == Game.NOBODY || line.decisions == LONGEST_PLAYOUT;
    }

    private double score(Line<S> line) {
        return game.toAct(line.state) == Game.NOBODY
                ? game.result(line.state).get().score(seat)
                : recall(
                        scores,
                        line.state,
                        () -> portfolio.evaluate(game, line.state, seat).getOrElse(UNDECIDED));
    }

    private void countDecision() {
        if (++uncounted >= portfolio.decisionsAnIteration()) {
            uncounted = 0;
            effort.count();
        }
    }

    /** A line counts as at least one iteration, though all of it was recalled. */
    private void endLine(int iterationsBefore) {
        if (uncounted > 0 || effort.iterations() == iterationsBefore) {
            uncounted = 0;
            effort.count();
        }
    }
}
