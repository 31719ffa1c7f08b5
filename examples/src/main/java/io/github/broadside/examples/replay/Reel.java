package io.github.broadside.examples.replay;

import io.github.broadside.core.Drawn;
import io.github.broadside.core.Event;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Badge;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.picture.Svg;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Target;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** All that a page shows, with each distinct mark, event and frame stored once. replay.js reads what this writes. */
final class Reel {
    /** A mark's drawing depends on the size of the table under it. */
    private record Placed(double width, double depth, Mark mark) {
        String svg() {
            return Svg.of(Picture.of(width, depth, Ink.GRASS)).mark(mark);
        }
    }

    private record Frame(int table, int caption, int key, Vector<Integer> marks, Seq<Integer> events) {}

    private final Pool<Picture> tables = new Pool<>();
    private final Pool<Vector<String>> captions = new Pool<>();
    private final Pool<Seq<Badge>> keys = new Pool<>();
    private final Pool<Placed> marks = new Pool<>();
    private final Pool<Json> events = new Pool<>();
    private final Pool<Frame> frames = new Pool<>();

    /** The frames that one pair of eyes sees, each written as its difference from the one before. */
    final class Track {
        private final List<Integer> numbers = new ArrayList<>();
        private List<Integer> lastMarks = List.of();

        void add(Picture picture, Seq<Event> seen) {
            List<Integer> drawn = numbersOf(picture.marks(), picture).toJavaList();
            Picture bare = Picture.of(picture.width(), picture.depth(), picture.ground());
            numbers.add(frames.numberOf(new Frame(
                    tables.numberOf(bare),
                    captions.numberOf(Vector.of(picture.title(), picture.caption())),
                    keys.numberOf(picture.key()),
                    Difference.between(lastMarks, drawn),
                    seen.map(event -> events.numberOf(told(event, picture))))));
            lastMarks = drawn;
        }

        Vector<Integer> frames() {
            return Vector.ofAll(numbers);
        }
    }

    Track newTrack() {
        return new Track();
    }

    private Seq<Integer> numbersOf(Seq<Mark> drawn, Picture on) {
        return drawn.map(mark -> marks.numberOf(new Placed(on.width(), on.depth(), mark)));
    }

    private Json told(Event event, Picture picture) {
        if (event instanceof Rolled roll) {
            return rolled(roll);
        }
        Json json = Json.object().with("text", Names.printable(event.sentence()));
        if (event.isHeading() || event instanceof Drawn) {
            json = json.with("style", event.isHeading() ? "heading" : "draw");
        }
        Seq<Mark> drawn = event.marks();
        return drawn.isEmpty() ? json : json.with("marks", numbersOf(drawn, picture));
    }

    private static Json rolled(Rolled roll) {
        Json json = Json.object()
                .with("text", Names.printable((roll.who().isEmpty() ? "" : roll.who() + ": ") + roll.purpose()))
                .with("sides", roll.sides())
                .with("faces", roll.faces())
                .with("working", Names.printable(working(roll)));
        return roll.passed().isDefined() ? json.with("passed", roll.passed()) : json;
    }

    private static String working(Rolled roll) {
        boolean hits = roll.target().exists(target -> target.rule() == Target.Rule.EACH_AT_LEAST);
        Seq<String> parts = roll.modifiers().map(Object::toString);
        if (!hits
                && (parts.nonEmpty()
                        || (roll.faces().size() > 1 && roll.target().isDefined()))) {
            parts = parts.append("total " + roll.total());
        }
        parts = parts.appendAll(roll.target().map(target -> "needed " + target));
        return (hits ? parts.append(roll.total() + (roll.total() == 1 ? " hit" : " hits")) : parts).mkString(", ");
    }

    /** Marks are cut into their tags, since a piece that has moved differs from what it was in only one of them. */
    Json json() {
        var tags = new Pool<String>();
        Json drawings = marks.json(placed -> cut(placed.svg(), tags));
        return Json.object()
                .with("tables", tables.json(bare -> Svg.of(bare).table("")))
                .with("captions", captions.json(lines -> lines.map(Names::printable)))
                .with("keys", keys.json(key -> key.map(entry -> line(entry, tags))))
                .with("marks", drawings)
                .with("tags", tags.json(tag -> tag))
                .with("events", events.json(event -> event))
                .with("frames", frames.json(Reel::compact));
    }

    private static Seq<Object> line(Badge entry, Pool<String> tags) {
        return Vector.of(cut(Svg.swatch(entry), tags), Names.printable(entry.meaning()));
    }

    private static Vector<Integer> cut(String markup, Pool<String> tags) {
        return Vector.of(markup.split("<", -1)).map(tags::numberOf);
    }

    private static Seq<Object> compact(Frame frame) {
        return Vector.of(frame.table(), frame.caption(), frame.key(), frame.marks(), frame.events());
    }
}
