package io.github.broadside.core.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Shape.Mover;
import io.github.broadside.core.table.Shape.Polygon;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** Random shapes, checked against JTS. Its curves are polygons, so answers within {@code BLUR} of a limit are let go. */
class ShapeOracleTest {
    private static final GeometryFactory JTS = new GeometryFactory();
    private static final double BLUR = 0.01;

    @Provide
    Arbitrary<Random> tables() {
        return Arbitraries.longs().withoutEdgeCases().map(seed -> new Random(seed * 0x9E3779B97F4A7C15L));
    }

    @Property(seed = "1", tries = 1000)
    void gapsOverlapsAndCrossingsAgree(@ForAll("tables") Random random) {
        Shape one = shape(random);
        Shape other = shape(random);
        Point from = point(random);
        Point to = point(random);

        assertThat(one.gapTo(other)).isCloseTo(jts(one).distance(jts(other)), within(BLUR));
        assertThat(one.isWithin(one.gapTo(other), other)).isTrue();
        assertThat(one.nearestPointTo(from).distanceTo(from)).isCloseTo(jts(one).distance(jts(from)), within(BLUR));
        assertThat(one.box().north()).isCloseTo(jts(one).getEnvelopeInternal().getMaxY(), within(BLUR));
        agree(one.overlaps(other), jts(one), other);
        agree(one.contains(from), jts(from), one);
        agree(one.crosses(from, to), line(from, to), one);
    }

    @Property(seed = "2", tries = 600)
    void aSlideStopsWhereItFirstTouches(@ForAll("tables") Random random) {
        Mover mover = random.nextBoolean() ? circle(random) : hull(random);
        Shape obstacle = shape(random);
        Point to = point(random);
        agree(mover.hits(to, obstacle), swept(mover, to), obstacle);

        if (mover.hits(to, obstacle) && !mover.overlaps(obstacle)) {
            Point stop = mover.centre().towards(to, mover.room(to, obstacle));
            assertThat(mover.at(stop).touches(obstacle)).isTrue();
            assertThat(mover.hits(stop, obstacle)).isFalse();
            assertThat(mover.at(stop).hits(mover.centre(), obstacle)).isFalse();
            agree(false, swept(mover, stop), obstacle);
        }
    }

    @Property(seed = "3", tries = 400)
    void aTurnHitsWhatAnyMomentOfItOverlaps(@ForAll("tables") Random random) {
        Hull hull = hull(random);
        Shape obstacle = shape(random);
        double turn = random.nextDouble(-200, 200);
        Seq<Hull> moments = List.rangeClosed(0, 400).map(step -> hull.turned(turn * step / 400));

        assertThat(hull.hitsTurning(turn, obstacle)).isEqualTo(moments.exists(obstacle::overlaps));
        Table table = new Table(12, 12);
        assertThat(table.holdsTurning(hull, turn)).isEqualTo(moments.forAll(table::holds));
    }

    @Property(seed = "4", tries = 150)
    void theVisibleFractionIsTheShareOfRaysThatArrive(@ForAll("tables") Random random) {
        Point eye = point(random);
        Hull target = hull(random);
        List<Shape> blockers = List.fill(3, () -> shape(random)).reject(b -> b.touches(target) || b.contains(eye));
        if (target.turningCircle().contains(eye)) {
            return;
        }
        Geometry outline = jts(target);
        List<Geometry> screens = blockers.map(ShapeOracleTest::jts);
        Angle ahead = eye.directionTo(target.centre());
        List<Double> bearings = List.of(outline.getCoordinates())
                .map(corner -> ahead.turnTo(eye.directionTo(Point.at(corner.x, corner.y))));
        double from = bearings.min().get();
        double width = bearings.max().get() - from;
        int open = List.range(0, 50).count(ray -> {
            Point far = eye.moved(ahead.turned(from + width * (ray + 0.5) / 50), 30);
            double range = line(eye, far).intersection(outline).distance(jts(eye));
            return !screens.exists(line(eye, eye.towards(far, range))::intersects);
        });
        assertThat(Sight.visibleFraction(eye, target, blockers)).isCloseTo(open / 50.0, within(0.04));
    }

    @Property(seed = "5")
    void aRouteIsClearAndIsFoundWhenThereIsAmpleRoom(@ForAll("tables") Random random) {
        Circle base = Shape.circle(point(random), 0.4);
        Point goal = point(random);
        List<Shape> obstacles = List.fill(5, () -> shape(random));
        Table table = new Table(12, 12);
        Geometry free = obstacles.foldLeft(
                jts(Shape.rectangle(Point.at(0.7, 0.7), Point.at(11.3, 11.3))),
                (ground, obstacle) -> ground.difference(jts(obstacle).buffer(0.7)));
        boolean ample = List.range(0, free.getNumGeometries())
                .map(free::getGeometryN)
                .exists(patch -> patch.contains(jts(base.centre())) && patch.contains(jts(goal)));

        var route = Routes.on(table, obstacles).find(base, goal);
        assertThat(route.isDefined() || !ample).isTrue();
        for (Path path : route) {
            assertThat(path.end()).isEqualTo(goal);
            Geometry swept = line(path.points().toJavaArray(Point[]::new)).buffer(base.radius());
            obstacles.forEach(obstacle -> agree(false, swept, obstacle));
        }
    }

    private static void agree(boolean meets, Geometry geometry, Shape shape) {
        if (meets) {
            assertThat(geometry.distance(jts(shape))).isLessThan(BLUR);
        } else {
            assertThat(geometry.intersects(jts(shape).buffer(-BLUR))).isFalse();
        }
    }

    private static Geometry swept(Mover mover, Point to) {
        return JTS.createGeometryCollection(new Geometry[] {jts(mover), jts(mover.at(to))})
                .convexHull();
    }

    private static Point point(Random random) {
        return Point.at(random.nextDouble(12), random.nextDouble(12));
    }

    private static Circle circle(Random random) {
        return Shape.circle(point(random), random.nextDouble(0.2, 2));
    }

    private static Hull hull(Random random) {
        Angle heading = Angle.degrees(random.nextBoolean() ? 45 * random.nextInt(8) : random.nextDouble(360));
        return Shape.hull(point(random), heading, random.nextDouble(2, 6), random.nextDouble(0.3, 2));
    }

    private static Shape shape(Random random) {
        Point centre = point(random);
        int corners = random.nextInt(3, 10);
        return switch (random.nextInt(3)) {
            case 0 -> circle(random);
            case 1 -> hull(random);
            default ->
                Shape.polygon(List.tabulate(
                        corners, i -> centre.moved(Angle.degrees(360.0 * i / corners), random.nextDouble(0.5, 4))));
        };
    }

    private static Geometry jts(Shape shape) {
        if (shape instanceof Polygon polygon) {
            Seq<Point> corners = polygon.corners().corners();
            return JTS.createPolygon(coordinates(corners.append(corners.head())));
        }
        if (shape instanceof Hull hull) {
            double half = (hull.length() - hull.beam()) / 2;
            return line(hull.ahead(half).centre(), hull.ahead(-half).centre()).buffer(hull.beam() / 2, 16);
        }
        return jts(shape.centre()).buffer(shape.reach(), 16);
    }

    private static Geometry jts(Point point) {
        return JTS.createPoint(new Coordinate(point.x(), point.y()));
    }

    private static Geometry line(Point... points) {
        return JTS.createLineString(coordinates(List.of(points)));
    }

    private static Coordinate[] coordinates(Seq<Point> points) {
        return points.map(point -> new Coordinate(point.x(), point.y())).toJavaArray(Coordinate[]::new);
    }
}
