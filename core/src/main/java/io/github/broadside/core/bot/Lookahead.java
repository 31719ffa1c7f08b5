package io.github.broadside.core.bot;

import io.github.broadside.core.playbook.Intention;

/** How a {@link Shortlist} tries its candidates out. It counts its own iterations. */
interface Lookahead<S, A> {
    /** The score of a position that nothing can be said of. */
    double UNDECIDED = 0.5;

    /** The most decisions to play in the hope of an end. */
    int LONGEST_PLAYOUT = 10_000;

    /**
     * A first opinion.
     *
     * @param exact whether it is the mean over all the dice that it took
     * @param isFinal whether trials would add nothing to it
     */
    record Glance(double score, boolean exact, boolean isFinal) {}

    /** Whether the game evaluates positions, so that scores do not come from playouts alone. */
    boolean hasGuesses();

    Glance glance(Intention<S, A> intention);

    /** The seat's score in a trial. After an exact glance, the luck that it covered is known, and is taken out. */
    double play(Intention<S, A> intention, Glance glance, Trials.Trial<S> trial);
}
