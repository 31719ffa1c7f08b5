package io.github.broadside.core;

import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonSchema;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.IntFunction;

/**
 * The history of a saved match, whether or not its log replays. A stored story is told as it stands. Format 1 has none, so there
 * today's rules tell what they can still play, and each other move is told by its text, its rolls and its draws.
 */
record Retelling<S, A>(
        Game<S, A> game, JsonReader reader, SaveParts save, Seq<String> seats, IntFunction<S> stateAfterPart) {
    History<S, A> history(S setUp, int revision, LogReplay<S, A> replay) {
        Option<Seq<Event>> opening = replay.stages().headOption().map(Match::latestEvents);
        History<S, A> past = save.opening()
                .map(logged -> History.<S, A>from(setUp, revision).opened(events(logged, opening)))
                .getOrElse(() -> History.taken(setUp, revision));
        Vector<Option<Seq<Event>>> today = replayed(replay);
        for (Logged logged : save.log()) {
            if (logged.correction().isDefined()) {
                past = past.amended(logged.correction().get(), events(logged, today.get(past.size())));
                continue;
            }
            int seat = logged.seat().get();
            Option<A> action =
                    LogReplay.task(game, seat, logged.action()).toOption().flatMap(Task::action);
            Seq<Event> events = events(logged, today.get(past.size()));
            // A bare move may have begun a turn, for all that is known.
            boolean anew = action.isEmpty()
                    || (logged.story().isEmpty() && today.get(past.size()).isEmpty())
                    || events.exists(event -> event.isHeading() || event instanceof Stalled);
            past = past.and(
                    new Move<>(seat, action, events),
                    logged.action(),
                    past.patience().after(seat, anew || seat >= seats.size()));
        }
        return past;
    }

    /** An entry with no story is played from the state before it, so that a fault costs only its own events. */
    private Vector<Option<Seq<Event>>> replayed(LogReplay<S, A> fromTheStart) {
        Vector<Option<Seq<Event>>> events =
                fromTheStart.events().map(Option::some).padTo(save.log().size(), Option.none());
        for (int part = 1; part < save.parts().size() && fromTheStart.fault().isDefined(); part++) {
            int first = save.parts().get(part - 1).decisions();
            Vector<Logged> moves =
                    save.log().slice(first, save.parts().get(part).decisions());
            if (moves.exists(move -> move.story().isEmpty())) {
                var entry = LogReplay.from(game, reader, stateAfterPart.apply(part - 1), moves)
                        .leadingTo(stateAfterPart.apply(part));
                for (int move = 0; move < moves.size(); move++) {
                    events = events.update(
                            first + move,
                            entry.fault().isEmpty() ? Option.some(entry.events().get(move)) : Option.none());
                }
            }
        }
        return events;
    }

    /** Today's events are of the game's own types, so they stand in for stored ones that they match. */
    private Seq<Event> events(Logged logged, Option<Seq<Event>> today) {
        for (Vector<Told> story : logged.story()) {
            return today.filter(events ->
                            Told.all(events, seats.size()).map(Told::json).equals(story.map(Told::json)))
                    .getOrElse(() -> retold(story));
        }
        Option<Integer> mover = logged.seat().filter(seat -> seat < seats.size());
        return today.getOrElse(() -> logged.luck().prependAll(mover.map(seat -> move(seat, logged.action()))));
    }

    private Seq<Event> retold(Vector<Told> story) {
        Seq<Class<?>> types = game.eventsAndRefusals()
                .flatMap(JsonSchema::members)
                .filter(type -> Event.class.isAssignableFrom(type) && type.isAnnotationPresent(Kind.class));
        return story.map(told -> told.again(types, reader, seats.size()));
    }

    private Event move(int seat, Option<String> action) {
        return action.isEmpty()
                ? new Conceded(seat, seats.get(seat))
                : Told.move(seat, seats, action.get(), game.isPlayedOpenly());
    }
}
