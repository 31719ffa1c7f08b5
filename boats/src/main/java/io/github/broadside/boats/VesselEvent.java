package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What happens to boats and ships. Distances are in inches. */
public sealed interface VesselEvent extends BoatsEvent {
    /** A boat is lowered. */
    @Kind("lowered")
    @Says("{boat} is lowered with {figures:hand} in her.")
    record Lowered(String boat, int figures, Point at) implements VesselEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.CHALK, "lowered"));
        }
    }

    /** A side cries Abandon Ship, before the roll for the boat. */
    @Kind("ship-abandoned")
    @Says("Abandon ship! {boat} is flung over the side, with {figures:hand} tumbling in.")
    record ShipAbandoned(String boat, int figures, Point at) implements VesselEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.CHALK, "Abandon ship!"));
        }
    }

    /** A boat is taken on board, with her cargo still in her. */
    @Kind("hoisted")
    @Says("{boat} is hoisted aboard {ship} with {figures:hand} and {loads:load}.")
    record Hoisted(String boat, String ship, int figures, int loads) implements VesselEvent {}

    /** A boat capsizes. */
    @Kind("capsized")
    record Capsized(String boat, int figures, Cargo lost, Point at) implements VesselEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.notable("Capsized"));
        }

        @Override
        public String sentence() {
            return boat + " capsizes!" + Wording.spilt(figures, lost);
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.WOUND, "capsized"));
        }
    }

    /** A ship weighs or drops her anchor. */
    @Kind("anchor-worked")
    @Says("{ship} {anchored?drops anchor|weighs anchor}.")
    record AnchorWorked(String ship, boolean anchored) implements VesselEvent {}

    /** A boat is rowed. The course stops short of the one ordered if she ran on to the beach. */
    @Kind("rowed")
    record Rowed(int seat, String boat, Hull from, Course course, int cost, Allowance allowance)
            implements VesselEvent {
        @Override
        public String sentence() {
            return boat + " " + Wording.course(course) + Wording.hindrance(allowance) + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(course.track(from), Ink.seat(seat)));
        }
    }

    /** A flotilla's crews fall out, and it only drifts. */
    @Kind("squabbled")
    @Says("The {figures} hands in {boats} fall to squabbling, and nobody rows.")
    record Squabbled(Seq<String> boats, int figures, Point at) implements VesselEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.notable("Squabble"));
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.SMOKE, "squabbling"));
        }
    }

    /** A boat runs or drifts on to the beach. */
    @Kind("beached")
    @Says("{boat} grounds on the beach.")
    record Beached(String boat, Point at) implements VesselEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.SAND, "beached"));
        }
    }

    /** A boat stops within an inch of the land. */
    @Kind("stood-off")
    @Says("{boat} stands off in the shallows, near enough to wade ashore.")
    record StoodOff(String boat) implements VesselEvent {}

    /** A boat drifts. */
    @Kind("drifted")
    record Drifted(String boat, Point from, Point to, boolean onCurrent) implements VesselEvent {
        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Wording.joined(run, this, Drifted.class, Drifted::boat)
                    .map(boats ->
                            boats + " are not rowed, and drift" + (onCurrent ? " on the current." : " down the wind."));
        }

        @Override
        public String sentence() {
            return boat + " is not rowed, and drifts " + Phrases.inches(from.distanceTo(to))
                    + (onCurrent ? " on the current." : " down the wind.");
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(from, to, Ink.CHALK));
        }
    }

    /** A light cannon is fired. No damage is a miss. */
    @Kind("fired")
    record Fired(String boat, String target, Point from, Point to, int damage, int strengthLeft)
            implements VesselEvent {
        @Override
        public String sentence() {
            String shot = boat + " fires on " + target + " at " + Phrases.inches(from.distanceTo(to));
            return damage == 0
                    ? shot + ", and the ball goes wide."
                    : shot + " and hits for " + damage + ", leaving her "
                            + Phrases.count(strengthLeft, "strength point") + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(
                    Mark.shot(from, to),
                    damage == 0 ? Mark.burst(to, Ink.SMOKE, "miss") : Mark.burst(to, Ink.WOUND, "−" + damage));
        }
    }

    /** A boat has lost her last strength point. */
    @Kind("sank")
    record Sank(String boat, int figures, Cargo lost, Point at) implements VesselEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.decisive("Boat sunk"));
        }

        @Override
        public String sentence() {
            return boat + " is shot to pieces, and goes down!" + Wording.spilt(figures, lost);
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.DEATH, "sunk"));
        }
    }

    /** A boat's lines are fixed to one end of her ship. */
    @Kind("lines-fixed")
    @Says("{boat} makes her lines fast to the {end} of {ship}.")
    record LinesFixed(String boat, String ship, End end) implements VesselEvent {}

    /** A boat's lines are let go. */
    @Kind("lines-cast-off")
    @Says("{boat} casts off.")
    record LinesCastOff(String boat) implements VesselEvent {}

    /** Boats move their ship, on the allowance of the slowest. */
    @Kind("towed")
    record Towed(int seat, String ship, Seq<String> boats, Path track, double distance, Allowance allowance)
            implements VesselEvent {
        @Override
        public String sentence() {
            String how = distance == 0 ? " round" : " " + Phrases.inches(distance);
            return Phrases.list(boats) + " tow " + ship + how + Wording.hindrance(allowance) + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(track, Ink.seat(seat)));
        }
    }

    /** A ship is stopped by her sails. */
    @Kind("hove-to")
    @Says("{ship} heaves to, so that her boats can be handled safely.")
    record HoveTo(String ship) implements VesselEvent {}

    /** A ship sails, and the boats on her lines go with her. */
    @Kind("sailed")
    record Sailed(int seat, String ship, Seq<String> boats, Path track) implements VesselEvent {
        @Override
        public String sentence() {
            String how = track.length() == 0 ? " comes round" : " sails " + Phrases.inches(track.length());
            return ship + how + (boats.isEmpty() ? "." : ", with " + Phrases.list(boats) + " in tow.");
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(track, Ink.seat(seat)));
        }
    }

    /** A line is fixed from a boat to a boat, or from a ship to her prize. */
    @Kind("taken-in-tow")
    @Says("{tug} takes {towed} in tow.")
    record TakenInTow(String tug, String towed) implements VesselEvent {}

    /** A ship has rolled for what her prize costs her this turn. */
    @Kind("held-back")
    @Says("The weight of {prize} on the line leaves {ship} {ma} MA this turn.")
    record HeldBack(String ship, String prize, int ma) implements VesselEvent {}

    /** A vessel is drawn along by her line. */
    @Kind("trailed")
    @Says("{vessel} follows on the line.")
    record Trailed(int seat, String vessel, Point from, Point to) implements VesselEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(from, to, Ink.seat(seat)));
        }
    }
}
