package io.github.broadside.skirmish;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What happens in a treasure hunt: orders, loyalties, the map, the chest and the boat. */
public sealed interface HuntEvent extends SkirmishEvent {
    /** A seat became the Captain. With no seat, the post is vacant. */
    @Kind("captain")
    record NewCaptain(Option<String> seat, Option<String> figure) implements HuntEvent {
        @Override
        public String sentence() {
            return seat.isEmpty()
                    ? "The Captain is gone, and no Important Pirate steps forward to take his place."
                    : seat.get() + " is the Captain: " + figure.get() + ".";
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(seat.isEmpty(), Highlight.decisive("No Captain"));
        }
    }

    /** An Important Pirate took the place of a Captain who is gone, as his killer or as the next in line. */
    @Kind("took-command")
    @Says(
            "{figure} is the new Captain, {killer?because his side killed the old one|as the next Important Pirate in line}: the crew now obeys {seat}.")
    record TookCommand(String seat, String figure, boolean killer) implements HuntEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.decisive("New Captain"));
        }
    }

    /** The Captain threw for the number of tasks. */
    @Kind("tasks-thrown")
    @Says("The Captain must set at least {least:task}.")
    record TasksThrown(int least) implements HuntEvent {}

    /** A seat was dealt, or looked at, something that only it sees. */
    @Kind("secret")
    record Secret(int seat, String name, String deed, Option<String> seen) implements HuntEvent {
        @Override
        public Option<Event> seenBy(int viewer) {
            return Option.some(viewer == seat ? this : new Secret(seat, name, deed, Option.none()));
        }

        @Override
        public String sentence() {
            return name + " " + deed
                    + seen.map(what -> " (secretly: " + what + ")").getOrElse("") + ".";
        }
    }

    /** A character card was turned face up. */
    @Kind("revealed")
    record Revealed(String figure, String seat, boolean leader, boolean alive, Point at) implements HuntEvent {
        @Override
        public String sentence() {
            String role = leader ? "'s Important Pirate!" : "'s man.";
            return figure + (alive ? " stands revealed as " : " turns out to have been ") + seat + role;
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.GOLD, seat));
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(leader && alive, Highlight.notable("Unmasked"));
        }
    }

    /** A pirate openly joined a seat. With no seat, he stayed loyal to a ship that has no Captain. */
    @Kind("aligned")
    record Aligned(String figure, Option<String> seat) implements HuntEvent {
        @Override
        public String sentence() {
            return figure + seat.map(name -> " throws in his lot with " + name).getOrElse(" will follow nobody") + ".";
        }
    }

    /** A seat has a new Important Pirate. */
    @Kind("promoted")
    @Says("{figure} steps up to lead {seat}'s men.")
    record Promoted(String figure, String seat) implements HuntEvent {}

    /** Figures were given a duty, and a seat to move them. */
    @Kind("told-off")
    @Says("For {duty}, moved by {mover}: {figures}.")
    record ToldOff(Duty duty, Seq<String> figures, String mover) implements HuntEvent {}

    /** A party did its task. */
    @Kind("task-done")
    record TaskDone(Duty party) implements HuntEvent {
        @Override
        public String sentence() {
            return switch (party) {
                case LOOK_OUT -> "The Look Out Party has scanned the horizon, and turns back for the Beach.";
                case WATER -> "The Water Party has filled its casks, and turns back for the Beach.";
                case FRUIT -> "The Fresh Fruit Party has picked its bananas, and turns back for the Beach.";
                case MEAT -> "The Fresh Meat Party has caught its goat, and turns back for the Beach.";
                default -> "The Wood Party has gathered its driftwood.";
            };
        }
    }

    /** A party's orders ended. */
    @Kind("freed")
    @Says("No orders now bind {party}.")
    record Freed(Duty party) implements HuntEvent {}

    /** How a turn's digging ended. */
    enum Find {
        /** They must dig on. */
        NOTHING_YET,
        /** The chest is not here. */
        EMPTY,
        /** They have struck the chest. */
        CHEST
    }

    /** A group dug. */
    @Kind("dug")
    record Dug(String figure, Site site, Find find, Point at) implements HuntEvent {
        @Override
        public String sentence() {
            String outcome = switch (find) {
                case NOTHING_YET -> ": only sand so far.";
                case EMPTY -> ", down to bare rock. There is no treasure here.";
                case CHEST -> ", and the spade strikes wood: the chest!";
            };
            return figure + " digs at " + site.title() + outcome;
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, find == Find.CHEST ? Ink.GOLD : Ink.SMOKE, "dig"));
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(find == Find.CHEST, Highlight.decisive("Chest found"));
        }
    }

    /** What can become of the chest. */
    enum Fate {
        /** It is out of the ground, and full. */
        OPENED,
        /** Someone picked it up. */
        TAKEN,
        /** Its carrier died. */
        DROPPED,
        /** It was lost afloat. */
        WASHED_UP,
        /** It was carried onto the ship. */
        ABOARD
    }

    /** The chest changed hands. */
    @Kind("chest")
    record ChestMoved(Fate fate, String figure, Point at) implements HuntEvent {
        @Override
        public String sentence() {
            return switch (fate) {
                case OPENED -> "The chest that " + figure + " struck is hauled out, full of gold.";
                case TAKEN -> figure + " shoulders the chest.";
                case ABOARD -> figure + " brings the chest aboard the ship.";
                case DROPPED -> "The chest falls from " + figure + "'s hands.";
                case WASHED_UP -> "The chest goes over the side with " + figure + ", and washes up on the Beach.";
            };
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.GOLD, "chest"));
        }

        @Override
        public Option<Highlight> highlight() {
            return switch (fate) {
                case ABOARD -> Option.some(Highlight.decisive("Chest aboard"));
                case DROPPED, WASHED_UP -> Option.some(Highlight.notable("Chest lost"));
                case OPENED, TAKEN -> Option.none();
            };
        }
    }

    /** The boat was rowed, and ended at the shore, alongside the ship or at sea. */
    @Kind("rowed")
    record Rowed(int seat, String rower, int rowers, Path path, Option<Place> beside) implements HuntEvent {
        @Override
        public String sentence() {
            String company = rowers == 1 ? "" : ", with " + (rowers - 1) + " more,";
            String end = beside.map(place -> place == Place.ABOARD ? ", and lies alongside" : ", and lies inshore")
                    .getOrElse("");
            String pull =
                    path.length() == 0 ? " brings the boat about" : " rows " + Numbers.rounded(path.length(), 1) + "\"";
            return rower + company + pull + end + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(path, Ink.seat(seat)));
        }
    }

    /** The boat drifted toward the Beach. */
    @Kind("drifted")
    @Says("With nobody to row it, the boat drifts toward the Beach.")
    record Drifted(Point from, Point to) implements HuntEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(from, to, Ink.NEUTRAL));
        }
    }

    /** The drifting boat came to rest. */
    @Kind("boat-returned")
    record BoatReturned(Place to) implements HuntEvent {
        @Override
        public String sentence() {
            return "The tide carries the drifting boat back to the " + (to == Place.ABOARD ? "ship." : "Beach.");
        }
    }

    /** The chest is aboard at a round's end, and hidden pirates may speak up. */
    @Kind("last-chance")
    @Says("The chest is aboard: this is the last chance for anyone on deck to show his colours.")
    record LastChance() implements HuntEvent {}
}
