package io.github.broadside.examples.bench;

import io.github.broadside.core.Setup;
import io.github.broadside.core.box.Games;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** A benchmark that is run on one scenario of each game. Java takes some 20 seconds to compile the largest. */
@Warmup(iterations = 25, time = 1)
public abstract class EachGame extends Timed {
    @Param({
        "musket/open-field",
        "fleet/squadrons",
        "boats/salvage-race",
        "skirmish/treasure-hunt",
        "bloodbowl/human-v-human"
    })
    public String scenario;

    static Setup<?, ?> named(String gameAndScenario) {
        String[] names = gameAndScenario.split("/", 2);
        return Games.named(names[0]).scenario(names[1]);
    }
}
