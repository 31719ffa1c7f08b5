package io.github.broadside.examples.bench;

import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.musket.Musket;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;

/** Random musket games a second in the arena, on one thread and on two. */
public class ArenaBenchmark extends Timed {
    private static final int GAMES = 2_000;

    @Param({"1", "2"})
    public int threads;

    @Benchmark
    @OperationsPerInvocation(GAMES)
    public Object games() {
        return Arena.of(Musket.game())
                .between(Bots.random(), Bots.random())
                .games(GAMES)
                .threads(threads)
                .run();
    }
}
