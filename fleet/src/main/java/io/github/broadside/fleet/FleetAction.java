package io.github.broadside.fleet;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What a seat can do. {@link Fleet#ship} and {@link Fleet#end} make these read like orders. */
public sealed interface FleetAction extends JsonForm {
    /** An action from its {@link #toJson JSON}, or from its text as a JSON string. */
    @JsonCreator
    static FleetAction fromJson(Json json) {
        return ActionJson.read(Fleet.GAME, json);
    }

    /** One part of a move. */
    sealed interface Order {
        /** Where a hull is after this order, if nothing is in its way. */
        Hull carryOut(Hull hull);
    }

    /** A straight run. */
    @Kind("ahead")
    record Ahead(Length distance) implements Order {
        /** The distance in inches. */
        public double inches() {
            return distance.in(Unit.INCHES);
        }

        @Override
        public Hull carryOut(Hull hull) {
            return hull.ahead(inches());
        }
    }

    /** A turn of 45 degrees about the ship's centre. */
    enum Helm implements Order {
        /** To the left. */
        PORT,
        /** To the right. */
        STARBOARD;

        /** The turn in degrees to the left. */
        public double degrees() {
            return this == PORT ? 45 : -45;
        }

        @Override
        public Hull carryOut(Hull hull) {
            return hull.turned(degrees());
        }
    }

    /** A ship's whole move. With no orders it stays still. */
    @Kind("sail")
    record Sail(String ship, Seq<Order> orders) implements FleetAction {
        /** The places through which it takes a hull's centre. */
        public Path track(Hull start) {
            return new Path(orders.scanLeft(start, (hull, order) -> order.carryOut(hull))
                    .map(Hull::centre)
                    .distinct());
        }

        /** Then sails straight ahead. */
        public Sail sail(Length distance) {
            return new Sail(ship, orders.append(new Ahead(distance)));
        }

        /** Then turns 45 degrees to the left. */
        public Sail port() {
            return new Sail(ship, orders.append(Helm.PORT));
        }

        /** Then turns 45 degrees to the right. */
        public Sail starboard() {
            return new Sail(ship, orders.append(Helm.STARBOARD));
        }
    }

    /** A ship that is boxed in spends its move being hauled in a straight line, in any direction. */
    @Kind("warp")
    record Warp(String ship, Point to) implements FleetAction {}

    /** The dice given to one target; with no number, all that the ship has. */
    record Share(String target, Option<Integer> dice) {}

    /** A ship's fire for the turn. All its dice are shared out before any is rolled. */
    @Kind("fire")
    record Fire(String ship, Seq<Share> shares) implements FleetAction {
        /** With dice for another target. */
        public Fire and(int dice, String target) {
            return new Fire(ship, shares.append(new Share(target, Option.some(dice))));
        }
    }

    /** The squadron has finished moving, or firing. */
    @Kind("end")
    record End() implements FleetAction {}
}
