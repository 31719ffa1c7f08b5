package io.github.broadside.boats.rules.figures;

import static io.github.broadside.boats.rules.general.Checks.or;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A figure walks or swims, at an inch for each MA. A swimmer who finds footing stands, and is done for the turn. */
public record FigureMove(BoatsPosition race, Figure figure, Path path) implements Order {
    /** Shorter steps would let a turn go on for ever. */
    private static final double SHORTEST = 0.01;

    @Override
    public @Nullable Refusal check() {
        if (!path.points().forAll(point -> race.table().holds(Figure.baseAt(point)))) {
            return new BoatsRefusal.OffTable(figure.name());
        }
        double length = path.length();
        if (length < SHORTEST) {
            return new BoatsRefusal.NothingToDo("the path goes nowhere");
        }
        Refusal refusal = Footwork.affordable(figure.name(), length, figure.ma());
        refusal = or(refusal, () -> Footwork.standingRoom(race, figure.name(), figure.id(), path.end()));
        Seq<Point> points = path.points();
        for (int leg = 0; leg < path.legs() && refusal == null; leg++) {
            refusal = Footwork.way(race, figure.name(), figure.swimming(), points.get(leg), points.get(leg + 1));
        }
        return refusal;
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        umpire.tell(new CrewEvent.Moved(figure.seat(), figure.name(), figure.swimming(), path));
        boolean swimsOn = figure.swimming() && !race.waters().hasFooting(path.end());
        boolean comesAshore = figure.swimming() && !swimsOn;
        return race.with(figure.moved(path.end(), swimsOn, comesAshore ? 0 : figure.ma() - path.length()));
    }
}
