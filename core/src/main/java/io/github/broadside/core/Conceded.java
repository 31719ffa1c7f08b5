package io.github.broadside.core;

import io.github.broadside.core.json.Kind;

/** A seat gave up. The match records this; the game records what follows from it. */
@Kind("conceded")
public record Conceded(int seat, String name) implements Event {
    @Override
    public String sentence() {
        return "A concession by " + name + ".";
    }
}
