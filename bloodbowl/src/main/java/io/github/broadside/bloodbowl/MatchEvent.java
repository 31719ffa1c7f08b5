package io.github.broadside.bloodbowl;

import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The course of a match, from the gate to the last whistle. */
public sealed interface MatchEvent extends BloodBowlEvent {
    /** A crew's fans were counted. */
    @Kind("gate-counted")
    record GateCounted(String crew, int fans, int fame, Option<Venue> venue) implements MatchEvent {
        @Override
        public String sentence() {
            return Phrases.grouped(fans)
                    + Wording.at(venue, " fans hang from the rigging for ", " fans fill the stands for ")
                    + Names.printable(crew) + " (FAME " + fame + ").";
        }
    }

    /** The weather was rolled. */
    @Kind("weather-seen")
    record WeatherSeen(Weather weather, Option<Venue> venue) implements MatchEvent {
        @Override
        public String sentence() {
            return Wording.weather(weather, venue);
        }
    }

    /** A crew turned booty into pieces of eight. */
    @Kind("booty-converted")
    @Says("{crew} change {amount,} in booty into pieces of eight.")
    record BootyConverted(String crew, int amount) implements MatchEvent {}

    /** A crew bought contraband. */
    @Kind("contraband-bought")
    @Says("{crew} smuggle aboard: {contraband}.")
    record ContrabandBought(String crew, Contraband contraband) implements MatchEvent {}

    /** A crew hired a Freebooter or a Swashbuckler. */
    @Kind("hand-hired")
    @Says("{crew} sign on a {hire} for the match: {player}.")
    record HandHired(String crew, String player, String name, Hire hire) implements MatchEvent {}

    /** A team took gold from its treasury to spend on inducements. */
    @Kind("petty-cash-drawn")
    @Says("{crew} draw {amount,} in petty cash.")
    record PettyCashDrawn(String crew, int amount) implements MatchEvent {}

    /** A team bought an inducement, or was given one at a kick-off. */
    @Kind("inducement-gained")
    @Says("{crew} {bought?buy:|gain:} {inducement}.")
    record InducementGained(String crew, Contraband inducement, boolean bought) implements MatchEvent {}

    /** A team hired a mercenary or a star player. */
    @Kind("player-signed")
    @Says("{crew} sign a {star?star player|mercenary} for the match: {player}.")
    record PlayerSigned(String crew, String player, String name, boolean star) implements MatchEvent {}

    /** A crew won the toss. */
    @Kind("toss-won")
    @Says("{crew} win the toss.")
    record TossWon(String crew) implements MatchEvent {}

    /** A half began. */
    @Kind("half-began")
    record HalfBegan(int half) implements MatchEvent, Heading {
        @Override
        public String sentence() {
            return switch (half) {
                case 1 -> "First half";
                case 2 -> "Second half";
                default -> "Overtime";
            };
        }
    }

    /** An Ogre Chef cooked. */
    @Kind("chef-cooked")
    @Says("The chef of {crew} serves up, and steals {stolen:re-roll}.")
    record ChefCooked(String crew, int stolen) implements MatchEvent {}

    /** A Master Chef cooked, which won his team re-rolls and cost the other team those of them that it had. */
    @Kind("feast-served")
    @Says("The chef of {crew} serves up: they gain {gained:re-roll}, and their opponents lose {taken}.")
    record FeastServed(String crew, int gained, int taken) implements MatchEvent {}

    /** A crew set up. */
    @Kind("lined-up")
    record LinedUp(String crew, int players, Option<Venue> venue) implements MatchEvent {
        @Override
        public String sentence() {
            return Names.printable(crew) + Wording.at(venue, " take the raft with ", " take the field with ")
                    + Phrases.count(players, "player") + ".";
        }
    }

    /** The dice said how a kick strays, before any skill or gust. */
    @Kind("kick-strayed")
    @Says("The kick strays {squares:square} to the {direction}.")
    record KickStrayed(Direction direction, int squares) implements MatchEvent {}

