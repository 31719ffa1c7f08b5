package io.github.broadside.examples.learn;

import io.github.broadside.core.Game;
import io.github.broadside.core.learn.NumberedDialogue;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.DiceStream;

/** One match of a course, waiting at the learner's next answer, or over. It is a value. */
final class Episode<S, A> {
    private static final int MOST_UNASKED = 100;

    /** Which game this is: the same seed and number give the same dice, seat and opponent's luck. */
    private record Fixture<S, A>(Course<S, A> course, long seed, long number) {
        int seat() {
            return course.seat().getOrElse(() -> Math.floorMod(seed + number, course.seats()));
        }

        boolean isLearner(int seat) {
            return course.opponent().isEmpty() || seat == seat();
        }
    }

    private final Fixture<S, A> fixture;
    private final Situation<S, A> now;
    private final int seat;
    private final NumberedDialogue<A> asked;
    private final double[] prospects;

    private Episode(
            Fixture<S, A> fixture, Situation<S, A> now, int seat, NumberedDialogue<A> asked, double[] prospects) {
        this.fixture = fixture;
        this.now = now;
        this.seat = seat;
        this.asked = asked;
        this.prospects = prospects;
    }

    /** The first match of a seed, from this number on, in which the learner is asked anything. */
    static <S, A> Episode<S, A> start(Course<S, A> course, long seed, long first) {
        for (long number = first; number < first + MOST_UNASKED; number++) {
            var fixture = new Fixture<>(course, seed, number);
            Episode<S, A> episode = at(fixture, Situation.begun(course, DiceStream.derive(seed, number)));
            if (!episode.isOver()) {
                return episode;
            }
        }
        throw new BadInputException(MOST_UNASKED + " games in a row ended before the learner was asked anything");
    }

    /** Lets the opponent play until the learner is asked. */
    private static <S, A> Episode<S, A> at(Fixture<S, A> fixture, Situation<S, A> from) {
        Course<S, A> course = fixture.course;
        Situation<S, A> now = from;
        while (now.toAct() != Game.NOBODY && !fixture.isLearner(now.toAct())) {
            now = now.afterAnswerOf(course.opponent().get());
        }
        double[] prospects = new double[course.seats()];
        for (int each = 0; each < prospects.length; each++) {
            prospects[each] = fixture.isLearner(each) ? course.prospects(now, each) : 0;
        }
        int seat = now.toAct() == Game.NOBODY ? fixture.seat() : now.toAct();
        return new Episode<>(fixture, now, seat, NumberedDialogue.of(course.game(), now.state(), seat), prospects);
    }

    Episode<S, A> answering(int number) {
        NumberedDialogue<A> next = asked.then(number);
        return next.action().isEmpty()
                ? new Episode<>(fixture, now, seat, next, prospects)
                : at(fixture, now.after(next.action().get()));
    }

    Episode<S, A> next() {
        return start(fixture.course, fixture.seed, fixture.number + 1);
    }

    /** The shaping adds up to the same over any game from one start, so it changes no best way to play. */
    double rewardSince(Episode<S, A> before, int forSeat) {
        return Course.resultFor(now.result(), forSeat)
                + fixture.course.shaping() * (prospects[forSeat] - before.prospects[forSeat]);
    }

    boolean isOver() {
        return now.toAct() == Game.NOBODY;
    }

    Situation<S, A> now() {
        return now;
    }

    /** The seat that is asked, or the learner's own once the match is over. */
    int seat() {
        return seat;
    }

    NumberedDialogue<A> asked() {
        return asked;
    }

    /** A seat that is not asked has heard none of the answers so far. */
    Observation seenBy(int viewer) {
        return (viewer == seat ? asked : NumberedDialogue.of(fixture.course.game(), now.state(), viewer)).observation();
    }
}
