package io.github.broadside.examples.tuning;

import static io.github.broadside.examples.Ran.command;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.examples.sparring.Sparring;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class TuningTest {
    private static final Sparring<Wager.Named, Integer> LEAGUE =
            new Sparring<>(LinkedHashMap.of("tavern", new Wager()), Vector.of(Bots.heuristic()));

    private static Weights tuned(long seed) {
        return new Tuner<>(LEAGUE, seed).tune(4_000, played -> {});
    }

    @Test
    void theTunerFindsTheLikeliestTotalOfTwoDice() {
        assertThat(tuned(1).of(Wager.TOTAL)).isCloseTo(7, within(0.5));
    }

    @Test
    void aSeedRepeatsTheTuning() {
        assertThat(tuned(2)).isEqualTo(tuned(2)).isNotEqualTo(tuned(3));
    }

    /** Two heuristics always tie, so the first seat's odds are 3 to 1, and no guess can have an error under 3/16. */
    @Test
    void theFitterFindsTheOddsOfWinning() {
        Fitter.Fit fit = Fitter.fit(LEAGUE, 5_000, 1, played -> {});

        assertThat(fit.weights().of(Wager.FIRST)).isCloseTo(Math.log(3), within(0.1));
        assertThat(fit.error()).isCloseTo(3.0 / 16, within(0.03));
        assertThat(fit.errorOfGuesses()).isEqualTo(0.25);
    }

    @Test
    void whatTheCommandWritesBeginsWithHowToRepeatIt() {
        assertThat(command("tune musket --games 64 --seed 5").text())
                .startsWith("# examples/run tune musket --games 64 --seed 5\n")
                .containsPattern("(?m)^[A-Z_]+ = -?[0-9.]+$");
    }
}