    /** The ball was kicked. */
    @Kind("kicked")
    record Kicked(String crew, Square aim, Square landing, Option<Venue> venue) implements MatchEvent {
        @Override
        public String sentence() {
            return Names.printable(crew) + " kick for " + aim + ", and the ball " + Wording.at(venue, "sails", "flies")
                    + " towards " + landing + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.dashed(aim.centre(), landing.centre(), Ink.GOLD));
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Folding.inPlaceOf(run, KickStrayed.class, this);
        }
    }

    /** The kick-off table was rolled. */
    @Kind("kick-off-rolled")
    record KickOffRolled(KickOffResult result) implements MatchEvent {
        @Override
        public String sentence() {
            return Wording.kickOff(result);
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(result == KickOffResult.KRAKEN, Highlight.decisive("Kraken"));
        }
    }

    /** A kick-off table gave an {@link Incident} of a club's own. */
    @Kind("incident-happened")
    @Says("{says}")
    record IncidentHappened(String says) implements MatchEvent {}

    /** A pirate ship came by. */
    @Kind("pirates-came")
    record PiratesCame(PirateShip ship) implements MatchEvent {
        @Override
        public String sentence() {
            return Wording.pirates(ship);
        }
    }

    /** A crew gained or lost a re-roll. */
    @Kind("rerolls-changed")
    record ReRollsChanged(String crew, int change) implements MatchEvent {
        @Override
        public String sentence() {
            return crew + (change > 0 ? " gain " : " lose ") + Phrases.count(Math.abs(change), "re-roll") + ".";
        }
    }

    /** Both turn markers moved. */
    @Kind("markers-moved")
    @Says("Both turn markers go {onward?forward|back} by {turns:turn}.")
    record MarkersMoved(int turns, boolean onward) implements MatchEvent {}

    /** A kick ended in the kickers' own half, or in the crowd. */
    @Kind("touchback-given")
    @Says("Touchback: the ball goes to {crew}.")
    record TouchbackGiven(String crew) implements MatchEvent {}

    /** The storm threw the players about. */
    @Kind("storm-struck")
    @Says("The raft heaves in the storm.")
    record StormStruck() implements MatchEvent {}

    /** A crew's turn began. */
    @Kind("turn-began")
    @Says("Half {half}, turn {turn}: {crew}")
    record TurnBegan(String crew, int half, int turn) implements MatchEvent, Heading {}

    /** A turn ended in a turnover. Only one that was under way in an old save has nobody to blame. */
    @Kind("turned-over")
    record TurnedOver(String crew, Option<Blame> blame) implements MatchEvent {
        @Override
        public String sentence() {
            String why = blame.map(mishap -> mishap.player() + Wording.blunder(mishap.blunder()) + ", so ")
                    .getOrElse("");
            return "Turnover! " + why + Names.printable(crew) + " are done for this turn.";
        }
    }

    /** A player scored. */
    @Kind("touchdown-scored")
    @Says("TOUCHDOWN! {player} scores for {crew}: {home}-{away}.")
    record TouchdownScored(String player, String crew, Square square, int home, int away) implements MatchEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(square.centre(), Ink.GOLD, "Touchdown"));
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.decisive("Touchdown"));
        }
    }

    /** A crew had nobody to set up, and two turns passed. */
    @Kind("nobody-to-field")
    @Says("{crew} have nobody to field: two turns go by, and any opponent scores unopposed.")
    record NobodyToField(String crew) implements MatchEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.decisive("Nobody to field"));
        }
    }

    /** The match ended. */
    @Kind("match-ended")
    record MatchEnded(Option<String> winner, int home, int away, String reason) implements MatchEvent {
        @Override
        public String sentence() {
            return Wording.ending(winner, home, away, reason);
        }
    }
}
