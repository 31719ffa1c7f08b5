package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlParts;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Menu;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A match as one coach looks at it, for one decision. */
final class Scene {

    final BloodBowlState state;
    final int seat;

    /** The coach's players on the raft or in the water. */
    final List<Player> friends = new ArrayList<>();

    /** The opponents on the raft. */
    final List<Player> foes = new ArrayList<>();

    final Square ball;
    final @Nullable Player carrier;
    private final Map<String, Double> frailties = new LinkedHashMap<>();
    private final String actor;
    private final Decision<BloodBowlState, BloodBowlAction> decision;

    Scene(Decision<BloodBowlState, BloodBowlAction> decision) {
        this.decision = decision;
        this.state = decision.view();
        this.seat = decision.seat();
        for (Player player : state.players()) {
            if (player.seat() == seat && player.square().isDefined()) {
                friends.add(player);
            } else if (player.isOnRaft()) {
                foes.add(player);
            }
        }
        this.ball = state.ballSquare().getOrElse(Square.at(Square.LENGTH / 2, 8));
        this.carrier = state.carrier().getOrNull();
        this.actor = state.actor().map(Player::name).getOrElse("");
    }

    boolean allows(BloodBowlAction action) {
        return decision.check(action).isEmpty();
    }

    Menu<BloodBowlAction> menu() {
        return decision.menu();
    }

    /** The action of the menu that is worth most; of equals, the first. */
    BloodBowlAction best(ToDoubleFunction<BloodBowlAction> worth) {
        Candidate best = new Candidate(menu().first(), Double.NEGATIVE_INFINITY, 0);
        for (BloodBowlAction action : menu()) {
            best = best.or(new Candidate(action, worth.applyAsDouble(action), 0));
        }
        return best.action();
    }

    BloodBowlAction bestPlayer(ToDoubleFunction<Player> worth) {
        return best(action -> action instanceof BloodBowlAction.PickPlayer pick
                ? worth.applyAsDouble(state.player(pick.player()))
                : Double.NEGATIVE_INFINITY);
    }

    BloodBowlAction bestSquare(ToDoubleFunction<Square> worth) {
        return best(action -> action instanceof BloodBowlAction.PickSquare pick
                ? worth.applyAsDouble(pick.square())
                : Double.NEGATIVE_INFINITY);
    }

    static Square at(Player player) {
        return player.square().get();
    }

    /** How many steps lie between a square and the water: 1 on the edge of the raft. */
    static int fromWater(Square square) {
        int across = Math.min(square.y(), Square.WIDTH + 1 - square.y());
        return Math.min(across, Math.min(square.x(), Square.LENGTH + 1 - square.x()));
    }

    static int toGoal(Square square, int seat) {
        return Math.abs((seat == 0 ? Square.LENGTH : 1) - square.x());
    }

    int toGoal(Square square) {
        return toGoal(square, seat);
    }

    /** The square so many steps nearer to this coach's goal, kept on the raft and off the sidelines. */
    Square ahead(Square square, int steps) {
        int x = square.x() + (seat == 0 ? steps : -steps);
        return Square.at(Math.max(1, Math.min(Square.LENGTH, x)), Math.max(3, Math.min(Square.WIDTH - 2, square.y())));
    }

    /** The turns that the coach has in this half, after this one. */
    int turnsLeft() {
        return Math.max(0, Clock.TURNS - state.turn(seat));
    }

    /** The range of a throw, if the weather allows it. */
    Option<PassRange> range(Square from, Square to) {
        return PassRange.between(from, to)
                .filter(range -> range.compareTo(state.weather().longestThrow()) <= 0);
    }

    /** How much more a club's own armour and injury rules make it worth to fell a player: 1 if there are none. */
    double frailty(Player foe) {
        BloodBowlRules rules = state.rules();
        if (!BloodBowlParts.ARMOUR.isChangedBy(rules) && !BloodBowlParts.INJURY.isChangedBy(rules)) {
            return 1;
        }
        return frailties.computeIfAbsent(
                foe.name(),
                any -> 1 + 3 * (RollOdds.removes(foe, rules) - RollOdds.removes(foe, BloodBowlRules.standard())));
    }

    int zonesOn(Square square) {
        return state.tackleZonesOn(square, seat);
    }

    boolean isMarked(Player player) {
        return zonesOn(at(player)) > 0;
    }

    boolean carries(Player player) {
        return carrier != null && carrier.name().equals(player.name());
    }

    boolean weHaveTheBall() {
        return carrier != null && carrier.seat() == seat;
    }

    boolean isActor(Player player) {
        return actor.equals(player.name());
    }

    /** Whether a player has his action still to take. */
    boolean isFresh(Player player) {
        return !player.hasActed() && player.status() != PlayerStatus.STUNNED;
    }

    /** The squares that a player can still go in this turn without going for it. */
    int legs(Player player) {
        return isActor(player) && player.isStanding() ? state.movementLeft() : stride(player);
    }

    /** The squares that a player goes in a whole action, from how he now lies or stands. */
    static int stride(Player player) {
        boolean mustStand = !player.isStanding() && !player.has(Skills.JUMP_UP);
        return Math.max(0, player.ma() - (mustStand ? 3 : 0));
    }

    /** The standing opponents next to a square. */
    List<Player> standingRound(Square square) {
        List<Player> near = new ArrayList<>();
        for (Player foe : foes) {
            if (foe.isStanding() && at(foe).isAdjacentTo(square)) {
                near.add(foe);
            }
        }
        return near;
    }

    boolean isEmpty(Square square) {
        return square.isRaft() && state.playerAt(square).isEmpty();
    }

    /** What it costs to fall over and end the turn now: more with the ball, and with more team-mates still to act. */
    double costOfFalling(Player player) {
        double cost = carries(player) ? 5 : 1.2;
        for (Player friend : friends) {
            if (isFresh(friend)) {
                cost += carries(friend) ? 1.5 : 0.15;
            }
        }
        return cost;
    }
}
