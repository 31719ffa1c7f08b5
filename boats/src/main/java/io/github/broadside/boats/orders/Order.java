package io.github.broadside.boats.orders;

import io.github.broadside.boats.race.Race;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import org.jspecify.annotations.Nullable;

/** An action whose pieces have been found in a race. */
public interface Order {
    /** Why it is not allowed, if it is not. */
    @Nullable
    Refusal refusal();

    /** Carries it out. It must be allowed. */
    Race carryOut(Umpire umpire);
}
