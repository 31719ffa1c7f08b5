package io.github.broadside.boats.setup;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;

import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.Conditions.Wind;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.vavr.collection.List;
import io.vavr.collection.Vector;

/** The table and the sides of the salvage race, which are alike north and south of the middle. */
final class Scenarios {
    static final String SALVAGE_RACE = "salvage-race";

    static final String FAIR_WIND = "fair-wind";
    static final List<String> NAMES = List.of(SALVAGE_RACE, FAIR_WIND);

    private static final int HANDS = 20;
    private static final Cargo HEAP = Cargo.loads(24);

    private Scenarios() {}

    static Chart chart() {
        Shape shore = Shape.polygon(
                at(0, 0), at(4, 0), at(7, 4), at(7, 14), at(9, 18), at(7, 22), at(7, 32), at(4, 36), at(0, 36));
        Shape islet = Shape.polygon(at(18, 18), at(20, 16), at(23, 16.5), at(24, 18), at(23, 19.5), at(20, 20));
        return new Chart(
                new Table(60, 36),
                new Chart.Ground(
                        Vector.of(shore, islet, Shape.circle(at(46, 18), 1.5)),
                        Vector.of(new BoatsState.Heap(at(5.5, 9), HEAP), new BoatsState.Heap(at(5.5, 27), HEAP))),
                Chart.Ground.NONE,
                Conditions.CALM.withWind(Wind.FRESH, WEST).withCurrent(Current.GENTLE, WEST),
                54,
                18);
    }

    static Vector<Deployment.Entry> sides(String scenario) {
        return scenario.equals(FAIR_WIND)
                ? dismasted()
                        .map(side ->
                                new Deployment.Entry(side.side(), side.force().withSails()))
                : dismasted();
    }

    private static Vector<Deployment.Entry> dismasted() {
        return Vector.of(
                new Deployment.Entry("Navy", crew("Resolute", at(32, 9), "Launch", "Cutter", "Gig")),
                new Deployment.Entry("Pirates", crew("Gull", at(32, 27), "Longboat", "Pinnace", "Skiff")));
    }

    private static Roster crew(String ship, Point at, String large, String middling, String small) {
        return Roster.NONE
                .ship(ship, at, EAST)
                .hands(HANDS)
                .hold(Cargo.LIGHT_CANNON.plus(Cargo.MEDIUM_CANNON))
                .boat(large, inches(6), boat -> boat.captain().gun(End.PROW))
                .boat(middling, inches(5))
                .boat(small, inches(4));
    }
}
