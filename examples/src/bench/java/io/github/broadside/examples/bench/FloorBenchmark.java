package io.github.broadside.examples.bench;

import io.github.broadside.dice.Dice;
import org.openjdk.jmh.annotations.Benchmark;

/** Decisions a second in the bare mutable musket game. */
public class FloorBenchmark extends Timed {
    private final BareMusket game = new BareMusket(Dice.seeded(1));

    @Benchmark
    public int step() {
        game.step();
        int winner = game.winner();
        if (winner != BareMusket.PLAYING) {
            game.restart();
        }
        return winner;
    }
}
