package io.github.broadside.bloodbowl.rules.extraordinary;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.GazeAt;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlAction.Swing;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.blocking.Blocks;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillAction;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * He only moves, where the swing takes him, and blocks whoever is in the way. Going down always hurts him. In the water
 * he swims like anyone else.
 */
public final class BallAndChain extends SkillAction<Swing> {
    private static final Array<Direction> STRAIGHT =
            Array.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST);

    public BallAndChain() {
        super(Skills.BALL_AND_CHAIN, Swing.class);
    }

    /** Whether a player goes where his ball takes him. */
    public static boolean drags(Pirate player) {
        return player.has(Skills.BALL_AND_CHAIN) && !player.isSwimming();
    }

    @Override
    public @Nullable Refusal forbids(Play play, Pirate owner, BloodBowlAction action) {
        if (action instanceof Declare declare) {
            return declare.type() == ActionType.MOVE ? null : forbidden(owner, "takes only Move actions");
        }
        if (!drags(owner)) {
            return null;
        }
        if (action instanceof StepTo) {
            return forbidden(owner, "moves only by swinging");
        }
        boolean stops = action instanceof EndAction || action instanceof EndTurn || action instanceof GazeAt;
        return stops && play.acting().moved() < owner.ma() ? forbidden(owner, "must use all his MA") : null;
    }

    @Override
    public Seq<Swing> candidates(Play play, Pirate owner) {
        return STRAIGHT.map(Swing::new);
    }

    @Override
    protected @Nullable Refusal whyNot(Play play, Pirate owner, Swing swing) {
        if (!drags(owner) || !STRAIGHT.contains(swing.direction())) {
            return forbidden(owner, "swings on his feet, to the north, south, east or west");
        }
        return Strides.whyNotSpend(play, owner, 1);
    }

    @Override
    protected void perform(Play play, Pirate owner, Swing swing) {
        Direction aimed = swing.direction();
        Square to = owner.at().next(play.roll(owner.d6(skill.title()).map(face -> switch (face) {
            case 1, 2 -> aimed.left();
            case 3, 4 -> aimed;
            default -> aimed.right();
        })));
        Pirate inTheWay = play.board().at(to);
        if (inTheWay == null || to.isWater()) {
            Strides.advance(play, owner, to, Gait.STEP, null);
        } else {
            tell(play, owner, "swings into " + inTheWay.name());
            Blocks.begin(play, owner, inTheWay, inTheWay.isStanding() ? Blocking.Style.FIRST : Blocking.Style.TRAMPLE);
        }
    }
}
