package io.github.broadside.examples.sparring;

import static io.github.broadside.examples.sparring.BloodBowlSparringView.at;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Answers;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.CallToss;
import io.github.broadside.bloodbowl.BloodBowlAction.LineUp;
import io.github.broadside.bloodbowl.BloodBowlAction.PickPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.PickSquare;
import io.github.broadside.bloodbowl.BloodBowlAction.ReachForBall;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Formation;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.core.Decision;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What anybody learns in a first evening: throw the good blocks, blitz, move those who are free, and pick the ball up. */
final class BloodBowlSparringCoach {
    /** What a fall costs, in squares of ground. */
    private static final double FALL = 25;

    private record Choice(BloodBowlAction action, double worth) {}

    private final Decision<BloodBowlState, BloodBowlAction> decision;
    private final BloodBowlState state;
    private final BloodBowlSparringView view;
    private final BloodBowlSparring.Idea idea;

    BloodBowlSparringCoach(Decision<BloodBowlState, BloodBowlAction> decision, BloodBowlSparring.Idea idea) {
        this.decision = decision;
        this.state = decision.view();
        this.view = BloodBowlSparringView.of(state, decision.seat());
        this.idea = idea;
    }

    BloodBowlAction choose() {
        Option<BloodBowlAction> wish = switch (state.prompt().get().topic()) {
            case TOSS -> Option.some(new CallToss(false));
            case SET_UP ->
                Option.some(new LineUp(state.kickingSeat() == view.seat() ? Formation.HUDDLE : Formation.WEDGE));
            case KICK -> Option.some(new PickSquare(Square.at(view.seat() == 0 ? 20 : 7, 8)));
            case TOUCHBACK -> view.friends().maxBy(Player::ma).map(player -> new PickPlayer(player.name()));
            case TURN -> whoActs();
            case ACTION -> whatHeDoes(state.actor().get());
            default -> Answers.standard().answer(state, view.seat());
        };
        return wish.filter(this::isLegal).getOrElse(() -> decision.game().onTimeout(state));
    }

    private boolean isLegal(BloodBowlAction action) {
        return decision.check(action).isEmpty();
    }

    private Option<BloodBowlAction> whoActs() {
        Seq<Player> ready = view.friends().filter(view::canAct);
        Option<Player> handler = ready.find(view::carries).orElse(this::fetcher);
        Seq<Player> others = ready.removeAll(handler);
        Seq<Player> free = others.filter(view::isFree);
        return first(others.filter(player -> !player.isStanding() && !view.isFree(player)), ActionType.MOVE)
                .orElse(() -> first(others.filter(player -> wouldBlock(player, 2)), ActionType.BLOCK))
                .orElse(() -> first(blitzer(free), ActionType.BLITZ))
                .orElse(() -> handler.filter(view::carries).filter(view::isFree).flatMap(this::handle))
                .orElse(() -> first(free.filter(player -> free.size() == 1 && idea.isRough()), ActionType.FOUL))
                .orElse(() -> first(free, ActionType.MOVE))
                .orElse(() -> handler.flatMap(this::handle))
                .orElse(() -> first(others.filter(player -> wouldBlock(player, 1)), ActionType.BLOCK))
                .orElse(() ->
                        first(others.filter(player -> player.ag() >= 4 || player.has(Skills.DODGE)), ActionType.MOVE));
    }

    private Option<BloodBowlAction> first(Iterable<Player> players, ActionType type) {
        return Iterator.ofAll(players)
                .map(player -> BloodBowl.declare(player.name(), type))
                .find(this::isLegal);
    }

    private Option<BloodBowlAction> handle(Player player) {
        return first(Option.when(pass(player).isDefined(), player), ActionType.PASS)
                .orElse(() -> first(Option.some(player), ActionType.MOVE));
    }

    private Option<Player> fetcher() {
        return view.friends()
                .filter(player -> state.isBallLoose()
                        && !player.has(Skills.NO_HANDS)
                        && distance(player, view.ball()) <= player.ma() + 1)
                .filter(player -> view.canAct(player) || state.actor().contains(player))
                .maxBy(player -> 3 * player.ag()
                        + (player.has(Skills.SURE_HANDS) ? 4 : 0)
                        - 0.3 * distance(player, view.ball()));
    }

    private static int distance(Player player, Square square) {
        return at(player).stepsTo(square);
    }

    private boolean wouldBlock(Player player, int dice) {
        boolean dares = dice > 1 || player.has(Skills.BLOCK) || idea.isRough();
        return dares && player.isStanding() && hits(player, at(player), dice).nonEmpty();
    }

