package io.github.broadside.fleet.bot;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape;
import io.github.broadside.fleet.forms.Course;
import io.github.broadside.fleet.state.FleetPosition;
import java.util.ArrayList;
import java.util.List;

/**
 * One edge of the shadow that a round island casts from an enemy, where a ship can fire without reply. A ship sees from its centre,
 * but is seen only if half of it shows. So it lies aslant on the edge, with its nearer end, which looks the larger, in the shadow.
 *
 * @param east the direction of the edge, from the enemy
 * @param side 1 if the light is to the left of that, and -1 if to the right
 * @param toIsland how far from the enemy the edge touches the island
 */
record Cover(Sketch ship, Sketch enemy, double east, double north, int side, double toIsland) {
    /** A place is not worth plotting unless there is so much to spare, in inches. */
    private static final double LEEWAY = 0.03;

    /** Courses that may do it, against an enemy who stays where it is. */
    static List<Course> courses(FleetPosition battle, Sketch ship, Sketch enemy) {
        List<Course> courses = new ArrayList<>();
        for (int place = 0; place < battle.islands().size(); place++) {
            if (battle.islands().get(place) instanceof Shape.Circle islet) {
                double apart =
                        enemy.distanceTo(islet.centre().x(), islet.centre().y());
                for (int side = -1;
                        side <= 1 && apart < ship.rig().reach() + enemy.rig().berth();
                        side += 2) {
                    behind(islet, apart, side, ship, enemy).addCourses(courses);
                }
            }
        }
        return courses;
    }

    private static Cover behind(Shape.Circle islet, double apart, int side, Sketch ship, Sketch enemy) {
        double east = (islet.centre().x() - enemy.x()) / apart;
        double north = (islet.centre().y() - enemy.y()) / apart;
        double sine = side * islet.radius() / apart;
        double cosine = Math.sqrt(1 - sine * sine);
        return new Cover(ship, enemy, east * cosine - north * sine, north * cosine + east * sine, side, apart * cosine);
    }

    /** One for each heading that meets the edge beyond the island, and within range. */
    private void addCourses(List<Course> courses) {
        double clear = outward(ship.x() - enemy.x(), ship.y() - enemy.y());
        double furthest = ship.rig().reach() + ship.rig().berth() + enemy.rig().berth();
        double move = ship.rig().move();
        int turns = ship.rig().turns();
        for (int turn = -Math.min(3, turns); turn <= Math.min(4, turns) && Math.abs(clear) < move; turn++) {
            Angle heading = heading(turn);
            double rate = outward(heading.dx(), heading.dy());
            double toEdge = -clear / rate;
            double distance =
                    onward(ship.x() - enemy.x(), ship.y() - enemy.y()) + toEdge * onward(heading.dx(), heading.dy());
            if (Math.abs(toEdge - move / 2) < move && distance > toIsland && distance < furthest) {
                int last = mostAslant(turn);
                // Further into the light than the first, the ship is seen. Less far than the second, it cannot see.
                double most = slant(ship.rig(), heading(turn + last)) / distance;
                double least = -slant(enemy.rig(), enemy.vessel().hull().heading())
                        / distance
                        * (distance - toIsland)
                        / toIsland;
                double run = toEdge + (most + least) / 2 / rate;
                if (most - least > LEEWAY && run > 0 && run <= move) {
                    courses.add(new Course(turn, 4 * run / move, last, 0, 0));
                }
            }
        }
    }

    /** The best use of the turns that are left after a first. */
    private int mostAslant(int turn) {
        int spare = Math.min(2, ship.rig().turns() - Math.abs(turn));
        int best = 0;
        for (int last = -spare; last <= spare; last++) {
            best = slant(ship.rig(), heading(turn + last)) > slant(ship.rig(), heading(turn + best)) ? last : best;
        }
        return best;
    }

    /** How far the middle of a hull's outline seems to be from its centre, times the distance that it is seen from. */
    private double slant(Sketch.Rig rig, Angle heading) {
        double across = outward(heading.dx(), heading.dy());
        return Math.copySign(rig.keel() * Math.abs(across) + rig.side(), across)
                * rig.keel()
                * onward(heading.dx(), heading.dy());
    }

    private Angle heading(int turns) {
        return ship.vessel().hull().heading().turned(45 * turns);
    }

    /** The part of a step that is toward the light. */
    private double outward(double x, double y) {
        return side * (east * y - north * x);
    }

    /** The part that is along the edge. */
    private double onward(double x, double y) {
        return east * x + north * y;
    }
}
