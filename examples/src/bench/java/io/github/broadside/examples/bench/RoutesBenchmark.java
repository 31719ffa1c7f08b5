package io.github.broadside.examples.bench;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.dice.Dice;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Microseconds for all the safest paths of one Blood Bowl player, with eleven opponents in his way. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class RoutesBenchmark extends Timed {
    @Param({"Lineman", "Catcher"})
    public String position;

    private BloodBowlState state;

    @Setup
    public void setUp() {
        state = BloodBowl.game()
                .position("""
                home: human
                     12   13   14   15   16   17   18
                4    .    .    .    A1   .    .    .
                5    .    .    .    .    A2   .    .
                6    H1   .    .    .    .    .    A3
                7    .    H2   A4   .    .    .    .
                8    .    H3   A5   .    A6   .    A7
                9    .    H4   A8   .    .    .    .
                10   .    .    .    .    .    .    A9
                11   .    .    .    .    A10  .    .
                12   .    .    .    A11  .    .    .
                H1: %s
                """.formatted(position))
                .start(Dice.seeded(1))
                .state();
    }

    @Benchmark
    public Object routes() {
        return state.routes("H1");
    }
}
