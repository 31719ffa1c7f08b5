package io.github.broadside.core.bot;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one search has learnt of the game after each of its actions. Nodes are found by the view of the seat to act. */
final class Tree<S, A> implements Lookahead<S, A> {
    /** A position becomes a node after this many visits more than its menu has slots. */
    private static final int VISITS_TO_GROW = 4;

    /** The same, where the game can guess its score: a few dice further on would add more noise than knowledge. */
    private static final int VISITS_TO_GROW_PAST_A_GUESS = 48;

    private static final int DEEPEST = 64;
    private static final int MOST_POSITIONS = 50_000;

    private static final class Position<A> {
        private int visits;
        private @Nullable Node<A> node;
    }

    private record Step<A>(Node<A> node, Node.Edge<A> edge) {}

    private final Game<S, A> game;
    private final Effort effort;
    private final int seat;
    private final Trials.Trial<S> first;
    private final Dice dice;
    private final Map<S, Position<A>> positions = new LinkedHashMap<>();
    private final boolean hasGuesses;
    private final boolean canAverage;
    private final Outcomes<S, A> outcomes;

    Tree(Decision<S, A> decision, Trials.Trial<S> first, Effort effort) {
        this.game = decision.game();
        this.effort = effort;
        this.seat = decision.seat();
        this.first = first;
        this.dice = first.choices();
        this.hasGuesses = game.evaluate(first.state(), seat).isDefined();
        this.canAverage = hasGuesses && first.state().equals(decision.view());
        this.outcomes = new Outcomes<>(game, effort::count);
    }

    @Override
    public boolean hasGuesses() {
        return hasGuesses;
    }

    /** Scores the position just after an action. Each outcome that is played counts as an iteration. */
    @Override
    public Glance glance(Intention<S, A> intention) {
        Seq<Outcomes.Outcome<S>> all = canAverage ? outcomes.of(first.state(), intention.first()) : Vector.empty();
        if (!all.isEmpty()) {
            return new Glance(
                    all.foldLeft(0.0, (mean, outcome) -> mean + outcome.chance() * guess(outcome.state(), seat)),
                    true,
                    false);
        }
        effort.count();
        Umpire umpire = Umpire.silent(first.luck());
        return new Glance(
                backUp(List.of(), game.apply(first.state(), intention.first(), umpire), umpire), false, false);
    }

    /** One iteration: plays the action, goes to the edge of the tree and on to a settled position, and scores that. */
    @Override
    public double play(Intention<S, A> intention, Glance glance, Trials.Trial<S> trial) {
        effort.count();
        Umpire umpire = Umpire.silent(trial.luck());
        S after = game.apply(trial.state(), intention.first(), umpire);
        S state = after;
        List<Step<A>> path = new ArrayList<>();
        while (path.size() < DEEPEST && game.toAct(state) != Game.NOBODY) {
            Node<A> node = visit(state);
            if (node == null) {
                break;
            }
            Node.Edge<A> edge = node.select(dice);
            path.add(new Step<>(node, edge));
            state = game.apply(state, edge.action(), umpire);
        }
        if (!glance.exact()) {
            return backUp(path, state, umpire);
        }
        return path.isEmpty() ? glance.score() : backUp(path, state, umpire) - guess(after, seat) + glance.score();
    }

    private @Nullable Node<A> visit(S state) {
        S seen = game.view(state, game.toAct(state));
        Position<A> position = positions.size() < MOST_POSITIONS
                ? positions.computeIfAbsent(seen, unseen -> new Position<>())
                : positions.getOrDefault(seen, new Position<>());
        if (position.node != null) {
            return position.node;
        }
        boolean settled = game.isSettled(state, seat);
        if (!settled) {
            // Otherwise the cost of a budget would grow with the length of the game's turns.
            effort.count();
        }
        int visitsToGrow = hasGuesses ? VISITS_TO_GROW_PAST_A_GUESS : VISITS_TO_GROW;
        if (!settled || ++position.visits >= visitsToGrow + game.menu(seen).slots()) {
            Decision<S, A> decision = Decision.in(game, state, dice);
            position.node = new Node<>(decision, game.heuristic().choose(decision));
        }
        return position.node;
    }

    /** Where the game offers no guess, its heuristic plays on until it does, or until the end. */
    private double backUp(List<Step<A>> path, S leaf, Umpire umpire) {
        S state = leaf;
        Option<Double> own = score(state, seat);
        for (int played = 0; own.isEmpty() && played < LONGEST_PLAYOUT; played++) {
            state = game.apply(state, game.heuristic().choose(Decision.in(game, state, dice)), umpire);
            own = score(state, seat);
        }
        Map<Integer, Double> scores = new LinkedHashMap<>();
        scores.put(seat, own.getOrElse(UNDECIDED));
        S end = state;
        for (Step<A> step : path) {
            step.node.learn(step.edge, scores.computeIfAbsent(step.node.seat(), other -> guess(end, other)));
        }
        return own.getOrElse(UNDECIDED);
    }

    private double guess(S state, int scorer) {
        return score(state, scorer).getOrElse(UNDECIDED);
    }

    private Option<Double> score(S state, int scorer) {
        return game.toAct(state) == Game.NOBODY
                ? game.result(state).map(result -> result.score(scorer))
                : game.evaluate(state, scorer);
    }
}
