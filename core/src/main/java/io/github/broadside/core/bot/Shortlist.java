package io.github.broadside.core.bot;

import io.github.broadside.core.Game;
import io.github.broadside.core.playbook.Intention;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/**
 * The root of a search, which spends its budget by sequential halving. The candidates that look best at a glance challenge
 * the heuristic's choice, trial by trial on the same secrets and dice, and after each round the worse half drop out.
 */
final class Shortlist<S, A> {
    /** The share of the budget that may go on glancing at the menu. */
    private static final double GLANCING = 0.4;

    /** One challenger is shortlisted for every so many lines that the rest of the budget can pay for. */
    private static final int TRIALS_A_CHALLENGER = 15;

    private static final int FEWEST_CHALLENGERS = 3;

    /** With fewer trials, one roll such as that for the initiative could decide who drops out. */
    private static final int FEWEST_TRIALS = 6;

    /** A challenger must lead by this many standard errors, and by the game's margin, to be played. */
    private static final double ERRORS_OF_LEAD = 0.7;

    /** Where the game can guess its scores, the search stops early once the choice is this sure. */
    private static final double ERRORS_TO_BE_SURE = 2.5;

    /** An intention, its scores, and by how much they beat those of the heuristic's choice in the same trials. */
    private final class Candidate {
        private final Intention<S, A> intention;
        private final Lookahead.Glance glance;
        private final Sample scores = new Sample();
        private final Sample lead = new Sample();
        private int visits;

        Candidate(Intention<S, A> intention) {
            int before = effort.iterations();
            this.intention = intention;
            this.glance = lookahead.glance(intention);
            this.visits = effort.iterations() - before;
        }

        double play(Trials.Trial<S> trial) {
            int before = effort.iterations();
            double score = glance.isFinal() ? glance.score() : lookahead.play(intention, glance, trial);
            visits += effort.iterations() - before;
            scores.add(score);
            return score;
        }

        /** Whether its lead is known exactly, with no trials. */
        boolean isKnown() {
            return glance.isFinal() && tried.get(0).glance.isFinal();
        }

        boolean isClearlyAhead() {
            return leadGiveOrTake(-ERRORS_OF_LEAD) > margin;
        }

        double leadGiveOrTake(double errors) {
            if (isKnown()) {
                return glance.score() - tried.get(0).glance.score();
            }
            return errors == 0 ? lead.mean() : lead.mean() + errors * lead.error();
        }

        /** Measured against the heuristic's choice, so that a candidate with few trials does not show their luck. */
        Analysis.Line<A> line(Candidate advice) {
            double value = scores.size() == 0 ? glance.score() : advice.scores.mean() + lead.mean();
            return new Analysis.Line<>(intention.first(), intention.name(), visits, Math.max(0, Math.min(1, value)));
        }
    }

    private final Game<S, A> game;
    private final Effort effort;
    private final Trials<S> trials;
    private final Lookahead<S, A> lookahead;
    private final double margin;

    /** The heuristic's choice, and then the challengers. */
    private final List<Candidate> tried = new ArrayList<>();

    /** The challengers that have not dropped out, the best first as of the last round. */
    private final List<Candidate> left = new ArrayList<>();

    Shortlist(Game<S, A> game, Trials<S> trials, Lookahead<S, A> lookahead, Effort effort) {
        this.game = game;
        this.effort = effort;
        this.trials = trials;
        this.lookahead = lookahead;
        this.margin = game.evaluationMargin();
    }

    Analysis<A> compare(A advised, Iterator<Intention<S, A>> others) {
        try {
            tried.add(new Candidate(Intention.of("", advised)));
            glanceAt(others);
            halve(tried.get(0));
        } catch (Effort.OutOfTime late) {
            dropWorseHalf();
        }
        A chosen = left.isEmpty() || !left.get(0).isClearlyAhead()
                ? advised
                : left.get(0).intention.first();
        Vector<Analysis.Line<A>> lines = Vector.ofAll(tried).map(candidate -> candidate.line(tried.get(0)));
        return new Analysis<>(game, chosen, advised, effort.iterations(), lines);
    }

    /** While every glance is final, nothing need be kept back for trials. */
    private void glanceAt(Iterator<Intention<S, A>> others) {
        boolean allFinal = tried.get(0).glance.isFinal();
        while (effort.spent() < (allFinal ? 1 : GLANCING) && others.hasNext()) {
            var challenger = new Candidate(others.next());
            tried.add(challenger);
            left.add(challenger);
            allFinal &= challenger.glance.isFinal();
        }
        left.sort(Comparator.comparingDouble(challenger -> -challenger.glance.score()));
    }

    private void halve(Candidate advice) {
        if (needsTrials() && effort.spent() < 1) {
            firstTrial(advice);
        }
        do {
            int roundsLeft = Integer.SIZE - Integer.numberOfLeadingZeros(left.size());
            double until = effort.spent() + (1 - effort.spent()) / roundsLeft;
            while (needsTrials() && effort.spent() < (advice.scores.size() < FEWEST_TRIALS ? 1 : until)) {
                Trials.Trial<S> trial = trials.next();
                challenge(advice.play(trial), trial);
            }
            dropWorseHalf();
        } while (needsTrials() && effort.spent() < 1 && !(lookahead.hasGuesses() && isDecided()));
    }

    private boolean needsTrials() {
        return !left.stream().allMatch(Candidate::isKnown);
    }

    /** What the heuristic's line costs tells how many challengers the budget can afford. */
    private void firstTrial(Candidate advice) {
        int before = effort.iterations();
        Trials.Trial<S> trial = trials.next();
        double toBeat = advice.play(trial);
        double lines = effort.likelyLeft() / Math.max(1, effort.iterations() - before);
        double room = Math.max(FEWEST_CHALLENGERS, lines / TRIALS_A_CHALLENGER);
        left.subList((int) Math.min(left.size(), room), left.size()).clear();
        challenge(toBeat, trial);
    }

    private void challenge(double toBeat, Trials.Trial<S> trial) {
        for (int place = 0; place < left.size() && effort.spent() < 1; place++) {
            Candidate challenger = left.get(place);
            challenger.lead.add(challenger.play(trial) - toBeat);
        }
    }

    private void dropWorseHalf() {
        left.removeIf(challenger -> challenger.lead.size() == 0 && !challenger.isKnown());
        left.sort(Comparator.comparingDouble(challenger -> -challenger.leadGiveOrTake(0)));
        left.subList((left.size() + 1) / 2, left.size()).clear();
    }

    /** Whether the heuristic's choice, or else the best challenger, is surely as good as every other. */
    private boolean isDecided() {
        double surely = left.isEmpty() ? 0 : Math.max(0, left.get(0).leadGiveOrTake(-ERRORS_TO_BE_SURE));
        return left.stream()
                .skip(surely > margin ? 1 : 0)
                .allMatch(other -> other.leadGiveOrTake(ERRORS_TO_BE_SURE) <= surely + margin);
    }
}
