package io.github.broadside.examples.learn;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Event;
import io.github.broadside.core.Patience;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.examples.guest.Guests;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * How a game of a course stands. Unlike a match it keeps no history and does not check again what a mask has offered,
 * since a learner would pay for both at every step.
 *
 * @param unseen for each seat, what has happened since it last decided; kept only for an outside bot
 */
record Situation<S, A>(
        Course<S, A> course, long seed, int decisions, S state, Patience patience, Array<Seq<Event>> unseen) {
    static <S, A> Situation<S, A> begun(Course<S, A> course, long seed) {
        Umpire umpire = umpire(course, Dice.seeded(seed));
        S state = course.game().begin(course.setUp(), umpire);
        return new Situation<>(course, seed, 0, state, Patience.FRESH, Array.fill(course.seats(), umpire.events()));
    }

    private static Umpire umpire(Course<?, ?> course, Dice dice) {
        return course.opponent().exists(bot -> Guests.isOutside(bot.name()))
                ? Umpire.recording(dice)
                : Umpire.silent(dice);
    }

    int toAct() {
        return course.game().toAct(state);
    }

    Option<Result> result() {
        return course.game().result(state);
    }

    S view(int seat) {
        return course.game().view(state, seat);
    }

    /** After a legal action. A seat that stalls forfeits, as it does in a match. */
    Situation<S, A> after(A action) {
        int seat = toAct();
        Umpire umpire = umpire(course, Dice.seeded(DiceStream.derive(seed, decisions)));
        Patience.After<S> after = patience.play(course.game(), state, action, umpire);
        Seq<Event> news = umpire.events();
        Array<Seq<Event>> others = unseen.get(seat).isEmpty() ? unseen : unseen.update(seat, Vector.empty());
        return new Situation<>(
                course,
                seed,
                decisions + 1,
                after.state(),
                after.patience(),
                news.isEmpty() ? others : others.map(old -> old.appendAll(news)));
    }

    Situation<S, A> afterAnswerOf(NamedBot<S, A> bot) {
        Decision<S, A> decision = Decision.in(
                course.game(), state, ~seed, decisions, seat -> unseen.get(seat).flatMap(event -> event.seenBy(seat)));
        return after(Guests.choice(bot, decision)
                .flatMap(action -> Bots.keepsToTheMenu(bot) ? Either.right(action) : checked(action))
                .getOrElseThrow(why -> new BadInputException("The opponent cannot go on: " + why)));
    }

    private Either<String, A> checked(A action) {
        return course.game()
                .check(state, action)
                .map(Refusal::message)
                .toEither(action)
                .swap();
    }
}
