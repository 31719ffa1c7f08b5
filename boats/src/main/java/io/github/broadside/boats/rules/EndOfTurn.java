package io.github.broadside.boats.rules;

import io.github.broadside.boats.rules.capsizing.Drowning;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.rules.rowing.Drifting;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The end of a side's turn: its idle boats drift, its swimmers may drown, and play passes on. */
record EndOfTurn(BoatsPosition race) implements Order {
    @Override
    public @Nullable Refusal check() {
        return null;
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        BoatsPosition after = race.with(race.side().rested());
        for (Craft craft : race.boats()) {
            if (craft.seat() == race.seat()) {
                after = after.with(Drifting.apply(after, craft, umpire).rested());
            }
        }
        List<Figure> living = new ArrayList<>(race.outside().size());
        for (Figure figure : race.outside()) {
            if (figure.seat() != race.seat()) {
                living.add(figure);
            } else if (!Drowning.drowns(race, figure, umpire)) {
                living.add(figure.withMa(Figure.fullMa(race.rules(), figure.swimming(), figure.laden())));
            }
        }
        return Turns.next(after.withOutside(Array.ofAll(living)), umpire);
    }
}
