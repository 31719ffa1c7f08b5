package io.github.broadside.bloodbowl;

import io.github.broadside.core.contract.Playthrough;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recorded matches, which catch any change in behaviour. Record again with {@code -Dbroadside.record=true}. */
class PlaythroughTest {
    @ParameterizedTest
    @ValueSource(strings = {"human-v-orc", "goblin-v-vampire"})
    void aSeedPlaysAsItWasRecorded(String scenario) {
        Playthrough.verify(
                BloodBowl.game().scenario(scenario).rules(rules -> rules.withRoundCap(4)),
                7,
                Path.of("src/test/resources/playthroughs/" + scenario + ".txt"));
    }
}
