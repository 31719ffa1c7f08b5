package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;

/**
 * An event as a save keeps it: in words and figures, which no later change to the rules can touch.
 *
 * @param event its JSON form
 * @param heading whether it opens a part of the story
 * @param seenAs what those saw who did not see all of it
 */
record Told(Json event, boolean heading, Vector<Version> seenAs) {
    /** What some seats, the spectator's among them, saw in its place. It may have been nothing. */
    record Version(Vector<Integer> seats, Option<Json> event) {}

    /** A told event that has been read again. */
    private record Retold(Told told) implements Event {
        @Override
        public String sentence() {
            return told.event.get("sentence").text();
        }

        @Override
        public Option<Event> seenBy(int seat) {
            return told.seenAs
                    .find(version -> version.seats.contains(seat))
                    .fold(() -> Option.some(this), version -> version.event.map(told::lesser));
        }

        @Override
        public Option<Event> inPublic(int seats) {
            return seenBy(Match.SPECTATOR);
        }

        @Override
        public boolean isHeading() {
            return told.heading;
        }

        @Override
        public String kind() {
            return told.event.get("kind").text();
        }

        @Override
        public Json toJson() {
            return told.event;
        }
    }

    static Vector<Told> all(Seq<Event> events, int seats) {
        return events.toVector().map(event -> of(event, seats));
    }

    private static Told of(Event event, int seats) {
        Vector<Version> versions = Vector.range(0, seats)
                .append(Match.SPECTATOR)
                .groupBy(seat -> seat == Match.SPECTATOR ? event.inPublic(seats) : event.seenBy(seat))
                .filterKeys(seen -> !seen.contains(event))
                .toVector()
                .map(alike -> new Version(alike._2(), alike._1().map(Told::written)));
        return new Told(written(event), event.isHeading(), versions);
    }

    /** A move of which only its text is known. Unless it was made openly, other seats learn only that it was made. */
    static Event move(int seat, Seq<String> seats, String action, boolean openly) {
        Json made = Json.object().with("kind", "move").with("seat", seat);
        Json vague = made.with("sentence", seats.get(seat) + " makes a move.");
        var others =
                new Version(Vector.range(0, seats.size()).remove(seat).append(Match.SPECTATOR), Option.some(vague));
        Json whole = made.with("action", action).with("sentence", seats.get(seat) + ": " + action);
        return new Told(whole, false, openly ? Vector.empty() : Vector.of(others)).again();
    }

    private static Json written(Event event) {
        if (event instanceof Rolled || event instanceof Drawn) {
            return Json.of(event);
        }
        try {
            return event.toJson().with("kind", event.kind());
        } catch (IllegalStateException noJsonForm) {
            // A caller's own card may tell any event, and that must not cost him the save.
            return Json.object().with("kind", "event").with("sentence", event.sentence());
        }
    }

    /** The event again. Rolls and draws are core's own, and so come back as what they were. */
    Event again() {
        return switch (event.get("kind").text()) {
            case "roll" -> event.as(Rolled.class);
            case "draw" -> event.as(Drawn.class);
            default -> {
                // A fault in the file is to be found now, and not when the story is read out.
                seenAs.flatMap(Version::event).forEach(this::lesser);
                yield new Retold(
                        new Told(event.with("sentence", event.get("sentence").text()), heading, seenAs));
            }
        };
    }

    /** The event again, as one of the game's own types if that still says just the same, so that it can be drawn and folded. */
    Event again(Seq<Class<?>> types, JsonReader reader, int seats) {
        return types.filter(type -> Kinds.of(type).equals(event.get("kind").text()))
                .flatMap(type -> Try.of(() -> (Event) reader.read(event.without("sentence"), type))
                        .filter(today -> of(today, seats).json().equals(json())))
                .headOption()
                .fold(this::again, today -> today);
    }

    private Event lesser(Json version) {
        return new Told(version, heading, Vector.empty()).again();
    }

    Json json() {
        Json json = Json.object().with("event", event);
        json = heading ? json.with("heading", true) : json;
        return seenAs.isEmpty() || event.get("kind").text().equals("draw") ? json : json.with("seenAs", seenAs);
    }
}
