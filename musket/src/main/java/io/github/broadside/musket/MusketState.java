package io.github.broadside.musket;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.table.Table;
import io.github.broadside.musket.rules.shooting.LineOfFire;
import io.github.broadside.musket.state.MusketPosition;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** A position. The game has no secrets, so every seat's view is the state itself. */
public sealed interface MusketState extends JsonForm, UnderHouseRules permits MusketPosition {
    /** A state or a view from its {@link #toJson JSON}. */
    @JsonCreator
    static MusketState fromJson(Json json) {
        return Musket.GAME.read(json, MusketState.class);
    }

    /** The house rules. */
    @Override
    MusketRules rules();

    @Override
    default Seq<String> pieceNames() {
        return figures().map(Figure::name);
    }

    /** The table, in centimetres. */
    Table table();

    /** What stands on the table. */
    Seq<Feature> terrain();

    /** The names of the two sides, by seat. */
    Seq<String> sides();

    /** The round, from 1. In a round each side has a turn. */
    int round();

    /** The seat whose turn it is. */
    int activeSeat();

    /** Every figure, the dead included. */
    Seq<Figure> figures();

    /** The figure of this name. An unknown name is an {@link IllegalArgumentException}. */
    Figure figure(String name);

    /** A side's figures that are still in play, those that are down included. */
    Seq<Figure> inPlay(int seat);

    /** How many figures a side has lost. */
    int casualties(int seat);

    /** The active side's figures that have yet to act this turn. */
    Seq<Figure> yetToAct();

    /** The shot from one figure at another, with its distance and cover, or why there is none. Any turn will do. */
    default Either<Refusal, Shot> aim(String figure, String target) {
        return LineOfFire.aim(MusketPosition.of(this), figure, target);
    }
}
