package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Market;
import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.Event;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.control.Option;

/**
 * Something that happened to a crew after a match. Where the editions' words differ, an event names its venue, medic or
 * market, unless that is the pirates'.
 */
public sealed interface LeagueEvent extends Event.Worded {

    /** Gold from the treasury was spent on the match. */
    @Kind("booty-spent")
    record BootySpent(int gold, Option<Market> market) implements LeagueEvent {
        @Override
        public String sentence() {
            return Phrases.grouped(gold) + " gold went on " + Kinds.of(market.getOrElse(Market.CONTRABAND)) + ".";
        }
    }

    /** A player was drawn as most valuable, which is worth 5 points. */
    @Kind("most-valuable")
    @Says("{player} is the most valuable player.")
    record MostValuable(int number, String player) implements LeagueEvent {}

    /** A player earned star player points, the MVP's included. */
    @Kind("spp-earned")
    @Says("{player} earns {spp} SPP, and has {total}.")
    record SppEarned(int number, String player, int spp, int total) implements LeagueEvent {}

    /** A player came out of the match hurt. */
    @Kind("lasting-injury")
    @Says("{player} misses the next match: {injury}.")
    record Injured(int number, String player, Injury injury) implements LeagueEvent {}

    /** A player improved. */
    @Kind("improved")
    record Improved(int number, String player, ImprovementRoll roll, Improvement improvement) implements LeagueEvent {
        @Override
        public String sentence() {
            return Names.printable(player + " rolls " + roll.first() + "+" + roll.second() + " and gains "
                    + improvement.title() + ".");
        }
    }

    /** Why a player left. */
    enum Farewell {
        /** He died or drowned. */
        DIED,
        /** He was there for one match. */
        MOVED_ON,
        /** He would not stay with a crew that gives up. */
        WALKED_OUT,
        /** The coach fired him. */
        FIRED
    }

    /** A player left the crew, and took his points with him. */
    @Kind("left-crew")
    record Left(int number, String player, int spp, Farewell why, Option<Venue> venue) implements LeagueEvent {
        /** From a crew of pirates. */
        public Left(int number, String player, int spp, Farewell why) {
            this(number, player, spp, why, Option.none());
        }

        @Override
        public String sentence() {
            Venue where = venue.getOrElse(Venue.RAFT);
            return Names.printable(player)
                    + switch (why) {
                        case DIED -> where.wording(" has gone to Davy Jones's locker.", " is dead.");
                        case MOVED_ON -> " moves on.";
                        case WALKED_OUT -> " walks out in disgust.";
                        case FIRED -> where.wording(" is put ashore.", " is fired.");
                    };
        }
    }

    /** A player joined the crew, or was kept on. */
    @Kind("joined-crew")
    record Joined(int number, String player, String position, Hire hire, int gold, Option<Venue> venue)
            implements LeagueEvent {
        /** To a crew of pirates. */
        public Joined(int number, String player, String position, Hire hire, int gold) {
            this(number, player, position, hire, gold, Option.none());
        }

        @Override
        public String sentence() {
            String terms = switch (hire) {
                case JOURNEYMAN -> venue.getOrElse(Venue.RAFT).wording(" comes aboard", " joins") + " as a journeyman.";
                case RAISED -> " rises from the dead.";
                default -> " signs on for " + (gold == 0 ? "nothing" : Phrases.grouped(gold) + " gold") + ".";
            };
            return Names.printable(player + " (" + position + ")") + terms;
        }
    }

    /** The crew was paid. */
    @Kind("winnings")
    @Says("The winnings come to {gold,} gold.")
    record Winnings(int gold) implements LeagueEvent {}

    /** A crew of great value paid its spiralling expenses. */
    @Kind("expenses")
    @Says("At a value of {crewValue,} gold, expenses come to {gold,} gold.")
    record Expenses(int crewValue, int gold) implements LeagueEvent {}

    /** The fan factor moved. */
    @Kind("fan-factor")
    record FansChanged(int from, int to) implements LeagueEvent {
        @Override
        public String sentence() {
            return "The fan factor " + (to > from ? "rises" : "falls") + " to " + to + ".";
        }
    }

    /** The crew bought something. */
    @Kind("asset-bought")
    record Bought(Deal.Asset asset, int gold, Option<Medic> medic) implements LeagueEvent {
        @Override
        public String sentence() {
            return "A new " + asset.title(medic.getOrElse(Medic.SURGEON)) + " costs " + Phrases.grouped(gold)
                    + " gold.";
        }
    }

    /** The crew gave something up. */
    @Kind("asset-dropped")
    record Dropped(Deal.Asset asset, Option<Medic> medic) implements LeagueEvent {
        @Override
        public String sentence() {
            return "One " + asset.title(medic.getOrElse(Medic.SURGEON)) + " is given up.";
        }
    }
}
