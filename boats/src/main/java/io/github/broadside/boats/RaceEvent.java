package io.github.broadside.boats;

import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The rounds and turns of the race, and how it ends. */
public sealed interface RaceEvent extends BoatsEvent {
    /** A round opens, before its roll-off. */
    @Kind("round-began")
    @Says("Round {round}")
    record RoundBegan(int round) implements RaceEvent, Heading {}

    /** A side's turn opens. */
    @Kind("turn-began")
    @Says("{side} to play, with {loads} of {loadsNeeded:load} in the hold.")
    record TurnBegan(int seat, String side, int loads, int loadsNeeded) implements RaceEvent {}

    /** A side has too little left to finish, and loses. */
    @Kind("cannot-muster")
    @Says("{side} can no longer bring the ship home, with {boats:boat} fit to tow, {figures:hand} and"
            + " {loads:load} to be had.")
    record CannotMuster(int seat, String side, int boats, int figures, int loads) implements RaceEvent {}

    /** A ship is over the line with her salvage, and her side wins. */
    @Kind("crossed-the-line")
    @Says("{ship} is at the line with {loads:load} in her hold. The race goes to {side}!")
    record CrossedTheLine(int seat, String side, String ship, int loads, Point at) implements RaceEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.GOLD, "Home!"));
        }
    }

    /** The round cap stops the race. */
    @Kind("time-called")
    @Says("Night falls after {rounds:round}, with neither ship home.")
    record TimeCalled(int rounds) implements RaceEvent {}
}