    /** The blocks from a square that have at least so many dice, of which he picks. */
    private Seq<Choice> hits(Player player, Square from, int dice) {
        return view.foes()
                .filter(foe -> from.isRaft() && foe.isStanding() && distance(foe, from) == 1)
                .flatMap(foe -> {
                    BlockRoll roll = state.blockFrom(from, player.name(), foe.name(), false);
                    return Option.when(
                            roll.attackerPicks() && roll.dice() >= (view.carries(foe) ? 1 : dice),
                            new Choice(BloodBowl.block(foe.name()), idea.prey(view, from, foe) * roll.dice()));
                });
    }

    /** Of the two likeliest, the one with the better blitz. */
    private Option<Player> blitzer(Seq<Player> free) {
        return free.filter(player -> !state.hasSpent(ActionType.BLITZ) && view.nearestFoe(at(player)) <= player.ma())
                .sortBy(player -> (distance(player, view.ball()) <= player.ma() ? 0 : 5)
                        - player.st()
                        - (player.has(Skills.BLOCK) ? 2 : 0))
                .take(2)
                .flatMap(player -> blitz(player).map(blitz -> Tuple.of(player, blitz.worth())))
                .maxBy(Tuple2::_2)
                .map(Tuple2::_1);
    }

    private Option<Choice> blitz(Player player) {
        int dice = player.has(Skills.BLOCK) || idea.isRough() ? 1 : 2;
        int legs = state.actor().isDefined() ? state.movementLeft() : player.ma();
        Seq<Choice> runs = state.routes(player.name())
                .filter(route -> view.zones(route.destination()) > 0
                        && route.safety() > 0.6
                        && route.squares().size() <= legs)
                .flatMap(route -> hits(player, route.destination(), dice)
                        .map(hit -> new Choice(
                                route.action(), route.safety() * hit.worth() - 5 * (1 - route.safety()) - 0.01)));
        return hits(player, at(player), dice)
                .appendAll(runs)
                .filter(hit -> hit.worth() > 0)
                .maxBy(Choice::worth);
    }

    /** To an open team-mate well ahead, if that is the idea or the last hope. */
    private Option<BloodBowlAction> pass(Player carrier) {
        int toGo = view.toGo(at(carrier));
        boolean wanted =
                view.carries(carrier) && toGo > carrier.ma() + 2 && (idea.likesToPass() || view.turnsLeft() == 0);
        return view.friends()
                .filter(mate -> wanted && mate.isStanding() && mate.ag() >= 3 && view.zones(at(mate)) == 0)
                .map(BloodBowlSparringView::at)
                .filter(square -> view.toGo(square) < toGo - 4 && square.stepsTo(view.ball()) <= 9)
                .minBy(view::toGo)
                .map(ThrowTo::new);
    }

    private Option<BloodBowlAction> whatHeDoes(Player actor) {
        Option<BloodBowlAction> deed = switch (state.action().get()) {
            case BLOCK -> hits(actor, at(actor), 1).maxBy(Choice::worth).map(Choice::action);
            case BLITZ -> state.hasBlocked() ? Option.none() : blitz(actor).map(Choice::action);
            case PASS -> pass(actor);
            case FOUL ->
                view.foes()
                        .<BloodBowlAction>map(foe -> BloodBowl.foul(foe.name()))
                        .find(this::isLegal);
            default -> Option.none();
        };
        boolean fetches = fetcher().contains(actor);
        return deed.orElse(() -> Vector.<BloodBowlAction>of(new ReachForBall(), new StepTo(view.ball()))
                        .find(action -> (fetches || !actor.isOnRaft()) && state.isBallLoose() && isLegal(action)))
                .orElse(() -> run(actor, fetches));
    }

    private Option<BloodBowlAction> run(Player actor, boolean fetches) {
        double staying = actor.isOnRaft() ? worth(actor, at(actor), fetches) : Double.NEGATIVE_INFINITY;
        Option<Route> best = Option.none();
        for (Route route : state.routes(actor.name())) {
            double worth = worth(actor, route.destination(), fetches)
                    - (view.carries(actor) ? 2 : 1) * FALL * (1 - route.safety());
            if (worth > staying && route.destination().isRaft()) {
                best = Option.some(route);
                staying = worth;
            }
        }
        return best.map(Route::action);
    }

    private double worth(Player actor, Square square, boolean fetches) {
        if (view.carries(actor)) {
            return idea.carry(view, actor, square) + (view.turnsLeft() == 0 && view.toGo(square) == 0 ? 2 * FALL : 0);
        }
        if (fetches || square.equals(view.ball())) {
            return fetches ? (square.equals(view.ball()) ? FALL : -square.stepsTo(view.ball())) : -10 * FALL;
        }
        boolean overOneWhoIsDown = state.action().contains(ActionType.FOUL)
                && view.foes().exists(foe -> !foe.isStanding() && distance(foe, square) == 1);
        return idea.place(view, actor, square) + (overOneWhoIsDown ? 6 : 0);
    }
}
