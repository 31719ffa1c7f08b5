package io.github.broadside.examples.bench;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The bytes that each state adds to the heap when every state of a run of games is kept. */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 1)
@Measurement(iterations = 1)
// Left to itself, the collector leaves some garbage in place and counts it as used.
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-Xmx1g", "-XX:MarkSweepDeadRatio=0"})
public class RetainedBenchmark extends EachGame {
    private static final int STATES = 100_000;

    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Heap {
        public long bytesAState;
    }

    @Benchmark
    public void keep(Heap heap) {
        RandomPlay<?, ?> play = new RandomPlay<>(named(scenario));
        Object[] kept = new Object[STATES];
        long before = liveBytes();
        for (int number = 0; number < STATES; number++) {
            kept[number] = play.step();
        }
        try {
            heap.bytesAState = (liveBytes() - before) / STATES;
        } finally {
            Reference.reachabilityFence(kept);
        }
    }

    private static long liveBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
