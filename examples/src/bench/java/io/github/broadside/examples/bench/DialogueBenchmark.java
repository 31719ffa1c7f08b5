package io.github.broadside.examples.bench;

import java.util.BitSet;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/** The time from one random answer to the next question's mask. Playing the action, once there is one, is not timed. */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class DialogueBenchmark extends EachGame {
    private RandomAnswers<?, ?> answers;

    @Setup
    public void setUp() {
        answers = new RandomAnswers<>(named(scenario));
    }

    @Setup(Level.Invocation)
    public void playWhatIsSaid() {
        answers.playWhatIsSaid();
    }

    @Benchmark
    public BitSet question() {
        return answers.next();
    }
}
