package io.github.broadside.examples.tuning;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.sparring.Sparring;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;

/**
 * Games of the heuristic, as an evaluation learns from them. Now and then it tries another of its plans, so that the positions
 * include those which a search looks at. One game in four is against the league.
 */
final class SelfPlay<S, A> {
    /**
     * How one seat's game went.
     *
     * @param positions the features of some of its positions, in order
     */
    record Course(List<double[]> positions, double score) {}

    private static final int DECISIONS_A_WHIM = 12;
    private static final int GAMES_A_SPAR = 4;

    /** A game keeps from half as many positions to this many, evenly spread. */
    private static final int MOST_POSITIONS = 64;

    /** Only the likeliest plans are tried. */
    private static final int PLANS = 12;

    private final Sparring<S, A> league;
    private final Game<S, A> game;
    private final Playbook<S, A> playbook;

    SelfPlay(Sparring<S, A> league) {
        this.league = league;
        this.game = league.game();
        this.playbook = league.playbook();
    }

    /** The course of a game, for each seat that the heuristic held. */
    Seq<Course> play(long seed) {
        Dice dice = Dice.seeded(seed);
        Umpire umpire = Umpire.silent(dice);
        S state = game.begin(any(league.grounds().values(), dice).layOut().get(), umpire);
        int seats = game.seats(state).size();
        int partnersSeat = dice.below(seats * GAMES_A_SPAR);
        Bot<S, A> partner = any(league.partners(), dice);
        Vector<S> states = Vector.empty();
        while (game.toAct(state) != Game.NOBODY) {
            states = playbook.isJudged(state) ? states.append(state) : states;
            Decision<S, A> decision = Decision.in(game, state, dice);
            state = game.apply(
                    state, decision.seat() == partnersSeat ? partner.choose(decision) : explore(decision), umpire);
        }
        Result result = game.result(state).get();
        int stride = states.size() / MOST_POSITIONS + 1;
        Vector<S> kept =
                Vector.rangeBy(dice.below(stride), states.size(), stride).map(states::get);
        return Vector.range(0, seats)
                .remove(partnersSeat)
                .map(seat -> new Course(
                        kept.map(position -> playbook.features(position, seat)).toJavaList(), result.score(seat)));
    }

    private A explore(Decision<S, A> decision) {
        if (decision.dice().below(DECISIONS_A_WHIM) > 0) {
            return game.heuristic().choose(decision);
        }
        Option<Portfolio<S, A>> portfolio = playbook.portfolio(decision, Bots.USUAL_ITERATIONS);
        if (portfolio.isEmpty()) {
            return decision.menu().pick(decision.dice());
        }
        Vector<Intention<S, A>> plans =
                Iterator.ofAll(portfolio.get().intentions()).take(PLANS).toVector();
        return plans.isEmpty()
                ? game.heuristic().choose(decision)
                : any(plans, decision.dice()).first();
    }

    private static <T> T any(Seq<T> things, Dice dice) {
        return things.get(dice.below(things.size()));
    }
}
