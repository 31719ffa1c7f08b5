package io.github.broadside.musket.forms;

import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.rules.melee.Fighting;
import io.github.broadside.musket.rules.movement.Moving;
import io.github.broadside.musket.rules.shooting.LineOfFire;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What is drawn while a figure is being given its order. A range is drawn from the edge of its base. */
record MusketGuides(MusketPosition field, int id) {
    Seq<Mark> move(Seq<Point> places) {
        return route(Moving.pathOf(soldier(), places));
    }

    /** The musket's range, and the line of fire to the target or, until there is one, to each that could be chosen. */
    Seq<Mark> shot(Option<Integer> target) {
        Seq<Mark> lines = Vector.range(0, field.ranks().size())
                .filter(other ->
                        target.forAll(chosen -> chosen.equals(other)) && LineOfFire.check(field, id, other) == null)
                .map(other -> Mark.dashed(soldier().at(), field.soldier(other).at(), Ink.SHOT));
        return lines.prepend(within(field.rules().range(soldier()), Ink.SHOT));
    }

    /** The charge's reach, and its route once there is a target. */
    Seq<Mark> charge(Option<Integer> target, Seq<Point> via) {
        return target.toVector()
                .flatMap(other -> route(Fighting.chargePath(soldier(), field.soldier(other), via)))
                .prepend(within(field.rules().move(soldier()), Ink.GOLD));
    }

    private Soldier soldier() {
        return field.soldier(id);
    }

    private Mark within(double distance, Ink ink) {
        return Mark.area(Shape.circle(soldier().at(), distance + Figure.BASE / 2), ink);
    }

    private static Seq<Mark> route(Path path) {
        return path.length() == 0
                ? Vector.empty()
                : Vector.of(Mark.arrow(path, Ink.CHALK), Mark.area(Soldier.baseAt(path.end()), Ink.CHALK));
    }
}
