package io.github.broadside.boats;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** An order in a salvage race. A side gives as many as it likes in its turn, then ends it. Places are in inches. */
public sealed interface BoatsAction extends JsonForm {
    /** An action from its {@link #toJson JSON}, or from its text as a JSON string. */
    @JsonCreator
    static BoatsAction fromJson(Json json) {
        return ActionJson.read(Boats.GAME, json);
    }

    /** An order for one of the side's boats. */
    sealed interface ForBoat extends BoatsAction {
        /** The boat's name. */
        String boat();
    }

    /** An order for one of the side's figures that is ashore or swimming. */
    sealed interface ForFigure extends BoatsAction {
        /** The figure's name. */
        String figure();
    }

    /** Ends the turn: idle boats drift, and swimmers may drown. */
    @Kind("end-turn")
    record EndTurn() implements BoatsAction {}

    /** Lowers a boat to a place alongside, with figures in it. This takes their turn. */
    @Kind("lower")
    record Lower(String boat, Point at, Angle heading, int figures) implements ForBoat {}

    /** Launches and fills a boat at once, at the risk of a capsize. It can still row this turn. */
    @Kind("abandon-ship")
    record AbandonShip(String boat, Point at, Angle heading, int figures) implements ForBoat {}

    /** Takes a boat that is alongside on board. This takes its turn. */
    @Kind("hoist")
    record Hoist(String boat) implements ForBoat {}

    /** Weighs the anchor, which takes one hand's turn. */
    @Kind("weigh-anchor")
    record WeighAnchor() implements BoatsAction {}

    /** Drops the anchor, which takes one hand's turn. */
    @Kind("drop-anchor")
    record DropAnchor() implements BoatsAction {}

    /** Rows a boat along any course that it can pay for. */
    @Kind("row")
    record Row(String boat, Course course) implements ForBoat {}

    /** Rows several boats as a flotilla, each along the same course. */
    @Kind("row-together")
    record RowTogether(Seq<String> boats, Course course) implements BoatsAction {}

    /** Fires a boat's light cannon along its keel. */
    @Kind("fire")
    record Fire(String boat, String target) implements ForBoat {}

    /** Sends figures from the ship into a boat alongside. */
    @Kind("embark")
    record Embark(String boat, int figures) implements ForBoat {}

    /** Sends figures from a boat alongside into the ship. */
    @Kind("disembark")
    record Disembark(String boat, int figures) implements ForBoat {}

    /** Sets stevedores to shifting cargo from a boat into the hold. The ship's hands may be the first to work. */
    @Kind("unload")
    record Unload(String boat, Cargo cargo, int stevedores, boolean shipsHands) implements ForBoat {
        /** With the boat's hands set to work before the ship's. */
        public Unload(String boat, Cargo cargo, int stevedores) {
            this(boat, cargo, stevedores, false);
        }
    }

    /** Sets stevedores to shifting cargo from the hold into a boat. A light cannon goes at the given end. */
    @Kind("load")
    record Load(String boat, Cargo cargo, int stevedores, End gun, boolean shipsHands) implements ForBoat {
        /** With the boat's hands set to work before the ship's. */
        public Load(String boat, Cargo cargo, int stevedores, End gun) {
            this(boat, cargo, stevedores, gun, false);
        }
    }

    /** Passes cargo along a chain of figures from a heap into a boat. A light cannon goes at the given end. */
    @Kind("chain-aboard")
    record ChainAboard(String boat, Point heap, Cargo cargo, End gun) implements ForBoat {}

    /** Passes cargo along a chain of figures from a boat to a heap. */
    @Kind("chain-ashore")
    record ChainAshore(String boat, Point heap, Cargo cargo) implements ForBoat {}

    /** One figure leaves a boat or the ship: it wades ashore, with a load if laden, or dives into deep water. */
    @Kind("get-out")
    record GetOut(String vessel, Point to, boolean laden) implements BoatsAction {}

    /** Figures go straight to a boat or the ship, and get in with their loads. */
    @Kind("board")
    record Board(String vessel, Seq<String> figures) implements BoatsAction {}

    /** A figure walks or swims through these points in order. */
    @Kind("go")
    record Go(String figure, Seq<Point> through) implements ForFigure {}

    /** A figure takes a load from a heap that it touches. */
    @Kind("pick-up")
    record PickUp(String figure) implements ForFigure {}

    /** A figure puts its load down. */
    @Kind("put-down")
    record PutDown(String figure) implements ForFigure {}

    /** A swimmer spends its turn righting a capsized boat that it touches. */
    @Kind("right")
    record Right(String figure, String boat) implements ForFigure {}

    /** Fixes lines from a boat to an end of the ship. It is towed from now, and can tow from the next turn. */
    @Kind("fix-lines")
    record FixLines(String boat, Option<End> end) implements ForBoat {
        /** To the end that has lines already, or else the nearer. */
        public FixLines(String boat) {
            this(boat, Option.none());
        }
    }

    /** Fixes a line between two boats, for the first to tow the other at half rate. */
    @Kind("take-in-tow")
    record TakeInTow(String boat, String towed) implements ForBoat {}

    /** Fixes a line from the ship to the other side's, which must have nobody on board. */
    @Kind("take-prize")
    record TakePrize() implements BoatsAction {}

    /** Lets the line between the two ships go, from either end. */
    @Kind("slip-tow")
    record SlipTow() implements BoatsAction {}

    /** Sails a ship that has sails and a wind, with all that she has in tow. */
    @Kind("sail")
    record Sail(Course course) implements BoatsAction {}

    /** Stops a ship by her sails, which takes one hand's turn. */
    @Kind("heave-to")
    record HeaveTo() implements BoatsAction {}

    /** Lets a boat's lines go. */
    @Kind("cast-off")
    record CastOff(String boat) implements ForBoat {}

    /** The boats on the lines tow the ship, pull by pull. */
    @Kind("tow")
    record Tow(Seq<Pull> pulls) implements BoatsAction {}

    /** One leg of a tow: the boats take a heading, the ship swings to match it, and all go so many inches. */
    record Pull(Angle heading, double inches) {
        /** Rejects a distance that is negative or not finite. */
        public Pull {
            inches = Length.inches(inches).value();
        }
    }
}
