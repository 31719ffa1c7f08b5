package io.github.broadside.examples.learn;

import io.github.broadside.core.Match;
import io.github.broadside.core.learn.NumberedDialogue;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.examples.guest.Guests;

/** One match of a course, waiting at the learner's next answer, or over. It is a value. */
final class Episode<S, A> {
    private static final int MOST_UNASKED = 100;

    /** Which game this is: the same seed and number give the same dice, seat and opponent's luck. */
    private record Fixture<S, A>(Course<S, A> course, long seed, long number) {
        long diceSeed() {
            return DiceStream.derive(seed, number);
        }

        int seat() {
            return course.seat().getOrElse(() -> Math.floorMod(seed + number, course.seats()));
        }

        boolean isLearner(int seat) {
            return course.opponent().isEmpty() || seat == seat();
        }
    }

    private final Fixture<S, A> fixture;
    private final Match<S, A> match;
    private final int seat;
    private final NumberedDialogue<A> asked;
    private final double[] prospects;

    private Episode(Fixture<S, A> fixture, Match<S, A> match, int seat, NumberedDialogue<A> asked, double[] prospects) {
        this.fixture = fixture;
        this.match = match;
        this.seat = seat;
        this.asked = asked;
        this.prospects = prospects;
    }

    /** The first match of a seed, from this number on, in which the learner is asked anything. */
    static <S, A> Episode<S, A> start(Course<S, A> course, long seed, long first) {
        for (long number = first; number < first + MOST_UNASKED; number++) {
            var fixture = new Fixture<>(course, seed, number);
            Episode<S, A> episode =
                    at(fixture, Match.start(course.game(), course.setUp(), Dice.seeded(fixture.diceSeed())));
            if (!episode.match.isOver()) {
                return episode;
            }
        }
        throw new BadInputException(MOST_UNASKED + " games in a row ended before the learner was asked anything");
    }

    /** Lets the opponent play until the learner is asked. */
    private static <S, A> Episode<S, A> at(Fixture<S, A> fixture, Match<S, A> from) {
        Course<S, A> course = fixture.course;
        Match<S, A> match = from;
        while (match.toAct().isDefined() && !fixture.isLearner(match.toAct().get())) {
            match = Guests.answer(course.opponent().get(), match, ~fixture.diceSeed())
                    .getOrElseThrow(why -> new BadInputException("The opponent cannot go on: " + why));
        }
        double[] prospects = new double[course.seats()];
        for (int each = 0; each < prospects.length; each++) {
            prospects[each] = fixture.isLearner(each) ? course.prospects(match, each) : 0;
        }
        int seat = match.toAct().getOrElse(fixture::seat);
        return new Episode<>(fixture, match, seat, NumberedDialogue.of(course.game(), match.state(), seat), prospects);
    }

    Episode<S, A> answering(int number) {
        NumberedDialogue<A> next = asked.then(number);
        return next.action().isEmpty()
                ? new Episode<>(fixture, match, seat, next, prospects)
                : at(fixture, match.then(next.action().get()));
    }

    Episode<S, A> next() {
        return start(fixture.course, fixture.seed, fixture.number + 1);
    }

    /** The shaping adds up to the same over any game from one start, so it changes no best way to play. */
    double rewardSince(Episode<S, A> before, int forSeat) {
        return Course.resultFor(match, forSeat)
                + fixture.course.shaping() * (prospects[forSeat] - before.prospects[forSeat]);
    }

    Match<S, A> match() {
        return match;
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
        return (viewer == seat ? asked : NumberedDialogue.of(match.game(), match.state(), viewer)).observation();
    }
}
