package io.github.broadside.core.bot;

import io.github.broadside.core.Decision;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The root of a search, which spends its budget by sequential halving. The actions that look best at a glance challenge
 * the heuristic's choice, trial by trial on the same secrets and dice, and after each round the worse half drop out.
 */
final class Shortlist<S, A> {
    /** The share of the budget that may go on glancing at the menu. */
    private static final double GLANCING = 0.4;

    /** One action is shortlisted for so many iterations of the budget. */
    private static final int ITERATIONS_A_CHALLENGER = 25;

    private static final int FEWEST_CHALLENGERS = 8;

    /** With fewer trials, one roll such as that for the initiative could decide who drops out. */
    private static final int FEWEST_TRIALS = 6;

    /** A challenger must lead by this many standard errors, and by the game's margin, to be played. */
    private static final double ERRORS_OF_LEAD = 0.7;

    /** Where the game can guess its scores, the search stops early once the choice is this sure. */
    private static final double ERRORS_TO_BE_SURE = 2.5;

    /** An action, its scores, and by how much they beat those of the heuristic's choice in the same trials. */
    private final class Candidate {
        private final A action;
        private final Tree.Glance glance;
        private final Sample scores = new Sample();
        private final Sample lead = new Sample();
        private int visits;

        Candidate(A action, S imagined) {
            int before = effort.iterations();
            this.action = action;
            this.glance = tree.glance(imagined, action);
            this.visits = effort.iterations() - before;
        }

        double play(S imagined, int trial) {
            int before = effort.iterations();
            double score = tree.descend(imagined, action, glance, trial);
            visits += effort.iterations() - before;
            scores.add(score);
            return score;
        }

        boolean isClearlyAhead() {
            return leadGiveOrTake(-ERRORS_OF_LEAD) > margin;
        }

        double leadGiveOrTake(double errors) {
            return lead.mean() + errors * lead.error();
        }

        /** Measured against the heuristic's choice, so that a candidate with few trials does not show their luck. */
        Analysis.Line<A> line(Candidate advice) {
            double value = scores.size() == 0 ? glance.score() : advice.scores.mean() + lead.mean();
            return new Analysis.Line<>(action, visits, Math.max(0, Math.min(1, value)));
        }
    }

    private final Decision<S, A> decision;
    private final Effort effort;
    private final Tree<S, A> tree;
    private final double margin;
    private int trials;

    private Shortlist(Decision<S, A> decision, Effort effort) {
        this.decision = decision;
        this.effort = effort;
        this.margin = decision.game().evaluationMargin();
        this.tree = new Tree<>(decision, effort);
    }

    static <S, A> Analysis<A> search(Decision<S, A> decision, Effort effort) {
        A advised = decision.game().heuristic().choose(decision);
        var others = new Shuffled<>(decision.menu());
        return others.nextBut(advised, decision.dice())
                .map(first -> new Shortlist<>(decision, effort).compare(advised, first, others))
                .getOrElse(() -> new Analysis<>(decision.game(), advised, advised, 0, Vector.empty()));
    }

    private Analysis<A> compare(A advised, A firstOther, Shuffled<A> others) {
        S imagined = tree.imagine(trials++);
        var advice = new Candidate(advised, imagined);
        List<Candidate> challengers = new ArrayList<>();
        Option<A> next = Option.some(firstOther);
        while (next.isDefined() && effort.spent() < GLANCING) {
            challengers.add(new Candidate(next.get(), imagined));
            next = others.nextBut(advised, decision.dice());
        }
        challengers.sort(Comparator.comparingDouble(challenger -> -challenger.glance.score()));

        double room = Math.max(FEWEST_CHALLENGERS, effort.likelyTotal() / ITERATIONS_A_CHALLENGER);
        List<Candidate> left = new ArrayList<>(challengers.subList(0, (int) Math.min(challengers.size(), room)));
        halve(advice, left);

        Candidate chosen = left.isEmpty() || !left.get(0).isClearlyAhead() ? advice : left.get(0);
        Vector<Analysis.Line<A>> lines =
                Vector.ofAll(challengers).prepend(advice).map(tried -> tried.line(advice));
        return new Analysis<>(decision.game(), chosen.action, advised, effort.iterations(), lines);
    }

    /** Leaves the best challenger first. */
    private void halve(Candidate advice, List<Candidate> left) {
        while (!left.isEmpty() && effort.spent() < 1) {
            int roundsLeft = Integer.SIZE - Integer.numberOfLeadingZeros(left.size());
            double until = effort.spent() + (1 - effort.spent()) / roundsLeft;
            do {
                trial(advice, left);
            } while (effort.spent() < (trials <= FEWEST_TRIALS ? 1 : until));
            left.removeIf(challenger -> challenger.lead.size() == 0);
            left.sort(Comparator.comparingDouble(challenger -> -challenger.lead.mean()));
            left.subList((left.size() + 1) / 2, left.size()).clear();
            if (tree.hasGuesses() && isDecided(left)) {
                return;
            }
        }
    }

    /** Whether the heuristic's choice, or else the best challenger, is surely as good as every other. */
    private boolean isDecided(List<Candidate> left) {
        double surely = left.isEmpty() ? 0 : Math.max(0, left.get(0).leadGiveOrTake(-ERRORS_TO_BE_SURE));
        return left.stream()
                .skip(surely > margin ? 1 : 0)
                .allMatch(other -> other.leadGiveOrTake(ERRORS_TO_BE_SURE) <= surely + margin);
    }

    private void trial(Candidate advice, List<Candidate> left) {
        int trial = trials++;
        S imagined = tree.imagine(trial);
        double toBeat = advice.play(imagined, trial);
        for (int place = 0; place < left.size() && effort.spent() < 1; place++) {
            Candidate challenger = left.get(place);
            challenger.lead.add(challenger.play(imagined, trial) - toBeat);
        }
    }
}
