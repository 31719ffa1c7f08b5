package io.github.broadside.examples.replay;

import io.github.broadside.core.Event;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.story.Line;
import io.github.broadside.core.story.Storyteller;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** The frames of a reel that one pair of eyes sees, in order. */
public final class Track {
    private final Reel reel;
    private final Storyteller teller = new Storyteller();
    private final List<Integer> decisions = new ArrayList<>();
    private final List<Integer> frames = new ArrayList<>();
    private List<Integer> lastMarks = List.of();
    private Option<Scene> lastScene = Option.none();
    private Vector<Line> provisional = Vector.empty();

    /** An empty track on a reel. */
    public Track(Reel reel) {
        this.reel = reel;
    }

    /** Goes on from a scene that the page has already, whose turn has had these events. */
    public void resume(Scene scene, Seq<Event> told) {
        teller.hear(told, scene.cast());
        provisional = teller.heldBack();
        lastScene = Option.some(scene);
    }

    /** Adds the scene after a decision. If pieces leave the table in it, each big moment first gets a frame of its own. */
    public void add(int decision, Scene scene, Seq<Event> seen) {
        Seq<Event> rest = seen;
        for (Scene before : lastScene.filter(last -> hasHighlight(seen) && last.losesPiecesBy(scene))) {
            Scene meanwhile = before;
            while (hasHighlight(rest)) {
                int upTo = rest.indexWhere(event -> event.highlight().isDefined()) + 1;
                meanwhile = meanwhile.after(rest.take(upTo));
                film(decision, meanwhile, rest.take(upTo), rest.take(upTo));
                rest = rest.drop(upTo);
            }
        }
        film(decision, scene, rest, rest);
    }

    /** Adds a scene with the story that led to it, of which only the latest events are drawn. */
    public void begin(int decision, Scene scene, Seq<Event> story, Seq<Event> latest) {
        film(decision, scene, story, latest);
    }

    private static boolean hasHighlight(Seq<Event> events) {
        return events.exists(event -> event.highlight().isDefined());
    }

    private void film(int decision, Scene scene, Seq<Event> events, Seq<Event> drawn) {
        Vector<Line> complete = teller.hear(events, scene.cast());
        Vector<Line> heldBack = teller.heldBack();
        Vector<Line> told = complete.appendAll(heldBack);
        int standing = provisional.zipWith(told, Line::equals).prefixLength(same -> same);
        List<Integer> marks =
                reel.numbersOf(scene.picture().marks(), scene.picture()).toJavaList();
        decisions.add(decision);
        frames.add(reel.frame(
                scene,
                Difference.between(lastMarks, marks),
                drawn,
                provisional.size() - standing,
                told.drop(standing)));
        provisional = heldBack;
        lastMarks = marks;
        lastScene = Option.some(scene);
    }

    /** Its frames' numbers, and the decision that each belongs to. */
    public Json json() {
        return Json.object().with("decisions", Vector.ofAll(decisions)).with("frames", Vector.ofAll(frames));
    }
}
