package io.github.broadside.bloodbowl;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What the players do, and what the ball does. */
public sealed interface PlayEvent extends BloodBowlEvent {
    /** A player began an action or a free move. */
    @Kind("action-began")
    record ActionBegan(String player, String name, ActionType type) implements PlayEvent {
        @Override
        public String sentence() {
            return player + " " + type.verb() + ".";
        }
    }

    /** A player stood up. */
    @Kind("stood-up")
    @Says("{player} gets to his feet.")
    record StoodUp(String player) implements PlayEvent {
        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Folding.onTheWay(run.append(this), player);
        }
    }

    /** A player changed squares. */
    @Kind("moved")
    record Moved(String player, Square from, Square to, Gait gait) implements PlayEvent {
        @Override
        public String sentence() {
            return player + " " + Wording.gait(gait, from, to) + " " + to + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(from.centre(), to.centre(), Ink.CHALK));
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(from.isRaft() && to.isWater(), Highlight.notable("Overboard"));
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Folding.moves(run, this);
        }
    }

    /** A player went over the edge of the pitch. */
    @Kind("into-the-crowd")
    record IntoTheCrowd(String player, Square from, Square to, Gait gait) implements PlayEvent {
        @Override
        public String sentence() {
            return player + Wording.intoTheCrowd(gait) + " into the crowd at " + to + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(from.centre(), to.centre(), Ink.CHALK));
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.notable("Into the crowd"));
        }
    }

    /** A roll was made, and may yet be changed: by a re-roll, a skill or a rescue. */
    @Kind("roll-seen")
    @Says("The {roll} roll for {player} {outcome}.")
    record RollSeen(String player, String roll, String outcome) implements PlayEvent {}

    /** A player failed a roll to keep his feet. */
    @Kind("tripped")
    record Tripped(String player, RollKind roll) implements PlayEvent {
        @Override
        public String sentence() {
            return player + Wording.tripped(roll) + ".";
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Folding.inPlaceOf(run, RollSeen.class, this);
        }
    }

    /** A player used a skill. */
    @Kind("skill-used")
    @Says("{player} uses {skill}.")
    record SkillUsed(String player, Skill skill) implements PlayEvent {}

    /** A skill did something to a player, who need not be its owner. */
    @Kind("skill-struck")
    @Says("{skill}: {player} {effect}.")
    record SkillStruck(String player, Skill skill, String effect) implements PlayEvent {}

    /** A coach did without a skill, or took it up again. */
    @Kind("skill-waived")
    @Says("{player} {waived?will do without|takes up} {skill}.")
    record SkillWaived(String player, Skill skill, boolean waived) implements PlayEvent {}

    /** A team re-roll or a skill's was spent. */
    @Kind("reroll-spent")
    record ReRollSpent(String player, RollKind roll, Option<Skill> skill) implements PlayEvent {
        @Override
        public String sentence() {
            return player + " calls on " + skill.map(Skill::title).getOrElse("a team re-roll") + ".";
        }
    }

    /** A block was thrown. */
    @Kind("block-thrown")
    @Says("{attacker} lays into {defender}, strength {strength} against {against}.")
    record BlockThrown(String attacker, String defender, Square square, int strength, int against)
            implements PlayEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(square.centre(), Ink.GRAZE, "Block"));
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Option.when(
                    run.forAll(event -> event instanceof ActionBegan began && began.type() == ActionType.BLOCK),
                    this::sentence);
        }
    }

    /** The block dice were thrown, and are yet to be rolled again or picked from. */
    @Kind("block-dice-seen")
    @Says("The block dice of {player} show {dice}.")
    record BlockDiceSeen(String player, Seq<BlockFace> dice) implements PlayEvent {}

    /** The block die that counts was settled. */
    @Kind("die-picked")
    record DiePicked(Seq<BlockFace> dice, BlockFace face) implements PlayEvent {
        @Override
        public String sentence() {
            String rolled = dice.size() == 1 ? "" : dice.map(Phrases::plain).mkString(" (from ", ", ", ")");
            return "The block: " + Phrases.plain(face) + rolled + ".";
        }

        @Override
        public Option<String> toldAfter(Seq<Event> run) {
            return Folding.inPlaceOf(run, BlockDiceSeen.class, this);
        }
    }

    /** A player fouled another. */
    @Kind("fouled")
    record Fouled(String player, String victim, Square square, Option<Referee> referee) implements PlayEvent {
        @Override
        public String sentence() {
            return player + " puts the boot into " + victim
                    + (referee.contains(Referee.WATCHING) ? "." : ", and there is no referee to see it.");
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(square.centre(), Ink.GRAZE, "Foul"));
        }
    }

    /** The ball, a bomb or a team-mate was aimed. */
    @Kind("thrown")
    @Says("{player} aims {missile} at {to}.")
    record Thrown(String player, String missile, Square from, Square to) implements PlayEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.dashed(from.centre(), to.centre(), Ink.GOLD));
        }
    }

    /** A throw left the hand. */
    @Kind("throw-judged")
    record ThrowJudged(String player, PassResult result) implements PlayEvent {
        @Override
        public String sentence() {
            return player + Wording.pass(result);
        }
    }

    /** The ball was handed off. */
    @Kind("handed-off")
    @Says("{player} hands the ball to {receiver}.")
    record HandedOff(String player, String receiver) implements PlayEvent {}

    /** A player picked up, caught or intercepted the ball. */
    @Kind("ball-taken")
    record BallTaken(String player, RollKind roll) implements PlayEvent {
        @Override
        public String sentence() {
            return player + Wording.taken(roll);
        }

        @Override
        public Option<Highlight> highlight() {
            return Option.when(roll == RollKind.INTERCEPT, Highlight.notable("Interception"));
        }
    }

    /** A player lost or missed the ball. */
    @Kind("ball-dropped")
    @Says("The ball gets away from {player}.")
    record BallDropped(String player) implements PlayEvent {}

    /** The ball bounced, scattered or blew. */
    @Kind("ball-moved")
    record BallMoved(Square from, Square to) implements PlayEvent {
        @Override
        public String sentence() {
            return to.isWater() ? "Splash! The ball is in the blue at " + to + "." : "The ball goes to " + to + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.dashed(from.centre(), to.centre(), Ink.GOLD));
        }
    }

    /** The ball or a bomb left the pitch. */
    @Kind("went-out")
    @Says("The {bomb?bomb|ball} goes into the crowd at {to}.")
    record WentOut(Square from, Square to, boolean bomb) implements PlayEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.dashed(from.centre(), to.centre(), Ink.GOLD));
        }
    }

    /** The crowd threw the ball back in. */
    @Kind("thrown-in")
    @Says("The fans throw the ball in from {from}, {squares:square} to the {direction}.")
    record ThrownIn(Square from, Direction direction, int squares) implements PlayEvent {}

    /** A Wizard cast his spell. */
    @Kind("spell-cast")
    @Says("The wizard of {crew} hurls his {spell} at {square}.")
    record SpellCast(String crew, Spell spell, Square square) implements PlayEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(square.centre(), Ink.SHOT, "Spell"));
        }
    }

    /** A bomb went off, or fell in the water. */
    @Kind("bomb-burst")
    record BombBurst(Square square) implements PlayEvent {
        @Override
        public String sentence() {
            return square.isRaft() ? "The bomb goes off at " + square + "!" : "The bomb fizzles out in the sea.";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(square.centre(), Ink.SMOKE, "Bomb"));
        }
    }

    /** A cannonball or a sniper's shot was fired. */
    @Kind("shot-fired")
    @Says("The {weapon} of {crew} is let loose on {square}.")
    record ShotFired(String crew, Contraband weapon, Square square) implements PlayEvent {
        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.burst(square.centre(), Ink.SHOT, "Shot"));
        }
    }
}
