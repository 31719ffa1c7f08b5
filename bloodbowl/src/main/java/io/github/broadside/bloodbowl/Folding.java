package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.HarmEvent.WentDown;
import io.github.broadside.bloodbowl.PlayEvent.ActionBegan;
import io.github.broadside.bloodbowl.PlayEvent.Moved;
import io.github.broadside.bloodbowl.PlayEvent.StoodUp;
import io.github.broadside.bloodbowl.PlayEvent.Tripped;
import io.github.broadside.core.Event;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** How a story tells a run of events in one line. */
final class Folding {
    private Folding() {}

    /** An event says all that the ones before it did, if they are of this kind. */
    static Option<String> inPlaceOf(Seq<Event> run, Class<? extends Event> kind, Event last) {
        return Option.when(run.forAll(kind::isInstance), last::sentence);
    }

    /** A fall, with the roll that brought it about. */
    static Option<String> fall(Seq<Event> run, WentDown fall) {
        return run.last() instanceof Tripped trip && trip.player().equals(fall.player())
                ? Option.some(trip.player() + Wording.tripped(trip.roll()) + ", and"
                        + Wording.hitsTheGround(fall.venue()) + ".")
                : Option.none();
    }

    /** One player's steps, or the slides of many. Going overboard has a line to itself. */
    static Option<String> moves(Seq<Event> run, Moved last) {
        Seq<Event> all = run.append(last);
        if (all.forAll(event -> isPlain(event, Gait.SLIDE))) {
            return Option.some(all.size() + " players slide towards the edge of the raft.");
        }
        return onTheWay(all, last.player());
    }

    /** A player starts his action, stands up and takes some steps, or does some of these. */
    static Option<String> onTheWay(Seq<Event> all, String player) {
        if (!all.forAll(event -> isOnTheWay(event, player))) {
            return Option.none();
        }
        Seq<String> deeds = Vector.<String>empty()
                .appendAll(
                        all.head() instanceof ActionBegan began && began.type() != ActionType.MOVE
                                ? Option.some(began.type().verb())
                                : Option.none())
                .appendAll(Option.when(all.exists(StoodUp.class::isInstance), "gets to his feet"))
                .appendAll(
                        all.last() instanceof Moved last
                                ? Option.some(steps(all.count(Moved.class::isInstance), last))
                                : Option.none());
        return Option.some(player + " " + Phrases.list(deeds) + ".");
    }

    private static boolean isPlain(Event event, Gait gait) {
        return event instanceof Moved move
                && move.gait() == gait
                && move.highlight().isEmpty();
    }

    private static boolean isOnTheWay(Event event, String player) {
        return (event instanceof ActionBegan began && began.player().equals(player))
                || (event instanceof StoodUp up && up.player().equals(player))
                || (event instanceof Moved move && move.player().equals(player) && isPlain(move, Gait.STEP));
    }

    private static String steps(int squares, Moved last) {
        String going = squares == 1
                ? Wording.gait(Gait.STEP, last.from(), last.to())
                : (last.to().isWater() ? "swims " : "runs ") + squares + " squares to";
        return going + " " + last.to();
    }
}
