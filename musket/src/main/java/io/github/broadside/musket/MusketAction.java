package io.github.broadside.musket;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;

/** What a side can do. {@link Musket#figure} makes these fluently. */
public sealed interface MusketAction extends JsonForm {
    /** An action from its {@link #toJson JSON}, or from its text as a JSON string. */
    @JsonCreator
    static MusketAction fromJson(Json json) {
        return ActionJson.read(Musket.GAME, json);
    }

    /** The one action that a figure may take in a turn. */
    sealed interface Activation extends MusketAction {
        /** The name of the figure that acts. */
        String figure();
    }

    /** A move in straight legs through some places, ending at the last. */
    @Kind("move")
    record Move(String figure, Seq<Point> places) implements Activation {}

    /** A shot at an enemy. */
    @Kind("shoot")
    record Shoot(String figure, String target) implements Activation {}

    /** A move through some places and, unless the last is in contact, straight on to the target; then a bout. */
    @Kind("charge")
    record Charge(String figure, String target, Seq<Point> via) implements Activation {}

    /** A bout against an enemy that is in contact already. */
    @Kind("fight")
    record Fight(String figure, String target) implements Activation {}

    /** Loading an empty musket. */
    @Kind("reload")
    record Reload(String figure) implements Activation {}

    /** Trying to stand after a near miss. */
    @Kind("rally")
    record Rally(String figure) implements Activation {}

    /** Ending the turn before every figure has acted. */
    @Kind("end-turn")
    record EndTurn() implements MusketAction {}
}
