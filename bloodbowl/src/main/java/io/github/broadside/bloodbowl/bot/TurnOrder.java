package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Skills;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Who acts next. What cannot go wrong comes first, and what can comes in order of its risk and its need. */
final class TurnOrder {
    private static final double SAFE = 0.06;
    private static final double FAIR = 0.12;

    private final Scene scene;
    private final List<Player> fresh;

    TurnOrder(Scene scene) {
        this.scene = scene;
        this.fresh = scene.friends.stream().filter(scene::isFresh).toList();
    }

    BloodBowlAction next() {
        return SpecialAttacks.shot(scene)
                .filter(scene::allows)
                .orElse(() -> first(player -> !player.isOnRaft(), this::swim))
                .orElse(this::sureTouchdown)
                .orElse(() -> first(this::mustJustStand, player -> declare(player, ActionType.MOVE)))
                .orElse(() -> block(SAFE))
                .orElse(() -> blitzComesFirst() ? blitz(SAFE) : Option.none())
                .orElse(() -> first(player -> true, this::hurl))
                .orElse(() -> first(player -> scene.carries(player) && !scene.isMarked(player), this::carry))
                .orElse(this::freeMove)
                .orElse(() -> scene.zonesOn(scene.ball) == 0 ? fetch() : Option.none())
                .orElse(() -> block(FAIR))
                .orElse(() -> blitz(1))
                .orElse(this::fetch)
                .orElse(() -> first(scene::carries, this::carry))
                .orElse(() -> block(1))
                .orElse(() -> first(player -> true, this::lastResort))
                .getOrElse(new BloodBowlAction.EndTurn());
    }

    private Option<BloodBowlAction> first(Predicate<Player> who, Function<Player, Option<BloodBowlAction>> what) {
        for (Player player : fresh) {
            Option<BloodBowlAction> action = who.test(player) ? what.apply(player) : Option.none();
            if (action.isDefined()) {
                return action;
            }
        }
        return Option.none();
    }

    private Option<BloodBowlAction> declare(Player player, ActionType type) {
        return Option.<BloodBowlAction>some(new BloodBowlAction.Declare(player.name(), type))
                .filter(scene::allows);
    }

    private Option<BloodBowlAction> swim(Player swimmer) {
        boolean cutOff =
                scene.carries(swimmer) && !Scene.at(swimmer).neighbours().exists(scene::isEmpty);
        return declare(swimmer, cutOff ? ActionType.PASS : ActionType.MOVE);
    }

    private Option<BloodBowlAction> sureTouchdown() {
        return first(
                player -> scene.carries(player) && scene.toGoal(scene.ball) <= scene.legs(player),
                carrier -> Running.best(scene, carrier).worth() > 0.95 * Positioning.TOUCHDOWN
                        ? declare(carrier, ActionType.MOVE)
                        : Option.none());
    }

    private boolean mustJustStand(Player player) {
        return !player.isStanding()
                && scene.isMarked(player)
                && RollOdds.dodge(scene, player) < 0.8
                && Scene.at(player).stepsTo(scene.ball) > 1;
    }

    private Option<BloodBowlAction> block(double mostRisk) {
        Player blocker = null;
        double best = 0.1;
        for (Player player : fresh) {
            boolean busy = scene.carries(player) || (mostRisk < 1 && Fetching.isFetcher(scene, player));
            if (player.hasTackleZone() && !busy && !player.has(Skills.BALL_AND_CHAIN)) {
                Candidate block = Hitting.bestFrom(scene, player, Scene.at(player), false);
                if (block.risk() <= mostRisk && block.worth() > best) {
                    blocker = player;
                    best = block.worth();
                }
            }
        }
        return blocker == null ? Option.none() : declare(blocker, ActionType.BLOCK);
    }

    private Option<Player> blitzer() {
        if (scene.state.hasSpent(ActionType.BLITZ)) {
            return Option.none();
        }
        String fetcher = Fetching.fetcher(scene).map(Player::name).getOrElse("");
        Player blitzer = null;
        double best = 0.1;
        for (Player player : fresh) {
            boolean busy = player.name().equals(fetcher) || (scene.carries(player) && !scene.isMarked(player));
            if (player.isOnRaft() && !busy && !player.has(Skills.BALL_AND_CHAIN)) {
                double promise = Hitting.promise(scene, player) * (scene.carries(player) ? 0.5 : 1);
                if (promise > best) {
                    blitzer = player;
                    best = promise;
                }
            }
        }
        return Option.of(blitzer);
    }

