package io.github.broadside.skirmish;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.cards.Aim;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What the play cards do. */
public sealed interface CardEvent extends SkirmishEvent {
    /** A card was played. {@code how} is its aim as a phrase, which may be empty. */
    @Kind("card-played")
    record CardPlayed(String seat, String card, String title, Aim aim, String how) implements CardEvent {
        @Override
        public String sentence() {
            return seat + " plays " + title + (how.isEmpty() ? "" : " " + how) + ".";
        }
    }

    /** What a card did, in its own words. */
    @Kind("card-effect")
    @Says("{text}")
    record CardEffect(String card, String text) implements CardEvent {}

    /** A play card or the map was turned face up. */
    @Kind("shown")
    @Says("{seat} lets everyone see that {what}.")
    record Shown(String seat, String what) implements CardEvent {}

    /** The discards, and after the Parrot all hands, went back into the deck. */
    @Kind("reshuffled")
    @Says("The play deck is reshuffled.")
    record Reshuffled() implements CardEvent {}

    /** Figures took to drink, fell down or came round. */
    @Kind("drank")
    record Drank(Seq<String> figures, Drink drink) implements CardEvent {
        @Override
        public String sentence() {
            boolean one = figures.size() == 1;
            String news = switch (drink) {
                case SOBER -> (one ? "sobers" : "sober") + " up, with a sore head";
                case RUM -> (one ? "settles" : "settle") + " down with the rum, and will not move until a 6 is thrown";
                case GROG -> (one ? "hits" : "hit") + " the grog";
                case FALLEN -> (one ? "falls" : "fall") + " down drunk";
            };
            String who = one ? figures.head() : figures.init().mkString(", ") + " and " + figures.last();
            return who + " " + news + ".";
        }
    }

    /** A drunk went over the side. */
    @Kind("overboard")
    @Says("{by} heaves {drunk} over the side.")
    record Overboard(String drunk, String by) implements CardEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.notable("Overboard"));
        }
    }

    /** The diggers got over the dead man's bones. */
    @Kind("digging-resumed")
    record DiggingResumed(boolean atGunpoint) implements CardEvent {
        @Override
        public String sentence() {
            return atGunpoint ? "The diggers fear the living more than the dead." : "The diggers' fear wears off.";
        }
    }

    /** A new figure came onto the table. */
    @Kind("arrived")
    @Says("{figure} steps out of the undergrowth.")
    record Arrived(String figure, Point at) implements CardEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.GRAZE, ""));
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Runs.named(run.append(this), Arrived.class, Arrived::figure)
                    .map(all -> all + " step out of the undergrowth.");
        }
    }

    /** The barrel went up. */
    @Kind("exploded")
    @Says("Thar she blows! The powder barrel explodes.")
    record Exploded(Point at, double radius) implements CardEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.area(Shape.circle(at, radius), Ink.SHOT), Mark.burst(at, Ink.WOUND, "boom"));
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.notable("Explosion"));
        }
    }
}
