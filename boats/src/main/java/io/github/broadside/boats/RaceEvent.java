package io.github.broadside.boats;

import io.github.broadside.core.json.Kind;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The rounds and turns of the race, and how it ends. */
public sealed interface RaceEvent extends BoatsEvent {
    /** A round opens, before its roll-off. */
    @Kind("round-began")
    record RoundBegan(int round) implements RaceEvent {
        @Override
        public String sentence() {
            return "Round " + round;
        }

        @Override
        public boolean isHeading() {
            return true;
        }
    }

    /** A side's turn opens. */
    @Kind("turn-began")
    record TurnBegan(int seat, String side, int loads, int loadsNeeded) implements RaceEvent {
        @Override
        public String sentence() {
            return side + " to play, with " + loads + " of " + Wording.count(loadsNeeded, "load") + " in the hold.";
        }
    }

    /** A side has too little left to finish, and loses. */
    @Kind("cannot-muster")
    record CannotMuster(int seat, String side, int boats, int figures, int loads) implements RaceEvent {
        @Override
        public String sentence() {
            return side + " can no longer bring the ship home, with " + Wording.count(boats, "boat") + " fit to tow, "
                    + Wording.count(figures, "hand") + " and " + Wording.count(loads, "load") + " to be had.";
        }
    }

    /** A ship is over the line with her salvage, and her side wins. */
    @Kind("crossed-the-line")
    record CrossedTheLine(int seat, String side, String ship, int loads, Point at) implements RaceEvent {
        @Override
        public String sentence() {
            return ship + " is at the line with " + Wording.count(loads, "load") + " in her hold. The race goes to "
                    + side + "!";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.GOLD, "Home!"));
        }
    }

    /** The round cap stops the race. */
    @Kind("time-called")
    record TimeCalled(int rounds) implements RaceEvent {
        @Override
        public String sentence() {
            return "Night falls after " + Wording.count(rounds, "round") + ", with neither ship home.";
        }
    }
}
