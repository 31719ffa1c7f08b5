package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A save and its entries, put together.
 *
 * @param parts the save, and then each entry that says something new
 * @param log every decision that they hold
 */
record SaveParts(Vector<Part> parts, Vector<Logged> log) {
    private static final String[] KEYS = {
        "format",
        "version",
        "game",
        "revision",
        "begunUnder",
        "dice",
        "setUp",
        "opening",
        "log",
        "waiting",
        "state",
        "notes"
    };
    private static final String[] ENTRY_KEYS = {
        "decision", "opening", "log", "dice", "waiting", "state", "changes", "check"
    };

    /** The save or an entry, and how many decisions the match has had at its end. */
    record Part(Json json, int decisions) {}

    static SaveParts of(Json save, Vector<Json> entries) {
        List<Logged> log = new ArrayList<>(moves(save.allowing(KEYS)).asJava());
        Vector<Part> parts = Vector.of(new Part(save, log.size()));
        Set<Json> seen = new LinkedHashSet<>();
        for (Json entry : entries) {
            Json number = entry.allowing(ENTRY_KEYS).get("decision");
            Vector<Logged> moves = moves(entry);
            // A server that is not sure whether an entry was stored will store it again, perhaps much later.
            if (!seen.add(entry) || isOld(number.integer(), moves, log)) {
                continue;
            }
            if (number.integer() != log.size()) {
                throw number.error(
                        "This entry is for decision " + number.integer() + ", but " + log.size() + " is next");
            }
            log.addAll(moves.asJava());
            parts = parts.append(new Part(entry, log.size()));
        }
        return new SaveParts(parts, Vector.ofAll(log));
    }

    private static Vector<Logged> moves(Json part) {
        return part.get("log").items().map(json -> {
            for (Json correction : json.find("correction")) {
                correction.get("changes").keys();
                return logged(json.allowing("correction", "story"));
            }
            int seat = json.get("seat").integer();
            if (seat < 0) {
                throw json.error("Seats count from 0, not " + seat);
            }
            return logged(json);
        });
    }

    private static Logged logged(Json json) {
        Logged logged = json.as(Logged.class);
        // A fault in the story is found here, where its line is known.
        logged.story().forEach(story -> story.forEach(Told::again));
        return logged;
    }

    private static boolean isOld(int decision, Vector<Logged> moves, List<Logged> log) {
        return decision >= 0
                && decision < log.size()
                && decision + moves.size() <= log.size()
                && moves.corresponds(
                        log.subList(decision, decision + moves.size()),
                        (move, known) -> move.untold().equals(known.untold()));
    }

    Json save() {
        return parts.head().json();
    }

    /** The part that has the dice as they now are, and what is waiting for them. */
    Json latest() {
        return parts.last().json();
    }

    /** None if the set-up is a game already under way. */
    Option<Logged> opening() {
        return parts.flatMap(part -> part.json().find("opening")).lastOption().map(SaveParts::logged);
    }
}
