package io.github.broadside.musket.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.*;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketParts;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.control.Option;

/** What the game knows about playing itself, with the weights that self-play has tuned. */
public final class MusketPlaybook implements Playbook<MusketState, MusketAction> {
    static final Weights HABITS =
            Weights.guessed(MusketHabit.values()).tunedIn(MusketBot.class.getResource("heuristic.properties"));
    static final Weights FEATURES =
            Weights.guessed(MusketFeature.values()).tunedIn(MusketBot.class.getResource("evaluation.properties"));
    static final MusketBot HEURISTIC = new MusketBot(HABITS);

    /** The heuristic, with the tuned weights. */
    public static Bot<MusketState, MusketAction> tunedHeuristic() {
        return HEURISTIC;
    }

    /** A rehearsal counts only harm, so under another way to win the search plays the menu out by the rules. */
    @Override
    public Option<Portfolio<MusketState, MusketAction>> portfolio(
            Decision<MusketState, MusketAction> decision, int iterations) {
        return Option.when(
                !MusketParts.VICTORY.isChangedBy(decision.view().rules()),
                () -> new MusketPortfolio(decision, iterations));
    }

    @Override
    public Weights heuristicWeights() {
        return HABITS;
    }

    @Override
    public Bot<MusketState, MusketAction> heuristic(Weights weights) {
        return new MusketBot(weights);
    }

    @Override
    public Weights evaluationWeights() {
        return FEATURES;
    }

    @Override
    public double[] features(MusketState state, int seat) {
        return MusketEvaluation.features(MusketPosition.of(state), seat);
    }
}
