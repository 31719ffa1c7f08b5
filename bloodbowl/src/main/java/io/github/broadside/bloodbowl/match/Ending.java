package io.github.broadside.bloodbowl.match;

import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.core.Result;
import io.vavr.control.Option;

/** How a match ended. */
public record Ending(Result result, Option<Concession> concession) {}
