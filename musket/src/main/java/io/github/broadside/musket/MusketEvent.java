package io.github.broadside.musket;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What can happen in a musket game, apart from the rolls themselves. */
public sealed interface MusketEvent extends Event.Worded {
    /** An event from its {@link #toJson JSON}. */
    @JsonCreator
    static MusketEvent fromJson(Json json) {
        return Musket.GAME.read(json.without("sentence"), MusketEvent.class);
    }

    /** A side has won the roll for the first turn. */
    @Kind("roll-off-won")
    @Says("The first turn goes to {side}.")
    record RollOffWon(int seat, String side) implements MusketEvent {}

    /** A side's turn starts. */
    @Kind("turn-began")
    @Says("Round {round}: {side}")
    record TurnBegan(int round, int seat, String side) implements MusketEvent, Heading {}

    /** A figure has moved. */
    @Kind("moved")
    record Moved(String figure, int seat, Troop troop, Path path) implements MusketEvent {
        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Wording.drill(run.append(this));
        }

        @Override
        public String sentence() {
            return figure + (troop == Troop.MOUNTED ? " rides " : " moves ") + Numbers.rounded(path.length()) + " cm.";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(path, Ink.seat(seat)));
        }
    }

    /** A figure has charged into contact. The bout follows. */
    @Kind("charged")
    record Charged(String figure, int seat, String target, Path path) implements MusketEvent {
        @Override
        public String sentence() {
            return figure + " charges " + Numbers.rounded(path.length()) + " cm at " + target + "!";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(path, Ink.seat(seat)));
        }
    }

    /** A musket has been fired, over so many centimetres. */
    @Kind("fired")
    record Fired(String figure, String target, Point from, Point to, double distance, Cover cover, ShotResult result)
            implements MusketEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.when(result == ShotResult.KILLED, Highlight.notable("Shot dead"));
        }

        @Override
        public String sentence() {
            String shelter = cover == Cover.OPEN ? "" : " in " + Kinds.of(cover) + " cover";
            String outcome = switch (result) {
                case MISS -> "the ball goes wide.";
                case NO_EFFECT -> "a hit, but it does no harm.";
                case NEAR_MISS -> "a near miss, and " + target + " hits the ground, and must rally.";
                case KILLED -> target + " falls dead.";
            };
            return figure + " fires at " + target + shelter + ", " + Numbers.rounded(distance) + " cm away: " + outcome;
        }

        @Override
        public Seq<Mark> marks() {
            Mark strike = switch (result) {
                case MISS -> Mark.burst(to, Ink.SMOKE, "miss");
                case NO_EFFECT -> Mark.burst(to, Ink.SMOKE, "no effect");
                case NEAR_MISS -> Mark.burst(to, Ink.GRAZE, "near miss");
                case KILLED -> Mark.burst(to, Ink.DEATH, "killed");
            };
            return Vector.of(Mark.shot(from, to), strike);
        }
    }

    /** A bout has been fought. */
    @Kind("fought")
    record Fought(String attacker, String defender, Point at, BoutResult result) implements MusketEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.notable("Melee"));
        }

        @Override
        public String sentence() {
            return switch (result) {
                case ATTACKER_WINS -> attacker + " cuts " + defender + " down.";
                case DEFENDER_WINS -> defender + " turns the attack and kills " + attacker + ".";
                case BOTH_DIE -> attacker + " and " + defender + " run each other through.";
            };
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.DEATH, result == BoutResult.BOTH_DIE ? "both killed" : "killed"));
        }
    }

    /** A musket has been loaded. */
    @Kind("reloaded")
    @Says("{figure} reloads.")
    record Reloaded(String figure) implements MusketEvent {
        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Wording.drill(run.append(this));
        }
    }

    /** A figure has tried to stand. */
    @Kind("rallied")
    record Rallied(String figure, RallyResult result) implements MusketEvent {
        @Override
        public String sentence() {
            return figure + (result == RallyResult.STANDS ? " gets back up." : " stays down.");
        }
    }

    /** A side that lost a figure has tested its morale. */
    @Kind("morale-tested")
    record MoraleTested(int seat, String side, int inPlay, int casualties, MoraleResult result) implements MusketEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.when(result == MoraleResult.BREAKS, Highlight.decisive("Line broken"));
        }

        @Override
        public String sentence() {
            String nerve = result == MoraleResult.HOLDS ? "the line holds." : "the line breaks!";
            return "Losses test the nerve of " + side + ", with " + inPlay + " left and " + casualties + " lost: "
                    + nerve;
        }
    }

    /** The game is over, because the sides that are named have run or, with none, because time is up. */
    @Kind("battle-ended")
    record BattleEnded(Option<String> winner, Seq<String> broken) implements MusketEvent {
        @Override
        public String sentence() {
            if (winner.isDefined()) {
                return "The field is left to " + winner.get() + ", who win because the morale of "
                        + Phrases.list(broken) + " has broken.";
            }
            return broken.isEmpty()
                    ? "Night falls with both lines unbroken, so nobody wins."
                    : "Both sides have broken at once, so the game is a draw.";
        }
    }
}
