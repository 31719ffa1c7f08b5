package io.github.broadside.skirmish;

import io.github.broadside.core.Event;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.skirmish.CombatEvent.Attacked;
import io.github.broadside.skirmish.CombatEvent.Moved;
import io.github.broadside.skirmish.CombatEvent.Paced;
import io.github.broadside.skirmish.CombatEvent.Stayed;
import io.github.broadside.skirmish.CombatEvent.Strained;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;

/** How a story folds a run of events into one line. */
final class Runs {
    /** Up to so many moves are each told in full. */
    private static final int TOLD_IN_FULL = 2;

    private Runs() {}

    /** The names in a run that is all of one kind. */
    static <E extends Event> Option<String> named(Seq<Event> run, Class<E> kind, Function<E, String> name) {
        return Option.when(
                run.forAll(kind::isInstance),
                () -> Phrases.list(run.map(kind::cast).map(name)));
    }

    /** Figures that only roll, and move or stay. A roll is told only until the move that follows it. */
    static Option<String> ofMoves(Seq<Event> run) {
        if (run.size() == 2 && run.head() instanceof Paced && run.last() instanceof Moved move) {
            return Option.some(move.sentence());
        }
        if (!run.forAll(event -> event instanceof Paced
                || event instanceof Stayed
                || (event instanceof Moved move && move.from() == move.to()))) {
            return Option.none();
        }
        Seq<Event> done = run.reject(Paced.class::isInstance);
        Seq<String> told = done.size() <= TOLD_IN_FULL ? done.map(Event::sentence) : summary(done);
        return Option.some(
                told.appendAll(run.takeRight(1).filter(Paced.class::isInstance).map(Event::sentence))
                        .mkString(" "));
    }

    private static Seq<String> summary(Seq<Event> done) {
        Seq<String> moving = done.flatMap(
                        event -> event instanceof Moved move ? Option.some(mover(move)) : Option.none())
                .distinct();
        Seq<String> staying = done.flatMap(
                        event -> event instanceof Stayed stay ? Option.some(stay.who()) : Option.none())
                .distinct();
        return Vector.<String>empty()
                .appendAll(Option.when(moving.nonEmpty(), "On the move: " + Phrases.list(moving) + "."))
                .appendAll(Option.when(staying.nonEmpty(), "Standing fast: " + Phrases.list(staying) + "."));
    }

    private static String mover(Moved move) {
        String who = move.duty().site().isDefined()
                ? move.duty().title()
                : move.who() + (move.figures() == 1 ? "" : " with " + (move.figures() - 1) + " more");
        return who + move.toward().map(goal -> " toward " + goal).getOrElse("");
    }

    /** A blow, or a wound that opens, with what comes of it. */
    static Option<String> ofBlow(Seq<Event> run, Event outcome) {
        Event cause = run.last();
        return Option.when(
                cause instanceof Attacked || cause instanceof Strained,
                () -> cause.sentence() + " " + outcome.sentence());
    }
}
