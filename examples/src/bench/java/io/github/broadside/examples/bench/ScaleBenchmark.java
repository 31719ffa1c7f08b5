package io.github.broadside.examples.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Decisions a second with the usual pieces, and with ten times as many. */
public class ScaleBenchmark extends Timed {
    @Param({"musket", "fleet", "boats", "skirmish"})
    public String game;

    @Param({"1", "10"})
    public int times;

    private RandomPlay<?, ?> play;
    private RandomAnswers<?, ?> answers;

    @Setup
    public void setUp() {
        play = new RandomPlay<>(Crowds.of(game, times));
        answers = new RandomAnswers<>(Crowds.of(game, times));
    }

    @Benchmark
    public Object step() {
        return play.step();
    }

    @Benchmark
    public Object stepListingAll() {
        return play.stepListingAll();
    }

    @Benchmark
    public Object stepWithHints() {
        return play.stepWithHints();
    }

    @Benchmark
    public Object answer() {
        answers.playWhatIsSaid();
        return answers.next();
    }
}
