package io.github.broadside.bloodbowl;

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
            return player + " (" + name + ") " + type.verb() + ".";
        }
    }

    /** A player stood up. */
    @Kind("stood-up")
    @Says("{player} gets to his feet.")
    record StoodUp(String player) implements PlayEvent {}

    /** A player changed squares. */
    @Kind("moved")
    record Moved(String player, Square from, Square to, Gait gait) implements PlayEvent {
        @Override
        public String sentence() {
            return player + " " + Wording.gait(gait, to) + " " + to + ".";
        }

        @Override
        public Seq<Mark> marks() {
            return Vector.of(Mark.arrow(from.centre(), to.centre(), Ink.CHALK));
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
    }

    /** The block die that counts was settled. */
    @Kind("die-picked")
    record DiePicked(Seq<BlockFace> dice, BlockFace face) implements PlayEvent {
        @Override
        public String sentence() {
            String rolled = dice.size() == 1 ? "" : dice.map(Phrases::plain).mkString(" (from ", ", ", ")");
            return "The block: " + Phrases.plain(face) + rolled + ".";
        }
    }

    /** A player fouled another. */
    @Kind("fouled")
    @Says("{player} puts the boot into {victim}, and there is no referee to see it.")
    record Fouled(String player, String victim, Square square) implements PlayEvent {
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
