package io.github.broadside.skirmish;

import io.github.broadside.core.json.Kind;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.cards.Aim;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** What the play cards do. */
public sealed interface CardEvent extends SkirmishEvent {
    /** A card was played. */
    @Kind("card-played")
    record CardPlayed(String seat, String card, String title, Aim aim) implements CardEvent {
        @Override
        public String sentence() {
            return seat + " plays " + title
                    + (aim.words().isEmpty() ? "" : aim.words().mkString(" on ", ", ", "")) + ".";
        }
    }

    /** What a card did, in its own words. */
    @Kind("card-effect")
    record CardEffect(String card, String text) implements CardEvent {
        @Override
        public String sentence() {
            return text;
        }
    }

    /** A play card or the map was turned face up. */
    @Kind("shown")
    record Shown(String seat, String what) implements CardEvent {
        @Override
        public String sentence() {
            return seat + " shows it to everyone: " + what + ".";
        }
    }

    /** The discards, and after the Parrot all hands, went back into the deck. */
    @Kind("reshuffled")
    record Reshuffled() implements CardEvent {
        @Override
        public String sentence() {
            return "The play deck is reshuffled.";
        }
    }

    /** Figures took to drink, fell down or came round. */
    @Kind("drank")
    record Drank(Seq<String> figures, Drink drink) implements CardEvent {
        @Override
        public String sentence() {
            String news = switch (drink) {
                case SOBER -> "Back on their feet, with sore heads: ";
                case RUM -> "Settling down with the rum: ";
                case GROG -> "Hitting the grog: ";
                case FALLEN -> "Falling down drunk: ";
            };
            return news + figures.mkString(", ") + ".";
        }
    }

    /** A drunk went over the side. */
    @Kind("overboard")
    record Overboard(String drunk, String by) implements CardEvent {
        @Override
        public String sentence() {
            return by + " heaves " + drunk + " over the side.";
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
    record Arrived(String figure, Point at) implements CardEvent {
        @Override
        public String sentence() {
            return figure + " steps out of the undergrowth.";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.GRAZE, ""));
        }
    }

    /** The barrel went up. */
    @Kind("exploded")
    record Exploded(Point at, double radius) implements CardEvent {
        @Override
        public String sentence() {
            return "Thar she blows!";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.area(Shape.circle(at, radius), Ink.SHOT), Mark.burst(at, Ink.WOUND, "boom"));
        }
    }
}