    /** A blitz that clears the carrier's way, or may free the ball, comes before the moves. Any other waits for assists. */
    private boolean blitzComesFirst() {
        if (scene.carrier == null) {
            return false;
        }
        return scene.weHaveTheBall()
                ? scene.isFresh(scene.carrier)
                : blitzer().exists(player -> Scene.at(player).stepsTo(scene.ball) <= scene.legs(player));
    }

    private Option<BloodBowlAction> blitz(double mostRisk) {
        return blitzer().flatMap(player -> {
            Candidate blitz = Hitting.blitz(scene, player);
            return blitz.worth() > 0 && blitz.risk() <= mostRisk ? declare(player, ActionType.BLITZ) : Option.none();
        });
    }

    private Option<BloodBowlAction> fetch() {
        return Fetching.fetcher(scene).flatMap(player -> declare(player, ActionType.MOVE));
    }

    private Option<BloodBowlAction> hurl(Player thrower) {
        return SpecialAttacks.hurl(scene, thrower).flatMap(hurl -> declare(thrower, ActionType.PASS));
    }

    /** The carrier runs, unless parting with the ball is clearly better. */
    private Option<BloodBowlAction> carry(Player carrier) {
        ActionType best = ActionType.MOVE;
        double toBeat = Running.best(scene, carrier).worth() + 0.5;
        for (ActionType type : List.of(ActionType.HAND_OFF, ActionType.PASS)) {
            double worth = scene.state.hasSpent(type)
                    ? toBeat
                    : new Passing(scene, carrier, type, toBeat).best().worth();
            if (worth > toBeat) {
                best = type;
                toBeat = worth;
            }
        }
        return declare(carrier, best);
    }

    /** Those whom nobody marks take their places, the nearest to the ball first. One of them may stop for a foul. */
    private Option<BloodBowlAction> freeMove() {
        Seq<String> spokenFor = Vector.of(blitzer(), Fetching.fetcher(scene))
                .flatMap(player -> player)
                .map(Player::name);
        List<Player> free = fresh.stream()
                .filter(player ->
                        !scene.isMarked(player) && !scene.carries(player) && !spokenFor.contains(player.name()))
                .filter(player -> !player.has(Skills.BALL_AND_CHAIN) && !player.has(Skills.BOMBARDIER))
                .sorted(Comparator.comparingInt(player -> Scene.at(player).stepsTo(scene.ball)))
                .toList();
        for (Player player : free) {
            boolean spare = free.size() == 1 || player.has(Skills.DIRTY_PLAYER) || player.has(Skills.CHAINSAW);
            Option<BloodBowlAction> action = spare && SpecialAttacks.canFoul(scene, player)
                    ? declare(player, ActionType.FOUL).orElse(() -> declare(player, ActionType.MOVE))
                    : declare(player, ActionType.MOVE);
            if (action.isDefined()) {
                return action;
            }
        }
        return Option.none();
    }

    /** What is left when nothing else can be lost: fouls, secret weapons, and dodges to better ground. */
    private Option<BloodBowlAction> lastResort(Player player) {
        if (player.has(Skills.BOMBARDIER) && SpecialAttacks.bomb(scene, player).worth() > 0.3) {
            return declare(player, ActionType.BOMB).orElse(() -> declare(player, ActionType.MOVE));
        }
        if (player.has(Skills.BALL_AND_CHAIN) || !player.isStanding() || !scene.isMarked(player)) {
            return declare(player, ActionType.MOVE);
        }
        boolean overOneWhoIsDown = scene.foes.stream()
                .anyMatch(foe -> !foe.isStanding()
                        && Scene.at(foe).isAdjacentTo(Scene.at(player))
                        && Discipline.dares(scene, player, Scene.at(player), foe));
        if (overOneWhoIsDown && !scene.state.hasSpent(ActionType.FOUL)) {
            return declare(player, ActionType.FOUL);
        }
        return RollOdds.dodge(scene, player) > 0.6 && RollOdds.obeys(player) == 1
                ? declare(player, ActionType.MOVE)
                : Option.none();
    }
}
