package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlParts;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Route;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.extraordinary.BallAndChain;
import io.github.broadside.bloodbowl.rules.movement.StandUp;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.water.Swimming;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Tags;
import io.github.broadside.bloodbowl.state.Trial.TryStandUp;
import io.github.broadside.bloodbowl.state.Turn;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the safest path to every square, a step at a time. With re-rolls to spend, the safest way to a square may not
 * begin the safest way beyond it, so each square keeps every way to it that no other is sure to beat.
 */
public final class RouteSearch {
    /** Straight steps first, so that of equal paths the plainest is found. */
    private static final Array<Direction> WAYS =
            Array.ofAll(Direction.all()).sortBy(way -> Math.abs(way.dx() * way.dy()));

    /** One way to a square. {@code rival} is the way to the same square that was found before it. */
    record Way(
            Square square,
            Chances chances,
            boolean carrying,
            @Nullable Way previous,
            @Nullable Way rival) {}

    private final Play play;
    private final Pirate runner;
    /** With none, every roll is taken as made, which finds where he could get to and not how safely. */
    private final @Nullable Hurdles hurdles;

    private final int allowance;
    private final int reach;
    private final @Nullable Way[] ways = new Way[Board.CELLS];

    private RouteSearch(Play play, @Nullable Hurdles hurdles) {
        this.play = play;
        this.runner = play.actor();
        this.hurdles = hurdles;
        this.allowance = Strides.allowance(runner, play.doing());
        this.reach = Strides.reach(runner, play.doing());
    }

    /** The routes of the actor from where he is, or of any other player as if he had just declared a Move. */
    public static Seq<Route> routes(BloodBowlPosition state, Pirate player, boolean withTeam) {
        if (player.place() == null || player.status() == PlayerStatus.STUNNED || state.ending() != null) {
            return Vector.empty();
        }
        Play play = Play.looking(state);
        Activation acting = play.actingIfAny();
        if (acting == null || !acting.player().equals(player.name())) {
            if (!play.isActive(player) || play.turnHasEnded()) {
                play.setTurn(Turn.of(player.seat()));
                play.update(player, now -> now.forgetting(Tags.FOR_A_TURN));
            }
            play.setActing(Activation.of(player, ActionType.MOVE));
            play.update(player, now -> now.untagged(Tag.DAZED).untagged(Tag.HYPNOTISED));
        }
        return ofActor(play, withTeam);
    }

    /** The actor's route to one square. */
    static Option<Route> to(Play play, Square square) {
        return ofActor(Play.looking(play.freeze()), false)
                .find(route -> route.destination().equals(square));
    }

    /** The squares that the actor has a route to: all within so many steps, and perhaps more. */
    static Seq<Square> destinations(BloodBowlPosition state, int steps) {
        Play play = Play.looking(state);
        if (!canRun(play) || play.doing().isFree()) {
            return ofActor(play, false).map(Route::destination);
        }
        if (play.actor().isDown()) {
            StandUp.rise(play, play.actor());
        }
        var search = new RouteSearch(play, null);
        search.spread(Chances.certain(new Helps(List.empty(), false), true), steps);
        return Array.ofAll(search.safest()).map(Way::square);
    }

    private static boolean canRun(Play play) {
        return play.acting().stage() == Activation.Stage.MOVING
                && !play.actor().isDazed()
                && !BallAndChain.drags(play.actor());
    }

