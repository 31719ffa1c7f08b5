package io.github.broadside.examples.serve;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceWantedException;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * What an action does before any die is thrown, as the seat to act would see it.
 *
 * @param after its view afterwards, if no die is thrown at all
 */
record Foresight(Seq<Event> events, Option<Object> after) {
    static Foresight of(Game<Object, Object> game, Object view, Object action) {
        int seat = game.toAct(view);
        Umpire umpire = Umpire.recording(Dice.given());
        Option<Object> after;
        try {
            after = Option.some(game.view(game.apply(view, action, umpire), seat));
        } catch (DiceWantedException e) {
            after = Option.none();
        }
        return new Foresight(
                umpire.events().flatMap(event -> event.seenBy(seat)).takeUntil(Event::isHeading), after);
    }

    /** Its lines and shapes, without the flashes that tell of results. */
    Seq<Mark> marks() {
        return events.flatMap(Event::marks).reject(Mark.Burst.class::isInstance);
    }

    /** Where it takes the piece that stands at a place, if it moves it. */
    Option<Point> takes(Point from) {
        return marks().filter(Mark.Line.class::isInstance)
                .map(Mark.Line.class::cast)
                .find(line -> line.stroke() == Mark.Stroke.ARROW
                        && line.path().points().head().equals(from))
                .map(line -> line.path().end())
                .filter(end -> !end.equals(from));
    }
}
