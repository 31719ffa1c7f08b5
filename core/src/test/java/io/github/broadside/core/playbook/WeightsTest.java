package io.github.broadside.core.playbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeightsTest {
    private enum Worth implements Weight {
        GUNS,
        SAILS;

        @Override
        public double guess() {
            return 1 + ordinal();
        }

        @Override
        public double doubt() {
            return 1;
        }
    }

    private static final Weights GUESSED = Weights.guessed(Worth.values());

    @TempDir
    Path folder;

    private Weights read(String text) throws IOException {
        return GUESSED.tunedIn(
                Files.writeString(folder.resolve("weights"), text).toUri().toURL());
    }

    @Test
    void whatIsPrintedReadsBack() throws IOException {
        Weights tuned = GUESSED.with(Worth.SAILS, -0.00125);

        assertThat(tuned).hasToString("GUNS = 1\nSAILS = -0.00125\n");
        assertThat(read(tuned.toString())).isEqualTo(tuned);
    }

    @Test
    void aWeightThatTheFileLeavesOutKeepsItsGuess() throws IOException {
        assertThat(read("# tuned\nGUNS = 7").of(Worth.SAILS)).isEqualTo(2);
    }

    @Test
    void anUnknownNameIsRefused() {
        assertThatThrownBy(() -> read("OARS = 1")).hasMessageContaining("OARS").hasMessageContaining("GUNS");
    }

    @Test
    void theWeightedSumIsTheLogOfTheOdds() {
        assertThat(GUESSED.score(new double[] {2, -1})).isEqualTo(0.5);
        assertThat(GUESSED.score(new double[] {Math.log(3), 0})).isCloseTo(0.75, within(1e-12));
    }
}