    private static Seq<Route> ofActor(Play play, boolean withTeam) {
        Pirate actor = play.actor();
        if (!canRun(play)) {
            return Vector.empty();
        }
        Rehearsal rehearsal = Rehearsal.from(play, withTeam);
        Helps helps = Helps.of(play, withTeam);
        // A house rule may look at where he stands, which the tables of hurdles do not.
        Chances first = Chances.certain(helps, !BloodBowlParts.FEAT.isChangedBy(play.rules()));
        if (actor.isDown()) {
            first = StandUp.needsRoll(actor)
                    ? first.after(new Hurdle(play, helps, new TryStandUp(actor.name()), true))
                    : first;
            StandUp.rise(play, actor);
        }
        var search = new RouteSearch(play, new Hurdles(play, helps));
        search.spread(first, Board.CELLS);
        Seq<Route> routes = Array.ofAll(search.safest()).map(way -> new Trail(way, rehearsal));
        // A free move has limits of its own, which its skill knows.
        return play.doing().isFree()
                ? routes.filter(route -> Run.whyNot(play, actor, route.squares()) == null)
                : routes;
    }

    private void spread(Chances first, int steps) {
        var origin = new Way(runner.at(), first, play.hasBall(runner), null, null);
        ways[Board.cell(origin.square)] = origin;
        var edge = new ArrayList<Way>();
        edge.add(origin);
        for (int moved = play.acting().moved();
                !edge.isEmpty() && moved < play.acting().moved() + steps;
                moved++) {
            var next = new ArrayList<Way>();
            for (Way way : edge) {
                if (runner.isSwimming() ? way.square.isWater() : moved < reach) {
                    extend(way, moved + 1, next);
                }
            }
            edge = next;
        }
    }

    /** Tries each step from the end of a way. The rolls come in the order of the rules, for the re-rolls' sake. */
    private void extend(Way way, int moved, java.util.List<Way> found) {
        Hurdles.Exit exit = hurdles == null ? null : hurdles.exit(way.square);
        Chances leaving = exit == null ? way.chances : exit.breakFree(way.chances);
        if (hurdles != null && moved > allowance && !runner.isSwimming()) {
            leaving = leaving.after(hurdles.goForIt());
        }
        for (int turn = 0; turn < WAYS.size(); turn++) {
            Square to = way.square.next(WAYS.get(turn));
            if (!canEnter(way, to, moved) || isBeaten(to, leaving, way.carrying)) {
                continue;
            }
            Chances arriving = exit == null ? leaving : leaving.after(exit.dodge(to));
            boolean picksUp = !way.carrying && play.ball().isLooseOn(to);
            if (picksUp && hurdles != null) {
                arriving = arriving.after(hurdles.pickUp(to));
            }
            if ((exit == null && !picksUp) || !isBeaten(to, arriving, way.carrying || picksUp)) {
                var longer = new Way(to, arriving, way.carrying || picksUp, way, ways[Board.cell(to)]);
                ways[Board.cell(to)] = longer;
                found.add(longer);
            }
        }
    }

    /** A route never dives in: that is a step of its own. */
    private boolean canEnter(Way way, Square to, int moved) {
        if (play.ball().isLooseOn(to) && !runner.handlesBall()) {
            return false;
        }
        if (runner.isSwimming()) {
            boolean swims = to.isWater() && play.board().at(to) == null && moved <= allowance && !way.carrying;
            return swims || (play.board().isEmptyRaft(to) && Swimming.whyNotClimb(runner) == null);
        }
        boolean mustScore = way.carrying && way.square.isGoalOf(runner.seat()) && !to.isGoalOf(runner.seat());
        return play.board().isEmptyRaft(to) && !mustScore;
    }

    /** Whether a way found already, and so no longer, is as good. A carrier is less free, since he must score. */
    private boolean isBeaten(Square square, Chances chances, boolean carrying) {
        for (Way known = ways[Board.cell(square)]; known != null; known = known.rival) {
            if ((carrying || !known.carrying) && known.chances.cover(chances)) {
                return true;
            }
        }
        return false;
    }

    private java.util.List<Way> safest() {
        var routes = new ArrayList<Way>();
        for (Way latest : ways) {
            Way best = latest;
            for (Way way = latest; way != null && best != null; way = way.rival) {
                if (way.chances.total() >= best.chances.total()) {
                    best = way;
                }
            }
            if (best != null && best.previous != null) {
                routes.add(best);
            }
        }
        return routes;
    }
}
