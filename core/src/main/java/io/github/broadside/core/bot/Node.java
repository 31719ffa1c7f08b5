package io.github.broadside.core.bot;

import io.github.broadside.core.Decision;
import io.github.broadside.dice.Dice;
import java.util.ArrayList;
import java.util.List;

/**
 * An information set below the root: all the states that the seat to act cannot tell apart. It starts with the
 * heuristic's action, adds others from the menu as it is visited, and picks among them by UCB1 for its own seat.
 */
final class Node<A> {
    /** An action, and the scores that it has led to. */
    record Edge<A>(A action, Sample scores) {}

    /** Exploration is measured in the node's own spread of scores, which may be hundredths or whole games. */
    private static final double EXPLORATION = 1.5;

    private static final double LEAST_SPREAD = 0.01;

    /** The wider a menu, the less a random action is worth trying: a node takes on this many in as many visits as slots. */
    private static final int WIDENING = 8;

    private final int seat;
    private final Shuffled<A> untried;
    private final List<Edge<A>> edges = new ArrayList<>();
    private final Sample scores = new Sample();

    Node(Decision<?, A> decision, A advice) {
        this.seat = decision.seat();
        this.untried = new Shuffled<>(decision.menu());
        edges.add(new Edge<>(advice, new Sample()));
    }

    int seat() {
        return seat;
    }

    Edge<A> select(Dice dice) {
        if ((long) scores.size() * WIDENING >= (long) edges.size() * untried.slots()) {
            untried.nextBut(edges.get(0).action(), dice).forEach(action -> edges.add(new Edge<>(action, new Sample())));
        }
        Edge<A> best = edges.get(edges.size() - 1);
        if (edges.size() == 1 || best.scores().size() == 0) {
            return best;
        }
        double reach = EXPLORATION * Math.max(LEAST_SPREAD, scores.deviation());
        double logVisits = StrictMath.log(scores.size());
        double bestBound = Double.NEGATIVE_INFINITY;
        for (Edge<A> edge : edges) {
            double bound = edge.scores().mean()
                    + reach * Math.sqrt(logVisits / edge.scores().size());
            if (bound > bestBound) {
                best = edge;
                bestBound = bound;
            }
        }
        return best;
    }

    void learn(Edge<A> edge, double score) {
        edge.scores().add(score);
        scores.add(score);
    }
}
