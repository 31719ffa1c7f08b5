package io.github.broadside.examples.replay;

import io.github.broadside.core.Event;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Badge;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.picture.Svg;
import io.github.broadside.core.story.Line;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** All that a page shows, with each distinct mark, line and frame stored once. reel.js reads what this writes. */
public final class Reel {
    /** A mark's drawing depends on the size of the table under it. */
    private record Placed(double width, double depth, Mark mark) {
        String svg() {
            return Svg.of(Picture.of(width, depth, Ink.GRASS)).mark(mark);
        }
    }

    private final Pool<Picture> tables = new Pool<>();
    private final Pool<Vector<String>> captions = new Pool<>();
    private final Pool<Seq<Badge>> keys = new Pool<>();
    private final Pool<Scoreboard> scores = new Pool<>();
    private final Pool<Placed> marks = new Pool<>();
    private final Pool<Json> lines = new Pool<>();
    private final Pool<Seq<Object>> frames = new Pool<>();

    /** A reel with nothing on it. */
    public Reel() {}

    /**
     * The number of a frame.
     *
     * @param difference its marks, as they differ from those of the frame before
     * @param events what happens in it
     * @param dropped how many lines it takes off the end of the story, to fold them into its own
     */
    int frame(Scene scene, Seq<Integer> difference, Seq<Event> events, int dropped, Seq<Line> told) {
        Picture picture = scene.picture();
        return frames.numberOf(Vector.of(
                tables.numberOf(Picture.of(picture.width(), picture.depth(), picture.ground())),
                captions.numberOf(Vector.of(picture.title(), picture.caption())),
                keys.numberOf(picture.key()),
                scores.numberOf(scene.scoreboard()),
                difference,
                numbersOf(events.flatMap(Event::marks), picture),
                dropped,
                told.map(line -> lines.numberOf(Lines.json(line, scene.cast())))));
    }

    Seq<Integer> numbersOf(Seq<Mark> drawn, Picture on) {
        return drawn.map(mark -> marks.numberOf(new Placed(on.width(), on.depth(), mark)));
    }

    /** Marks are cut into their tags, since a piece that has moved differs from what it was in only one of them. */
    public Json json() {
        var tags = new Pool<String>();
        return Json.object()
                .with("tables", tables.json(Reel::table))
                .with("captions", captions.json(two -> two.map(Names::printable)))
                .with(
                        "keys",
                        keys.json(key -> key.map(
                                entry -> Vector.of(cut(Svg.swatch(entry), tags), Names.printable(entry.meaning())))))
                .with("scores", scores.json(board -> score(board, tags)))
                .with("marks", marks.json(placed -> cut(placed.svg(), tags)))
                .with("tags", tags.json(tag -> tag))
                .with("lines", lines.json(line -> line))
                .with("frames", frames.json(frame -> frame));
    }

    private static Json table(Picture bare) {
        Svg svg = Svg.of(bare);
        return Json.object()
                .with("svg", svg.table(""))
                .with("scale", svg.scale())
                .with("width", bare.width())
                .with("depth", bare.depth());
    }

    private static Seq<Object> score(Scoreboard board, Pool<String> tags) {
        return Vector.of(
                Names.printable(board.goal()),
                board.sides()
                        .map(side -> Vector.of(
                                side.seat(),
                                cut(Svg.swatch(Badge.of("", Ink.seat(side.seat()), "")), tags),
                                Names.printable(side.name()),
                                Names.printable(side.score()),
                                side.has().map(Names::printable))));
    }

    private static Vector<Integer> cut(String markup, Pool<String> tags) {
        return Vector.of(markup.split("<", -1)).map(tags::numberOf);
    }
}
