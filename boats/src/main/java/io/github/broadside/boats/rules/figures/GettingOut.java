package io.github.broadside.boats.rules.figures;

import static io.github.broadside.boats.rules.general.Checks.or;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Newcomer;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import org.jspecify.annotations.Nullable;

/** One figure leaves a vessel: for 2 MA it wades ashore and walks on, or it dives in beside the hull. A newcomer goes if it can pay. */
public record GettingOut(BoatsPosition race, Vessel vessel, Point to, boolean laden) implements Order {
    private static final String WHO = "the figure";

    @Override
    public @Nullable Refusal check() {
        Refusal refusal = vessel.checkUpright();
        refusal = or(
                refusal,
                () -> Checks.hands(1, 1, vessel.freeHands() + newcomer().size()));
        refusal = or(refusal, () -> laden ? Checks.stocked(vessel.cargo(), load()) : null);
        if (refusal != null) {
            return refusal;
        }
        boolean dives = !laden
                && race.table().holds(to)
                && walk() == 0
                && !race.waters().hasFooting(to);
        return dives ? Footwork.standingRoom(race, WHO, -1, to) : checkWading();
    }

    public @Nullable Refusal checkWading() {
        if (!race.waters().isByShore(vessel.hull())) {
            return new BoatsRefusal.TooDeep(vessel.name(), Shore.STAND_OFF);
        }
        Refusal refusal = Footwork.standingRoom(race, WHO, -1, to);
        refusal = or(refusal, () -> race.waters().hasFooting(to) ? null : new BoatsRefusal.NoFooting(to));
        refusal = or(refusal, () -> Footwork.affordable(WHO, Shore.BOARDING_MA + walk(), ma()));
        return or(refusal, () -> Footwork.way(race, WHO, false, Footwork.doorstep(vessel.hull(), to), to));
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        Figure figure = race.newFigure(race.seat(), vessel.id(), to, laden, 0);
        umpire.tell(new CrewEvent.GotOut(figure.name(), vessel.name(), figure.swimming(), laden, to));
        double left = figure.swimming() ? 0 : ma() - Shore.BOARDING_MA - walk();
        return vessel.leftBy(1 - newcomer().size(), newcomer(), load()).with(figure.withMa(left));
    }

    private double walk() {
        double walk = Footwork.doorstep(vessel.hull(), to).distanceTo(to);
        return Tolerance.atMost(walk, 0) ? 0 : walk;
    }

    private double ma() {
        return newcomer().headOption().map(this::ma).getOrElse(Figure.fullMa(race.rules(), false, laden));
    }

    private double ma(Newcomer newcomer) {
        return laden ? newcomer.ma() / 2 : newcomer.ma();
    }

    /** The freshest newcomer who can get there, or nobody. */
    private Array<Newcomer> newcomer() {
        return vessel.newcomers().take(1).filter(first -> Tolerance.atMost(Shore.BOARDING_MA + walk(), ma(first)));
    }

    private Cargo load() {
        return Cargo.loads(laden ? 1 : 0);
    }
}
