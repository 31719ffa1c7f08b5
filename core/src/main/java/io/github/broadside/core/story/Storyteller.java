package io.github.broadside.core.story;

import io.github.broadside.core.Event;
import io.github.broadside.core.Rolled;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * Turns events into lines as they come: it names pieces as a person would, and {@linkplain Event#toldAfter folds} runs. It
 * holds a line back while a later event could still join it, so it is for one story, on one thread.
 */
public final class Storyteller {
    private final Cast cast;
    private Map<String, String> names = TreeMap.empty();
    private Vector<Event> rolls = Vector.empty();
    private Vector<Event> run = Vector.empty();
    private Vector<Event> rollsSince = Vector.empty();
    private String told = "";

    /** A storyteller who has heard nothing. */
    public Storyteller() {
        this(new Cast());
    }

    private Storyteller(Cast cast) {
        this.cast = cast;
    }

    /** The whole story of some events, with a {@linkplain io.github.broadside.core.Game#cast cast}. */
    public static Vector<Line> lines(Iterable<Event> events, Map<String, String> cast) {
        var teller = new Storyteller();
        return teller.hear(events, cast).appendAll(teller.finish());
    }

    /** Any other text, such as a question, with its pieces named. */
    public static String named(String text, Map<String, String> cast) {
        return new Cast().named(text, cast);
    }

    /** The lines that are complete once these events have happened. */
    public Vector<Line> hear(Iterable<Event> events, Map<String, String> cast) {
        names = cast;
        return Vector.ofAll(events).flatMap(this::hear);
    }

    /** A roll that can neither pass nor fail, as for a move's length, does not break a run. */
    private Vector<Line> hear(Event event) {
        if (event instanceof Rolled roll && roll.passed().isEmpty()) {
            rollsSince = rollsSince.append(event);
            return Vector.empty();
        }
        Option<String> folded = run.isEmpty() ? Option.none() : event.toldAfter(run);
        Vector<Line> complete = folded.isDefined() ? Vector.empty() : endRun();
        rolls = rolls.appendAll(rollsSince);
        rollsSince = Vector.empty();
        run = run.append(event);
        told = folded.getOrElse(event::sentence);
        return complete;
    }

    /** The lines that are being held back, as they would be told now. A later event may yet change them. */
    public Vector<Line> heldBack() {
        var other = new Storyteller(cast.copy());
        other.names = names;
        other.rolls = rolls;
        other.run = run;
        other.rollsSince = rollsSince;
        other.told = told;
        return other.finish();
    }

    /** The lines that were held back: at the end, or before someone is asked to decide. */
    public Vector<Line> finish() {
        Vector<Line> rest = endRun().appendAll(rollsSince.map(this::line));
        rollsSince = Vector.empty();
        return rest;
    }

    private Vector<Line> endRun() {
        if (run.isEmpty()) {
            return Vector.empty();
        }
        Vector<Line> lines = rolls.map(this::line);
        if (run.head().isHeading()) {
            cast.newTurn();
        }
        lines = lines.append(new Line(cast.named(told, names), run));
        rolls = Vector.empty();
        run = Vector.empty();
        return lines;
    }

    private Line line(Event roll) {
        return new Line(cast.named(roll.sentence(), names), Vector.of(roll));
    }
}
