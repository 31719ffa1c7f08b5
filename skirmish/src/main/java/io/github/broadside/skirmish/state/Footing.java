package io.github.broadside.skirmish.state;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.skirmish.Feature;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Terrain;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where figures can stand. */
public final class Footing {
    private static final double PITCH = 1.1;
    private static final int RINGS = 16;

    /** The offsets of a close-packed lattice, nearest first. */
    private static final Array<Point> LATTICE = Array.rangeClosed(-RINGS, RINGS)
            .crossProduct()
            .map(cell -> Point.at((cell._1() + Math.floorMod(cell._2(), 2) / 2.0) * PITCH, cell._2() * PITCH * 0.87))
            .toArray()
            .sortBy(offset -> offset.squaredDistanceTo(Point.at(0, 0)));

    private Footing() {}

    /** The ground on which the centre of a base may be, ashore or aboard. It is convex, so no move leaves it midway. */
    public static Shape ground(SkirmishPosition state, Place place) {
        if (place == Place.ABOARD) {
            Hull ship = state.hunt().island().ship();
            return Shape.hull(ship.centre(), ship.heading(), ship.length() - Piece.BASE, ship.beam() - Piece.BASE);
        }
        return state.hunt().island().coast();
    }

    public static boolean holds(SkirmishPosition state, Place place, Point point) {
        return state.isHunt()
                ? ground(state, place).contains(point)
                : state.table().holds(new Circle(point, Piece.RADIUS));
    }

    /** What lies beyond the ground. */
    public static String edge(SkirmishPosition state) {
        return state.isHunt() ? "the sea" : "the table's edge";
    }

    /** The point of a ground that is nearest another. */
    public static Point nearest(SkirmishPosition state, Place place, Point point) {
        return state.isHunt()
                ? ground(state, place).nearestPointTo(point)
                : state.table().clamp(point, Piece.RADIUS);
    }

    /** How many figures can be stood on the ship's deck, of so many. */
    public static int placesOnDeck(SkirmishPosition state, int wanted) {
        Hull ship = state.hunt().island().ship();
        if (ship.beam() <= Piece.BASE) {
            return Math.min(0, wanted);
        }
        Shape deck = ground(state, Place.ABOARD);
        int places = 0;
        for (Point offset : LATTICE) {
            if (places >= wanted || offset.distanceTo(Point.at(0, 0)) > ship.reach()) {
                break;
            }
            places += deck.contains(ship.centre().plus(offset.x(), offset.y()).rounded()) ? 1 : 0;
        }
        return Math.min(places, wanted);
    }

    /** Whether a figure ashore touches terrain of some kind. */
    public static boolean touches(SkirmishPosition state, Piece piece, Predicate<Terrain> kind) {
        if (piece.place() != Place.ASHORE) {
            return false;
        }
        Circle base = piece.base();
        for (Feature feature : state.field().terrain()) {
            if (kind.test(feature.terrain()) && feature.shape().touches(base)) {
                return true;
            }
        }
        return false;
    }

    /** What keeps a figure from standing at a point, or null if nothing does. */
    public static @Nullable String obstruction(SkirmishPosition state, int id, Place place, Point point) {
        double clear = Piece.BASE - Tolerance.EPSILON;
        Piece other = state.first(
                Trait.of(place), piece -> piece.id() != id && piece.at().squaredDistanceTo(point) < clear * clear);
        if (other != null) {
            return other.name();
        }
        if (!holds(state, place, point)) {
            return edge(state);
        }
        var base = new Circle(point, Piece.RADIUS);
        boolean inRock = state.terrain()
                .exists(feature ->
                        feature.terrain() == Terrain.ROCK && feature.shape().overlaps(base));
        return inRock ? "rock" : null;
    }

    /** The free spot nearest a point that passes a test, if there is one in the neighbourhood. */
    public static @Nullable Point spot(
            SkirmishPosition state, int id, Place place, Point near, Predicate<Point> suits) {
        for (Point offset : LATTICE) {
            Point point = near.plus(offset.x(), offset.y()).rounded();
            if (suits.test(point) && obstruction(state, id, place, point) == null) {
                return point;
            }
        }
        return null;
    }

    /** Stands figures on the free spots nearest a point. One for whom there is no room stays where he is. */
    public static SkirmishPosition gathered(SkirmishPosition before, Seq<Piece> figures, Place place, Point near) {
        SkirmishPosition state = before;
        int next = 0;
        for (Piece figure : figures) {
            for (; next < LATTICE.size(); next++) {
                Point point =
                        near.plus(LATTICE.get(next).x(), LATTICE.get(next).y()).rounded();
                if (obstruction(state, figure.id(), place, point) == null) {
                    state = state.withPieces(
                            state.pieces().with(state.piece(figure.id()).placed(point, place)));
                    break;
                }
            }
        }
        return state;
    }
}
