package io.github.broadside.examples.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Decisions, and whole games, a second. */
public class PlayBenchmark extends EachGame {
    private RandomPlay<?, ?> play;

    @Setup
    public void setUp() {
        play = new RandomPlay<>(named(scenario));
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
    public Object stepInMatch() {
        return play.stepInMatch();
    }

    @Benchmark
    public Object wholeGame() {
        return play.wholeGame();
    }
}
