package io.github.broadside.fleet;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.fleet.state.FleetPosition;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A battle between two decisions. Nothing in it is secret. */
public sealed interface FleetState extends JsonForm, UnderHouseRules permits FleetPosition {
    /** A state or a view from its {@link #toJson JSON}. */
    @JsonCreator
    static FleetState fromJson(Json json) {
        return Fleet.GAME.read(json, FleetState.class);
    }

    /** The house rules. */
    @Override
    FleetRules rules();

    @Override
    default Seq<String> pieceNames() {
        return ships().map(Ship::name);
    }

    /** The table, in inches. */
    Table table();

    /** The land, which blocks sailing and sight. */
    Seq<Shape> islands();

    /** The names of the two sides. */
    Seq<String> sides();

    /** The squadrons, one for each seat. The sides take seats in turn. */
    Seq<Squadron> squadrons();

    /** Every ship, the sunken ones too. */
    Seq<Ship> ships();

    /** The ship of this name. An unknown one is a {@link io.github.broadside.core.RefusedException}. */
    Ship ship(String name);

    /** The number of the turn, from 1. */
    int round();

    /** The side that won this turn's initiative. */
    int initiative();

    /** Whether the seat to act is moving or firing. */
    Phase phase();

    /** The ships that can be given an order now. */
    Seq<Ship> yetToAct();

    /** How the battle ended, if it has. */
    Option<Result> result();

    /** The masts that a side has left. */
    int masts(int side);

    /** How far a ship may sail in one move. */
    Length moveAllowance(String ship);

    /** How many turns of 45 degrees a ship may make in one move. */
    int turnAllowance(String ship);

    /** Whether a ship is boxed in, and so may warp unless the house rules forbid it. */
    boolean isBoxedIn(String ship);

    /** How many dice a ship fires. */
    int dice(String ship);

    /** The range between the nearest edges of two hulls. */
    Length range(String ship, String target);

    /** The share of a target, from 0 to 1, that can be seen from a ship's centre. */
    double visibleFraction(String ship, String target);

    /** The enemies that a ship has in range and in sight from where it is. */
    Seq<Ship> targets(String ship);
}
