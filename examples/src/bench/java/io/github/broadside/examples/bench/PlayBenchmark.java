package io.github.broadside.examples.bench;

import io.github.broadside.core.box.Games;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Decisions, and whole games, a second. */
public class PlayBenchmark extends Timed {
    @Param({
        "musket/open-field",
        "fleet/squadrons",
        "boats/salvage-race",
        "skirmish/treasure-hunt",
        "bloodbowl/human-v-human"
    })
    public String scenario;

    private RandomPlay<?, ?> play;

    static RandomPlay<?, ?> playing(String gameAndScenario) {
        String[] names = gameAndScenario.split("/", 2);
        return new RandomPlay<>(Games.named(names[0]).scenario(names[1]));
    }

    @Setup
    public void setUp() {
        play = playing(scenario);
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
