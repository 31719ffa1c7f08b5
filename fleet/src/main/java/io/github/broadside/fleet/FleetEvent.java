package io.github.broadside.fleet;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.fleet.FleetAction.Order;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What happens in a battle. Distances are in inches. */
public sealed interface FleetEvent extends Event.Worded {
    /** An event from its {@link #toJson JSON}. */
    @JsonCreator
    static FleetEvent fromJson(Json json) {
        return Fleet.GAME.read(json.without("sentence"), FleetEvent.class);
    }

    /** A turn begins. Its number is {@link FleetState#round()}. */
    @Kind("turn-began")
    @Says("Turn {round}")
    record TurnBegan(int round) implements FleetEvent, Heading {}

    /** A side has won the roll for initiative. */
    @Kind("initiative")
    @Says("The initiative goes to {side}, to move first and fire first.")
    record InitiativeWon(String side) implements FleetEvent {}

    /** A ship has made its move. */
    @Kind("sailed")
    record Sailed(String ship, int squadron, Hull from, Seq<Order> orders, Hull to) implements FleetEvent {
        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            if (!run.forAll(event -> event instanceof Sailed other && other.squadron == squadron)) {
                return Option.none();
            }
            return Option.some(Wording.squadron(run.map(Sailed.class::cast).append(this)));
        }

        @Override
        public String sentence() {
            return ship + " " + Wording.course(orders) + ".";
        }

        @Override
        public Seq<Mark> marks() {
            Path track = new FleetAction.Sail(ship, orders).track(from);
            return track.length() == 0 ? Vector.empty() : Vector.of(Mark.arrow(track, Ink.seat(squadron)));
        }
    }

    /** A ship that was boxed in has been hauled clear. */
    @Kind("warped")
    record Warped(String ship, int squadron, Point from, Point to) implements FleetEvent {
        @Override
        public String sentence() {
            return ship + " is boxed in, and warps " + Phrases.inches(from.distanceTo(to)) + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(from, to, Ink.seat(squadron)));
        }
    }

    /** A squadron gives no more orders in a phase, though some of its ships could have had them. */
    @Kind("stood-fast")
    record StoodFast(String squadron, Phase phase) implements FleetEvent {
        @Override
        public String sentence() {
            return phase == Phase.MOVEMENT
                    ? "No more ships of " + squadron + " move."
                    : "No more ships of " + squadron + " fire.";
        }
    }

    /** A ship fires at one target. The roll follows. */
    @Kind("fired")
    record Fired(String ship, String target, Point from, Point to, double distance, int dice) implements FleetEvent {
        @Override
        public String sentence() {
            // Rounded down, as the roll is, so that 4.96 inches does not read as 5.
            double shown = Tolerance.floor(distance * 10) / 10.0;
            String where = shown == 0 ? "alongside" : Phrases.inches(shown) + " off";
            return ship + " fires " + Phrases.count(dice, "die") + " at " + target + ", " + where + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.shot(from, to));
        }
    }

    /** No die hit. */
    @Kind("missed")
    @Says("The shot splashes round {target}.")
    record Missed(String target, Point at) implements FleetEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.SMOKE, "miss"));
        }
    }

    /** Under simultaneous fire, a ship is hit; the damage follows at the turn's end. */
    @Kind("hit")
    @Says("{target} takes {hits:hit}, which will tell at the turn's end.")
    record Hit(String target, Point at, int hits) implements FleetEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.GRAZE, Phrases.count(hits, "hit")));
        }
    }

    /** A ship loses masts, but not its last. */
    @Kind("masts-lost")
    @Says("{ship} loses {lost:mast}, and has {left} left.")
    record MastsLost(String ship, Point at, int lost, int left) implements FleetEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.WOUND, "−" + Phrases.count(lost, "mast")));
        }
    }

    /** A ship has lost half its masts, under the house rule {@code crippled-ships}. */
    @Kind("crippled")
    @Says("{ship} has lost half her masts or more, and can only limp.")
    record Crippled(String ship) implements FleetEvent {}

    /** A ship loses its last mast, and stays afloat. */
    @Kind("dismasted")
    @Says("{ship} loses her last mast, and lies a hulk that can neither move nor fire.")
    record Dismasted(String ship, Point at) implements FleetEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.notable("Dismasted"));
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.WOUND, "dismasted"));
        }
    }

    /** A ship leaves the table. */
    @Kind("sunk")
    @Says("{ship} is hit with no mast left to lose, and goes to the bottom.")
    record Sunk(String ship, Point at) implements FleetEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.decisive("Sunk"));
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.DEATH, ship + " sunk"));
        }
    }

    /** A seat has conceded, and an ally takes its ships. */
    @Kind("command-passed")
    @Says("{ally} takes over the ships of {squadron}.")
    record CommandPassed(String squadron, String ally) implements FleetEvent {}

    /** The battle is over. The masts left are by side; the reason is the {@link Result}'s. */
    @Kind("battle-ended")
    record BattleEnded(Option<String> winner, String reason, Seq<Integer> masts) implements FleetEvent {
        @Override
        public String sentence() {
            String cause = switch (reason) {
                case Result.CONCESSION -> "The enemy strikes its colours";
                case Result.ROUND_CAP -> "Night falls, with masts at " + masts.mkString(" to ");
                default -> winner.isEmpty() ? "Not a mast stands on the sea" : "The last enemy mast is down";
            };
            return cause + ": " + winner.map(side -> "victory to " + side).getOrElse("nobody wins") + ".";
        }
    }
}
