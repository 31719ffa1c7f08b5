package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Lift;
import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What figures do, and what becomes of them and their cargo. */
public sealed interface CrewEvent extends BoatsEvent {
    /** Figures climb between a ship and a boat alongside. */
    @Kind("transferred")
    record Transferred(int figures, String from, String to) implements CrewEvent {
        @Override
        public String sentence() {
            return Phrases.count(figures, "hand") + (figures == 1 ? " climbs" : " climb") + " from " + from + " into "
                    + to + ".";
        }
    }

    /** Stevedores work on cargo between a ship and a boat alongside. */
    @Kind("stevedores-worked")
    record StevedoresWorked(int stevedores, String from, String to, Lift lift, Point at) implements CrewEvent {

        @Override
        public String sentence() {
            String work = Phrases.count(stevedores, "stevedore") + (stevedores == 1 ? " heaves " : " heave ")
                    + lift.cargo() + " from " + from;
            return lift.isDone()
                    ? work + " into " + to + "."
                    : work + ", but " + (lift.cargo().weight() - lift.done()) + " of "
                            + lift.cargo().weight() + " loads of the work remain.";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(
                    Mark.burst(at, Ink.GOLD, lift.isDone() ? lift.cargo().toString() : "heave!"));
        }
    }

    /** A chain of figures passes cargo between a boat and a heap. */
    @Kind("chained")
    @Says("A chain of {figures} passes {cargo} {aboard?down the beach into|up the beach from} {boat}.")
    record Chained(String boat, int figures, Cargo cargo, boolean aboard, Point heap, Point at) implements CrewEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(aboard ? Mark.arrow(heap, at, Ink.GOLD) : Mark.arrow(at, heap, Ink.GOLD));
        }
    }

    /** A figure leaves a vessel, for the shore or for deep water. */
    @Kind("got-out")
    @Says("{figure} {swimming?dives from|wades ashore from} {vessel}{laden? with a load|}.")
    record GotOut(String figure, String vessel, boolean swimming, boolean laden, Point at) implements CrewEvent {}

    /** A figure walks or swims. */
    @Kind("moved")
    record Moved(int seat, String figure, boolean swimming, Path path) implements CrewEvent {
        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            if (!run.forAll(event -> event instanceof Moved moved && moved.swimming == swimming)) {
                return Option.none();
            }
            Seq<Moved> moves = run.map(Moved.class::cast).append(this);
            return Wording.joined(run, this, Moved.class, Moved::figure)
                    .map(figures -> figures + (swimming ? " swim." : " walk."))
                    .orElse(() -> Option.some(figure + (swimming ? " swims " : " walks ")
                            + Phrases.inches(
                                    moves.map(move -> move.path.length()).sum().doubleValue()) + "."));
        }

        @Override
        public String sentence() {
            return figure + (swimming ? " swims " : " walks ") + Phrases.inches(path.length()) + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(path, Ink.seat(seat)));
        }
    }

    /** Figures get into a vessel from the shore or the water. */
    @Kind("boarded")
    record Boarded(Seq<String> figures, String vessel, int loads) implements CrewEvent {
        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            if (!run.forAll(event -> event instanceof Boarded other && other.vessel.equals(vessel))) {
                return Option.none();
            }
            Seq<Boarded> all = run.map(Boarded.class::cast).append(this);
            return Option.some(new Boarded(
                            all.flatMap(Boarded::figures),
                            vessel,
                            all.map(Boarded::loads).sum().intValue())
                    .sentence());
        }

        @Override
        public String sentence() {
            return Phrases.list(figures) + (figures.size() == 1 ? " clambers" : " clamber") + " into " + vessel
                    + (loads == 0 ? "." : " with " + Phrases.count(loads, "load") + ".");
        }
    }

    /** A figure takes a load from a heap, or puts one down. */
    @Kind("load-handled")
    @Says("{figure} {pickedUp?shoulders a load|puts down a load}.")
    record LoadHandled(String figure, boolean pickedUp) implements CrewEvent {}

    /** A swimmer turns a capsized boat the right way up. */
    @Kind("righted")
    @Says("{figure} heaves {boat} the right way up.")
    record Righted(String figure, String boat, Point at) implements CrewEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.CHALK, "righted"));
        }
    }

    /** A swimmer is lost. */
    @Kind("drowned")
    @Says("{figure} has been too long in the water, and drowns.")
    record Drowned(String figure, Point at) implements CrewEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.notable("Drowned"));
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.DEATH, "drowned"));
        }
    }
}
