package io.github.broadside.boats.state;

import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;

/**
 * A figure that is ashore or swimming.
 *
 * @param from the id of the vessel that it last left
 */
public record Figure(int id, String name, int seat, int from, Point at, boolean swimming, boolean laden, double ma)
        implements BoatsState.FigurePiece {
    /** The ground that a figure at a point covers. */
    public static Shape.Circle baseAt(Point at) {
        return Shape.circle(at, Shore.BASE / 2);
    }

    /** The MA with which a figure starts its turn. */
    public static double fullMa(BoatsRules rules, boolean swimming, boolean laden) {
        if (swimming) {
            return rules.swim();
        }
        return laden ? rules.figureMa() / 2.0 : rules.figureMa();
    }

    /** The ground that it covers. */
    public Shape.Circle base() {
        return baseAt(at);
    }

    /** At another place, with the MA that it has left. */
    public Figure moved(Point to, boolean inDeepWater, double maLeft) {
        return new Figure(id, name, seat, from, to, inDeepWater, laden, Math.max(0, maLeft));
    }

    /** With so much MA left. */
    public Figure withMa(double maLeft) {
        return moved(at, swimming, maLeft);
    }

    /** With or without a load. What is left of its move goes half as far with one. */
    public Figure carrying(boolean load) {
        return new Figure(id, name, seat, from, at, swimming, load, load ? ma / 2 : ma * 2);
    }
}
