package io.github.broadside.boats;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Table;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A salvage race between two decisions. Nothing in it is secret. Places and distances are in inches. */
public sealed interface BoatsState extends JsonForm, UnderHouseRules permits BoatsPosition {
    /** A state or a view from its {@link #toJson JSON}. */
    @JsonCreator
    static BoatsState fromJson(Json json) {
        return Boats.GAME.read(json, BoatsState.class);
    }

    /** Where a boat is. */
    enum Status {
        /** On board its ship. */
        STOWED,
        /** On the water, the right way up. */
        AFLOAT,
        /** On the beach. */
        BEACHED,
        /** Upside down. */
        CAPSIZED,
        /** Gone. */
        SUNK
    }

    /** A side's ship. */
    sealed interface ShipPiece permits Side {
        /** The ship's name. */
        String name();

        /** Where she is, and whether she is anchored. */
        Ship ship();

        /** How many figures are on board. */
        int crew();

        /** What is in her hold. */
        Cargo hold();
    }

    /** A boat. */
    sealed interface BoatPiece permits Craft {
        /** The boat's name. */
        String name();

        /** The seat that it belongs to. */
        int seat();

        /** Its size and strength, and what is in it. */
        Boat boat();

        /** Whether it is stowed, afloat, and so on. */
        Status status();

        /** Where it lies, unless it is stowed or sunk. */
        Option<Hull> place();

        /** How many of its figures have done nothing yet this turn. */
        int freeHands();

        /** Whether it has lines fixed to its ship. */
        boolean isTied();
    }

    /** A figure that is ashore or swimming. Those in vessels are only counted. */
    sealed interface FigurePiece permits Figure {
        /** The figure's name, which it keeps until it is next in a vessel. */
        String name();

        /** The seat that it belongs to. */
        int seat();

        /** The centre of its base. */
        Point at();

        /** Whether it is in deep water. */
        boolean swimming();

        /** Whether it carries a load. */
        boolean laden();

        /** The MA that it has left this turn, each worth an inch. */
        double ma();
    }

    /** Cargo that lies ashore, for either side to take. */
    record Heap(Point at, Cargo cargo) {}

    /** The house rules. */
    @Override
    BoatsRules rules();

    @Override
    default Seq<String> pieceNames() {
        return boats(0).appendAll(boats(1)).map(BoatPiece::name);
    }

    /** The table. */
    Table table();

    /** The shores and islands. */
    Seq<Shape> land();

    /** The wind and the current. */
    Conditions conditions();

    /** How far east the finishing line is. */
    double line();

    /** How many loads of goods a ship must have in her hold to finish. */
    int loadsNeeded();

    /** The round, from 1. */
    int round();

    /** How the race ended, if it has. */
    Option<Result> result();

    /** A seat's ship. */
    ShipPiece ship(int seat);

    /** All of a seat's boats, sunk ones included. */
    Seq<BoatPiece> boats(int seat);

    /** The boat of this name. An unknown one is a {@link io.github.broadside.core.RefusedException}. */
    BoatPiece boat(String name);

    /** A seat's figures that are ashore or swimming. */
    Seq<FigurePiece> figures(int seat);

    /** The cargo that lies ashore. */
    Seq<Heap> heaps();
}
