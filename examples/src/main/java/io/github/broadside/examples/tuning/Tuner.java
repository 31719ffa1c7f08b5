package io.github.broadside.examples.tuning;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.Forfeit;
import io.github.broadside.core.bot.Report;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.core.playbook.Weight;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.examples.sparring.Sparring;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * Tunes a heuristic's weights by simultaneous perturbation (Spall, 1992). In each heat every weight is nudged up or down by its
 * doubt, and that bot and its opposite play the same dice: against each other, or against one of the league. The weights then move
 * towards whichever did better.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Tuner<S, A> {
    /** The games of a heat: each of the two bots has each seat twice, or once against a partner. */
    public static final int GAMES_A_HEAT = 4;

    /** The heats that are played at once, before the weights move. */
    private static final int HEATS_A_ROUND = 8;

    /** How far, in doubts, luck alone would move a weight over a whole run. */
    private static final double WANDER = 1;

    private static final double FURTHEST = 4;

    /** A partner who never scores is still met now and then. */
    private static final double LEAST_THREAT = 0.03;

    /**
     * How a heat went.
     *
     * @param signs which way each weight was nudged for the first bot
     * @param lead by how much that outscored its opposite, from -1 to 1
     * @param partner whom they played, or -1 for each other
     * @param conceded what that partner scored
     */
    private record Heat(Vector<Integer> signs, double lead, int partner, double conceded) {}

    private final Sparring<S, A> league;
    private final Playbook<S, A> playbook;
    private final Seq<Weight> all;
    private final long seed;

    /** Each partner's recent score, by which they are picked. */
    private final double[] threats;

    /** A tuner that starts from the guesses. */
    public Tuner(Sparring<S, A> league, long seed) {
        this.league = league;
        this.playbook = league.playbook();
        this.all = playbook.heuristicWeights().all();
        this.seed = seed;
        this.threats = new double[league.partners().size()];
    }

    /** Plays about so many games, and gives the mean of the weights over their second half. */
    public Weights tune(long games, LongConsumer played) {
        int rounds = Math.toIntExact(Math.max(2, games / (GAMES_A_HEAT * HEATS_A_ROUND)));
        double rate = WANDER * 2 / Math.sqrt((double) rounds * HEATS_A_ROUND);
        Arrays.fill(threats, 0.5);
        double[] offsets = new double[all.size()];
        double[] mean = new double[all.size()];
        for (int round = 0; round < rounds; round++) {
            for (Heat heat : round(round, offsets)) {
                Arrays.setAll(offsets, at -> within(offsets[at] + rate * heat.lead * heat.signs.get(at)));
                if (heat.partner >= 0) {
                    threats[heat.partner] += (heat.conceded - threats[heat.partner]) / 20;
                }
            }
            int averaged = round - rounds / 2 + 1;
            if (averaged > 0) {
                Arrays.setAll(mean, at -> mean[at] + (offsets[at] - mean[at]) / averaged);
            }
            played.accept((round + 1L) * HEATS_A_ROUND * GAMES_A_HEAT);
        }
        return weights(at -> mean[at]);
    }

    private static double within(double offset) {
        return Math.max(-FURTHEST, Math.min(FURTHEST, offset));
    }

    private List<Heat> round(int round, double[] offsets) {
        return IntStream.range(0, HEATS_A_ROUND)
                .parallel()
                .mapToObj(heat -> heat(DiceStream.derive(seed, (long) round * HEATS_A_ROUND + heat), offsets))
                .toList();
    }

    private Heat heat(long heatSeed, double[] offsets) {
        Dice dice = Dice.seeded(heatSeed);
        Vector<Integer> signs = Vector.fill(all.size(), () -> 2 * dice.below(2) - 1);
        Bot<S, A> nudged = playbook.heuristic(weights(at -> offsets[at] + signs.get(at)));
        Bot<S, A> opposite = playbook.heuristic(weights(at -> offsets[at] - signs.get(at)));
        Seq<Setup<S, A>> grounds = league.grounds().values();
        Arena<S, A> arena =
                Arena.of(grounds.get(dice.below(grounds.size()))).threads(1).seed(heatSeed);
        if (dice.below(2) == 0) {
            return new Heat(signs, 2 * score(arena.games(GAMES_A_HEAT), nudged, opposite) - 1, -1, 0);
        }
        int partner = pickPartner(dice);
        double first =
                score(arena.games(GAMES_A_HEAT / 2), nudged, league.partners().get(partner));
        double second =
                score(arena.games(GAMES_A_HEAT / 2), opposite, league.partners().get(partner));
        return new Heat(signs, first - second, partner, 1 - (first + second) / 2);
    }

    private double score(Arena<S, A> arena, Bot<S, A> bot, Bot<S, A> opponent) {
        Report report = arena.between(bot, opponent).run();
        for (Forfeit forfeit : report.forfeits()) {
            throw new IllegalStateException("A bot forfeited a game, which would spoil the tuning: " + forfeit);
        }
        return report.bot(0).score();
    }

    private int pickPartner(Dice dice) {
        double total =
                Arrays.stream(threats).map(threat -> threat + LEAST_THREAT).sum();
        double mark = total * dice.below(Integer.MAX_VALUE) / Integer.MAX_VALUE;
        int partner = 0;
        while (partner < threats.length - 1 && mark >= threats[partner] + LEAST_THREAT) {
            mark -= threats[partner++] + LEAST_THREAT;
        }
        return partner;
    }

    /** The weights that are so many doubts from their guesses. */
    private Weights weights(IntToDoubleFunction offset) {
        return all.foldLeft(
                playbook.heuristicWeights(),
                (weights, weight) ->
                        weights.with(weight, weight.guess() + weight.doubt() * offset.applyAsDouble(weight.ordinal())));
    }
}
