package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.PickPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.PickSquare;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.forms.BloodBowlMenu;
import io.github.broadside.bloodbowl.rules.BloodBowlReferee;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Blocking;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.core.Menu;
import io.github.broadside.core.playbook.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A match as one coach looks at it, for one decision. */
final class Scene {
    final BloodBowlPosition state;
    final int seat;

    /** The coach's players on the raft. */
    final List<Piece> friends = new ArrayList<>(11);

    /** The opponents on the raft. */
    final List<Piece> foes = new ArrayList<>(11);

    /** The coach's players in the water. */
    final List<Piece> swimmers = new ArrayList<>(0);

    /** The cell of the raft that is nearest to the ball. */
    final int ball;

    final @Nullable Piece carrier;

    /** The player in the middle of an action. */
    final @Nullable Piece actor;

    private final Weights habits;
    private final @Nullable Piece[] pieces = new Piece[Board.CELLS];
    private final byte[] zones = new byte[Board.CELLS];
    private @Nullable List<Piece> grippers;

    Scene(BloodBowlPosition state, int seat, Weights habits) {
        this.state = state;
        this.seat = seat;
        this.habits = habits;
        Activation acting = state.underWay().acting();
        Pirate active = acting == null ? null : state.player(acting.player());
        Pirate falling = falling(state);
        for (int side = 0; side < 2; side++) {
            for (int place = 0; place < state.board().size(side); place++) {
                Pirate player = state.board().get(side, place);
                if (player.place() != null) {
                    Pirate seen = falling != null && player.isSame(falling) ? falling : player;
                    add(new Piece(seen, active != null && player.isSame(active) ? acting : null));
                }
            }
        }
        this.actor = pieceOf(active);
        this.carrier = state.ball().carrier() == null ? null : find(state.ball().carrier());
        Square lying = carrier != null ? carrier.player.at() : state.ball().square();
        this.ball = lying == null ? Cells.at(Square.LENGTH / 2, Cells.MIDDLE_ROW) : Cells.nearest(lying.x(), lying.y());
    }

    /** A defender who will go down once the follow-up is settled, as he will then lie. */
    private static @Nullable Pirate falling(BloodBowlPosition state) {
        Blocking block = state.underWay().block();
        if (block == null || block.face() == BlockFace.PUSHED || !(state.question() instanceof Question.AskFollowUp)) {
            return null;
        }
        Pirate defender = state.player(block.defender());
        return defender.isStanding() ? defender.placed(PlayerStatus.PRONE, defender.at()) : null;
    }

    private void add(Piece piece) {
        pieces[piece.cell] = piece;
        if (piece.seat == seat) {
            (piece.player.isOnRaft() ? friends : swimmers).add(piece);
        } else if (piece.player.isOnRaft()) {
            foes.add(piece);
            for (int way = 0; piece.marks && way < Cells.AROUND.length; way++) {
                zones[piece.cell + Cells.AROUND[way]]++;
            }
        }
    }

    private @Nullable Piece pieceOf(@Nullable Pirate player) {
        return player == null || player.place() == null ? null : pieces[Board.cell(player.at())];
    }

    /** The player of this name, unless he is in the dugout. */
    @Nullable
    Piece find(String name) {
        return pieceOf(state.player(name));
    }

    /** The player of this name, who must be in play. */
    Piece piece(String name) {
        return Objects.requireNonNull(find(name));
    }

    @Nullable
    Piece at(int cell) {
        return pieces[cell];
    }

    /** The opponent who stands on a cell, if one does. */
    @Nullable
    Piece standingFoeAt(int cell) {
        Piece piece = pieces[cell];
        return piece != null && piece.seat != seat && piece.standing ? piece : null;
    }

    boolean isEmpty(int cell) {
        return pieces[cell] == null && Cells.isRaft(Cells.x(cell), Cells.y(cell));
    }

    /** The opponents' tackle zones on a cell of the raft. */
    int zonesOn(int cell) {
        return zones[cell];
    }

    /** The opponents who have a tackle zone, and a skill that makes it harder to leave. */
    List<Piece> grippers() {
        if (grippers == null) {
            grippers = new ArrayList<>(0);
            for (Piece foe : foes) {
                boolean tackles = foe.has(Skills.TACKLE) || foe.has(Skills.DIVING_TACKLE);
                if (foe.marks && (tackles || foe.has(Skills.PREHENSILE_TAIL) || foe.has(Skills.TENTACLES))) {
                    grippers.add(foe);
                }
            }
        }
        return grippers;
    }

    boolean isMarked(Piece friend) {
        return zones[friend.cell] > 0 && friend.player.isOnRaft();
    }

    /** Whether a player can still go where he likes in this turn. */
    boolean isFree(Piece friend) {
        return friend.fresh && zones[friend.cell] == 0;
    }

    boolean weHaveTheBall() {
        return carrier != null && carrier.seat == seat;
    }

    /** The crew's carrier, if he has yet to act. */
    @Nullable
    Piece runner() {
        return carrier != null && carrier.seat == seat && carrier.fresh ? carrier : null;
    }

    /** Whether an opponent could get to the ball in a turn. */
    boolean isBallContested() {
        return foes.stream().anyMatch(foe -> foe.stepsTo(ball) <= foe.legs + 2);
    }

    /** The turns that a crew has yet to begin in this half. */
    int turnsLeft(int side) {
        return Clock.TURNS - state.turn(side);
    }

    double habit(BloodBowlHabit habit) {
        return habits.of(habit);
    }

    boolean allows(BloodBowlAction action) {
        return BloodBowlReferee.check(state, action).isEmpty();
    }

    /** The action of the menu that is worth most; of equals, the first. */
    BloodBowlAction best(ToDoubleFunction<BloodBowlAction> worth) {
        Menu<BloodBowlAction> menu = BloodBowlMenu.of(state);
        var best = new Candidate(menu.first(), Double.NEGATIVE_INFINITY, 0);
        for (BloodBowlAction action : menu) {
            best = best.or(new Candidate(action, worth.applyAsDouble(action), 0));
        }
        return best.action();
    }

    /** The best player on the menu, or nobody if that is allowed and none is worth more than 0. */
    BloodBowlAction bestPlayer(ToDoubleFunction<Piece> worth) {
        return best(action -> action instanceof PickPlayer pick ? worth.applyAsDouble(piece(pick.player())) : 0);
    }

    /** The best cell on the menu, or none if that is allowed and none is worth more than declining. */
    BloodBowlAction bestCell(IntToDoubleFunction worth, double declining) {
        return best(action ->
                action instanceof PickSquare pick ? worth.applyAsDouble(Board.cell(pick.square())) : declining);
    }
}
