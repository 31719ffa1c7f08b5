package io.github.broadside.boats;

import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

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

    /** Under the house rule {@code ending=muster}, a side has too little left to finish, and loses. */
    @Kind("cannot-muster")
    @Says("{side} can no longer bring the ship home, with {boats:boat} fit to tow, {figures:hand} and"
            + " {loads:load} to be had, and so is out of the race.")
    record CannotMuster(int seat, String side, int boats, int figures, int loads) implements RaceEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.decisive("Out of the race"));
        }
    }

    /** A ship is over the line with her salvage, and her side wins. */
    @Kind("crossed-the-line")
    @Says("{ship} is at the line with {loads:load} in her hold. The race goes to {side}!")
    record CrossedTheLine(int seat, String side, String ship, int loads, Point at) implements RaceEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.decisive("Home"));
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.GOLD, "Home!"));
        }
    }

    /** A ship has all the loads that she needs. */
    @Kind("salvaged")
    @Says("{ship} has all {loads:load} in her hold, and has only to reach the line for {side} to win.")
    record Salvaged(String side, String ship, int loads) implements RaceEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.decisive("Salvage aboard"));
        }
    }

    /** The round cap stops the race. */
    @Kind("time-called")
    @Says("Night falls after {rounds:round}, with neither ship home.")
    record TimeCalled(int rounds) implements RaceEvent {}

    /** Neither ship gets home, so the loads in the holds decide, and then the distance to the line. */
    @Kind("judged")
    record Judged(Option<String> winner, Seq<String> sides, Seq<Integer> loads) implements RaceEvent {
        @Override
        public String sentence() {
            String count = "Neither ship will reach the line, so the salvage on board decides: "
                    + Phrases.list(sides.zipWith(loads, (side, won) -> Phrases.count(won, "load") + " for " + side))
                    + ". ";
            String why = loads.head().equals(loads.last()) ? ", whose ship is nearer the line." : ".";
            return count + winner.map(side -> "The race goes to " + side + why).getOrElse("Nobody wins.");
        }
    }
}
