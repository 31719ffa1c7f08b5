package io.github.broadside.skirmish;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Reloading;
import io.github.broadside.skirmish.combat.Weapon;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What happens on any table: moves, shots, blows and wounds. */
public sealed interface CombatEvent extends SkirmishEvent {
    /** Figures threw for their move. */
    @Kind("paced")
    record Paced(String who, int figures, int inches) implements CombatEvent {
        @Override
        public String sentence() {
            return who + (figures == 1 ? "" : " and " + (figures - 1) + " more") + " may move " + inches + "\".";
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Runs.ofMoves(run.append(this));
        }
    }

    /** A wounded figure threw a 1 after moving. */
    @Kind("strained")
    @Says("The move opens {figure}'s wound.")
    record Strained(String figure) implements CombatEvent {}

    /** Figures moved. The path and the duty are those of the one who is named, and {@code toward} is what they made for. */
    @Kind("moved")
    record Moved(String who, Duty duty, int figures, int seat, Path path, Place from, Place to, Option<String> toward)
            implements CombatEvent {
        @Override
        public String sentence() {
            String verb = switch (to) {
                case IN_BOAT -> "gets into the boat";
                case ABOARD -> from == to ? "crosses the deck" : "climbs aboard the ship";
                case ASHORE -> from == to ? "moves " + Numbers.rounded(path.length(), 1) + "\"" : "wades ashore";
            };
            String party = duty.site().isDefined() ? " of " + duty.title() : "";
            String company = figures == 1 ? "" : ", with " + (figures - 1) + " more,";
            return who + party + company + " " + verb
                    + toward.map(goal -> " toward " + goal).getOrElse("") + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(path, Ink.seat(seat)));
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Runs.ofMoves(run.append(this));
        }
    }

    /** Figures that had rolled to move did not, or could not. */
    @Kind("stayed")
    record Stayed(String who, int figures) implements CombatEvent {
        @Override
        public String sentence() {
            return who
                    + (figures == 1 ? " stays where he is." : " and " + (figures - 1) + " more stay where they are.");
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Runs.ofMoves(run.append(this));
        }
    }

    /** A move or shot that had been declared could not be made after all. */
    @Kind("balked")
    @Says("Nothing comes of {figure}'s attempt.")
    record Balked(String figure) implements CombatEvent {}

    /** A figure takes aim, and a card may yet stop him. */
    @Kind("aimed")
    @Says("{firer} takes aim at {target}.")
    record Aimed(String firer, String target) implements CombatEvent {}

    /** A small arm was fired. A blunderbuss has a cone, and those who stood in it. */
    @Kind("fired")
    record Fired(String firer, Gun gun, String target, Point from, Point to, Option<Shape> cone, Seq<String> caught)
            implements CombatEvent {
        @Override
        public String sentence() {
            String range = Numbers.rounded(Math.max(0, from.distanceTo(to) - Figure.BASE), 1);
            String others = caught.isEmpty() ? "" : caught.mkString(", with ", ", ", " in the spread");
            return firer + " fires his " + Kinds.of(gun) + " at " + target + ", " + range + "\" off" + others + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return cone.<Mark>map(shape -> Mark.area(shape, Ink.SHOT))
                    .toVector()
                    .append(Mark.shot(from, to));
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Option.when(run.last() instanceof Aimed, this::sentence);
        }
    }

    /** A cannon was fired. The template is the ball's sleeve or the grape's cone. */
    @Kind("cannon-fired")
    record CannonFired(String cannon, Charge charge, String target, Point from, Shape template) implements CombatEvent {
        @Override
        public String sentence() {
            return cannon + " roars, sending " + (charge == Charge.BALL ? "a ball" : "grape") + " at " + target + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.area(template, Ink.SHOT), Mark.shot(from, template.centre()));
        }
    }

    /** A figure reloaded by standing still. */
    @Kind("reloaded")
    @Says("{figure} reloads.")
    record Reloaded(String figure) implements CombatEvent {
        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Runs.named(run.append(this), Reloaded.class, Reloaded::figure)
                    .map(all -> all + " reload.");
        }
    }

    /** A crew worked at a cannon, which now has this charge and this much work toward the next. */
    @Kind("cannon-served")
    record CannonServed(String cannon, Seq<String> crew, Charge charge, int work) implements CombatEvent {
        @Override
        public String sentence() {
            String outcome = switch (charge) {
                case EMPTY -> work + " of " + Reloading.WORK + " points done";
                case BOTH -> "loaded with grape on top of ball";
                default -> "loaded with " + Kinds.of(charge);
            };
            return cannon + " is served by " + crew.mkString(", ") + ": " + outcome + ".";
        }
    }

    /** A bout began. */
    @Kind("attacked")
    record Attacked(String attacker, Weapon weapon, String defender, Point from, Point to) implements CombatEvent {
        @Override
        public String sentence() {
            String arms = switch (weapon) {
                case UNARMED -> "bare hands";
                case CLUBBED -> "clubbed gun";
                default -> Phrases.plain(weapon);
            };
            return attacker + " goes for " + defender + " with his " + arms + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(from, to, Ink.WOUND));
        }
    }

    /** A shot or a bout did no harm. */
    @Kind("unharmed")
    @Says("Nobody is hurt.")
    record Unharmed(Point at) implements CombatEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(at, Ink.SMOKE, ""));
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Runs.ofBlow(run, this);
        }
    }

    /** A figure was hurt, and now has this wound. */
    @Kind("hurt")
    record Hurt(String figure, Wound wound, Point at) implements CombatEvent {
        @Override
        public String sentence() {
            return figure + (wound == Wound.DEAD ? " is killed!" : " now has a " + Kinds.of(wound) + " wound.");
        }

        @Override
        public Seq<Mark> marks() {
            Ink ink = switch (wound) {
                case DEAD -> Ink.DEATH;
                case RED -> Ink.WOUND;
                default -> Ink.GRAZE;
            };
            return Vector.of(Mark.burst(at, ink, Kinds.of(wound)));
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Runs.ofBlow(run, this);
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(wound == Wound.DEAD, Highlight.notable("Death"));
        }
    }
}
