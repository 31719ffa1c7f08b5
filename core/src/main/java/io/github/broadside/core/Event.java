package io.github.broadside.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.json.Saying;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Mark;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Something that happened. Each event is a record with a {@link Kind}, and holds all that it needs to be told. */
public interface Event extends JsonForm {
    /** How it is narrated. It is made only when asked for. */
    String sentence();

    /** The event as a seat sees it: itself, a version with the secret left out, or nothing. */
    default Option<Event> seenBy(int seat) {
        return Option.some(this);
    }

    /** The event as a spectator sees it, at a table of so many seats: what is left when each has had its share. */
    default Option<Event> inPublic(int seats) {
        Option<Event> seen = Option.some(this);
        for (int seat = 0; seat < seats && seen.isDefined(); seat++) {
            seen = seen.get().seenBy(seat);
        }
        return seen;
    }

    /** What to draw over the picture to show it: a move's arrow, a shot's line, a wound. */
    default Seq<Mark> marks() {
        return Vector.empty();
    }

    /** Whether it opens a new part of the story, such as a round or a turn. */
    default boolean isHeading() {
        return false;
    }

    /** What makes it a big moment, if it is one. */
    default Option<Highlight> highlight() {
        return Option.none();
    }

    /** One sentence for a run of events and this one after them, if a story should fold them, as it does a piece's steps. */
    default Option<String> toldAfter(Seq<Event> run) {
        return Option.none();
    }

    /** The event's name in JSON, such as {@code shot}. */
    default String kind() {
        return Kinds.of(getClass());
    }

    /** For a client: the kind, the figures and the {@code sentence}. */
    @Override
    default Json toJson() {
        return Json.of(this).with("sentence", sentence());
    }

    /**
     * An event of any game, from its {@link #toJson JSON}. A roll or a draw comes back as its record, and any other with
     * its kind, sentence and JSON. A game's own interface of events has a {@code fromJson} that gives its records.
     */
    @JsonCreator
    static Event fromJson(Json json) {
        boolean isLuck = Vector.of(Rolled.class, Drawn.class)
                .map(Kinds::of)
                .contains(json.get("kind").text());
        return new Told(isLuck ? json.without("sentence") : json, false, Vector.empty()).again();
    }

    /** An event whose sentence is what its record {@link Says}, unless it words itself. */
    interface Worded extends Event {
        @Override
        default String sentence() {
            return Saying.of(getClass()).filledFrom(this);
        }
    }

    /** An event that opens a new part of the story. */
    interface Heading extends Event {
        @Override
        default boolean isHeading() {
            return true;
        }
    }
}
