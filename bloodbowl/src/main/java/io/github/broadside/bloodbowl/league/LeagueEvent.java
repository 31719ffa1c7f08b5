package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.Event;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;

/** Something that happened to a crew after a match. */
public sealed interface LeagueEvent extends Event.Worded {

    /** Booty was changed into pieces of eight for the match. */
    @Kind("booty-spent")
    @Says("{gold,} gold went on contraband.")
    record BootySpent(int gold) implements LeagueEvent {}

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
    record Left(int number, String player, int spp, Farewell why) implements LeagueEvent {
        @Override
        public String sentence() {
            return Names.printable(player)
                    + switch (why) {
                        case DIED -> " has gone to Davy Jones's locker.";
                        case MOVED_ON -> " moves on.";
                        case WALKED_OUT -> " walks out in disgust.";
                        case FIRED -> " is put ashore.";
                    };
        }
    }

    /** A player joined the crew, or was kept on. */
    @Kind("joined-crew")
    record Joined(int number, String player, String position, Hire hire, int gold) implements LeagueEvent {
        @Override
        public String sentence() {
            String terms = switch (hire) {
                case JOURNEYMAN -> " comes aboard as a journeyman.";
                case RAISED -> " rises from the dead.";
                default -> " signs on for " + (gold == 0 ? "nothing" : Phrases.grouped(gold) + " gold") + ".";
            };
            return Names.printable(player + " (" + position + ")") + terms;
        }
    }

    /** The crew was paid. */
    @Kind("winnings")
    @Says("The crew wins {gold,} gold.")
    record Winnings(int gold) implements LeagueEvent {}

    /** A crew of great value paid its spiralling expenses. */
    @Kind("expenses")
    @Says("A crew worth {crewValue,} gold pays {gold,} gold in expenses.")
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
    @Says("The crew pays {gold,} gold for a {asset}.")
    record Bought(Deal.Asset asset, int gold) implements LeagueEvent {}

    /** The crew gave something up. */
    @Kind("asset-dropped")
    @Says("The crew gives up a {asset}.")
    record Dropped(Deal.Asset asset) implements LeagueEvent {}
}
