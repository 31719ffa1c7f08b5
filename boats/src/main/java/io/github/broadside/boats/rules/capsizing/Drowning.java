package io.github.broadside.boats.rules.capsizing;

import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.seamanship.Swimming;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.Umpire;

/** A swimmer rolls to stay afloat at the end of each of its side's turns. */
public final class Drowning {
    private Drowning() {}

    public static boolean drowns(BoatsPosition race, Figure figure, Umpire umpire) {
        if (!figure.swimming()) {
            return false;
        }
        Swimming swim = Swimming.turn().in(race).by(figure.seat(), figure.name());
        boolean drowned = swim.roll(umpire) == Swimming.Outcome.DROWNED;
        if (drowned) {
            umpire.tell(new CrewEvent.Drowned(figure.name(), figure.at()));
        }
        return drowned;
    }
}
