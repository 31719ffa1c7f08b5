package io.github.broadside.examples.bench;

import io.github.broadside.core.box.Games;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.Vector;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Microseconds for the exact odds of one rule. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class OddsBenchmark extends Timed {
    @Param({
        "musket.shot distance=40 cover=soft",
        "musket.melee",
        "skirmish.shot weapon=musket distance=12 modifiers=1",
        "skirmish.melee attacker=cutlass defender=axe",
        "fleet.salvo dice=6 range=4 masts=5",
        "bloodbowl.block attacker=4 defender=3 attacker-block=true defender-dodge=true"
    })
    public String question;

    private Resolver<String> rule;

    @Setup
    public void setUp() {
        Vector<String> words = Vector.of(question.split(" ", -1));
        rule = Games.resolver(words.head()).with(words.tail());
    }

    @Benchmark
    public Object odds() {
        return rule.odds();
    }
}
