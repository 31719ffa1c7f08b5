package io.github.broadside.bloodbowl.rules.blocking;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.rules.play.SquareChoice;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Question.AskRedirect;
import io.vavr.collection.Seq;

/** The skills that have a say in a push. */
public final class PushSkills {
    /** He may refuse to be pushed, and then nobody in the chain moves. */
    public static final SkillRule STAND_FIRM = SkillRule.offered(
            Skills.STAND_FIRM, Moment.RESISTING, (play, owner) -> !owner.isRooted(), Pushes::standFast);

    /** A carrier whom he pushes drops the ball, even if he stays up. */
    public static final SkillRule STRIP_BALL = SkillRule.offered(
            Skills.STRIP_BALL,
            Moment.HAVING_PUSHED,
            (play, owner) -> play.hasBall(play.defender()) && play.block().face() == BlockFace.PUSHED,
            play -> Falls.letGo(play, play.defender()));

    /** Whoever pushes him cannot follow up. */
    public static final SkillRule FEND = SkillRule.offered(
            Skills.FEND,
            Moment.HOLDING_OFF,
            (play, owner) -> play.block().vacated() != null,
            play -> play.setBlock(play.block().withVacated(null)));

    /** Except in a Blitz, he may push the defender to any empty raft square beside him. It and Side Step cancel out. */
    public static final SkillRule GRAB = SkillRule.cued(
            Skills.GRAB,
            Moment.PUSHING,
            (play, owner) -> play.then(play.isBlitz() ? null : new AskRedirect(owner.name(), Skills.GRAB)));

    /** When he is pushed, his own coach picks any empty raft square beside him. It and Grab cancel out. */
    public static final SkillRule SIDE_STEP = SkillRule.cued(
            Skills.SIDE_STEP,
            Moment.GIVING_WAY,
            (play, owner) -> play.then(new AskRedirect(owner.name(), Skills.SIDE_STEP)));

    private PushSkills() {}

    /** Side Step or Grab: its owner's coach may send the pushed player to any empty raft square beside him. */
    public record Redirect(AskRedirect step) implements SquareChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(
                    Topic.SKILL_SQUARE,
                    play.player(step.player()).seat(),
                    play.block().chain().head(),
                    step.skill().id());
        }

        @Override
        public boolean isOptional() {
            return true;
        }

        @Override
        public Seq<Square> candidates(Play play) {
            return Pushes.roomAround(play);
        }

        @Override
        public void chosen(Play play, Square square) {
            play.tellUse(step.player(), step.skill());
            Pushes.shove(play, square);
        }
    }
}
