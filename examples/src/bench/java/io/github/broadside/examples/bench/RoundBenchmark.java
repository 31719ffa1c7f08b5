package io.github.broadside.examples.bench;

import io.github.broadside.core.Match;
import io.github.broadside.dice.Dice;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Decisions a second in a match with a short history and with a long one. */
public class RoundBenchmark extends Timed {
    @Param({"5", "500"})
    public int round;

    private final Dice dice = Dice.seeded(1);
    private Match<MusketState, MusketAction> match;

    @Setup
    public void setUp() {
        match = Musket.game().rules(rules -> rules.withRoundCap(1_000)).start(Dice.seeded(1));
        while (match.state().round() < round) {
            match = match.then(Musket.endTurn());
        }
    }

    @Benchmark
    public Object decision() {
        return match.then(match.menu().pick(dice));
    }
}
