package io.github.broadside.core.story;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * One line of a story.
 *
 * @param text its words
 * @param events the event that it tells, or the run that it folds
 */
public record Line(String text, Seq<Event> events) {
    /** The last of its events, which is most often the only one. */
    public Event event() {
        return events.last();
    }

    /** What makes it a big moment, if it is one. */
    public Option<Highlight> highlight() {
        return events.flatMap(Event::highlight).headOption();
    }
}
