package io.github.broadside.examples.tuning;

import io.github.broadside.core.playbook.Weight;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.examples.sparring.Sparring;
import io.github.broadside.examples.tuning.SelfPlay.Course;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * Fits an evaluation's weights to self-play, by logistic regression. Each position is taught a blend of the result and of the
 * positions after it (Sutton's TD(lambda), 1988), which has far less luck in it than the result alone. A weight that the games say
 * little about stays near its guess.
 */
public final class Fitter {
    /**
     * The fitted weights, and how well they foretell the results of other games.
     *
     * @param weights what was fitted
     * @param error the mean squared error, where a guess of 0.5 has 0.25 if there are no draws
     * @param errorOfGuesses the same, with each weight at its guess
     */
    public record Fit(Weights weights, double error, double errorOfGuesses) {}

    private static final double LAMBDA = 0.85;
    private static final int STEPS = 30;

    /** The positions of a game are much alike, and count as this many. */
    private static final double EVIDENCE_A_GAME = 4;

    /** One game in so many is kept out of the fit, to test it. */
    private static final int HELD_OUT = 10;

    private static final int SWEEPS = 500;

    private Fitter() {}

    /** Plays so many games, and fits the weights to them. */
    public static Fit fit(Sparring<?, ?> league, long games, long seed, LongConsumer played) {
        SelfPlay<?, ?> selfPlay = new SelfPlay<>(league);
        var done = new AtomicLong();
        List<Seq<Course>> all = LongStream.range(0, games)
                .parallel()
                .mapToObj(game -> {
                    Seq<Course> courses = selfPlay.play(DiceStream.derive(seed, game));
                    played.accept(done.incrementAndGet());
                    return courses;
                })
                .toList();
        int tested = (all.size() + HELD_OUT - 1) / HELD_OUT;
        Vector<Course> test = Vector.ofAll(all).take(tested).flatMap(courses -> courses);
        Vector<Course> lessons = Vector.ofAll(all).drop(tested).flatMap(courses -> courses);
        Weights guesses =
                Weights.guessed(league.playbook().evaluationWeights().all().toJavaArray(Weight[]::new));
        Weights weights = guesses;
        for (int step = 0; step < STEPS; step++) {
            weights = improve(weights, lessons);
        }
        return new Fit(weights, error(weights, test), error(guesses, test));
    }

    /** One step of Newton's method, with the curvature at its greatest so that no step can overshoot. */
    private static Weights improve(Weights weights, Seq<Course> lessons) {
        int size = weights.all().size();
        double[] slope = new double[size];
        double[][] curvature = new double[size][size];
        for (Weight weight : weights.all()) {
            double firmness = 1 / (weight.doubt() * weight.doubt());
            slope[weight.ordinal()] = firmness * (weight.guess() - weights.of(weight));
            curvature[weight.ordinal()][weight.ordinal()] = firmness;
        }
        for (Course course : lessons) {
            double share = EVIDENCE_A_GAME / course.positions().size();
            double target = course.score();
            for (int at = course.positions().size() - 1; at >= 0; at--) {
                double[] features = course.positions().get(at);
                double guess = weights.score(features);
                for (int row = 0; row < size; row++) {
                    slope[row] += share * (target - guess) * features[row];
                    double scale = share * features[row] / 4;
                    for (int column = 0; column < size; column++) {
                        curvature[row][column] += scale * features[column];
                    }
                }
                target = LAMBDA * target + (1 - LAMBDA) * guess;
            }
        }
        double[] step = solve(curvature, slope);
        return weights.all()
                .foldLeft(weights, (moved, weight) -> moved.with(weight, weights.of(weight) + step[weight.ordinal()]));
    }

    /** Gauss-Seidel, which settles because the matrix is positive definite. */
    private static double[] solve(double[][] matrix, double[] wanted) {
        double[] found = new double[wanted.length];
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int row = 0; row < found.length; row++) {
                double rest = wanted[row];
                for (int column = 0; column < found.length; column++) {
                    rest -= matrix[row][column] * found[column];
                }
                found[row] += rest / matrix[row][row];
            }
        }
        return found;
    }

    private static double error(Weights weights, Seq<Course> courses) {
        return courses.flatMap(course ->
                        Vector.ofAll(course.positions()).map(features -> weights.score(features) - course.score()))
                .map(miss -> miss * miss)
                .average()
                .get();
    }
}
