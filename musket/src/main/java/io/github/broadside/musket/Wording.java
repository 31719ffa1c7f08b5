package io.github.broadside.musket;

import io.github.broadside.core.Event;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Phrases that events share. */
final class Wording {
    private Wording() {}

    /** Moves and reloads as one sentence, if the events are nothing else: "Abel and Bram move; Cole reloads." */
    static Option<String> drill(Seq<Event> events) {
        Seq<MusketEvent.Moved> moves =
                events.filter(MusketEvent.Moved.class::isInstance).map(MusketEvent.Moved.class::cast);
        Seq<String> reloading = events.filter(MusketEvent.Reloaded.class::isInstance)
                .map(event -> ((MusketEvent.Reloaded) event).figure());
        if (moves.size() + reloading.size() < events.size()) {
            return Option.none();
        }
        String verb = moves.forAll(move -> move.troop() == Troop.MOUNTED) ? "ride" : "move";
        return Option.some(clause(moves.map(MusketEvent.Moved::figure), verb)
                .appendAll(clause(reloading, "reload"))
                .mkString("", "; ", "."));
    }

    private static Seq<String> clause(Seq<String> figures, String verb) {
        return figures.isEmpty()
                ? Vector.empty()
                : Vector.of(Phrases.list(figures) + " " + verb + (figures.size() == 1 ? "s" : ""));
    }
}
