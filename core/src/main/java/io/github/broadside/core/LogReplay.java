package io.github.broadside.core;

import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.GivenDice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * A stretch of a save's log, played again by today's rules for as far as it will go.
 *
 * @param stages the match before the stretch, and after each decision that replays
 * @param fault where and why the rest does not
 */
record LogReplay<S, A>(Vector<Match<S, A>> stages, Option<String> fault) {
    /** The whole log, from the set-up. An opening that is still waiting for dice is not played. */
    static <S, A> LogReplay<S, A> of(
            Game<S, A> game, JsonReader reader, S setUp, SaveParts save, boolean stillOpening) {
        if (save.opening().isEmpty()) {
            return from(game, reader, setUp, save.log());
        }
        Match<S, A> start = at(game, History.from(setUp, game.revision()));
        Either<String, Match<S, A>> opened = stillOpening
                ? Either.right(start)
                : again(start, Task.opening(), save.opening().get());
        return opened.fold(
                why -> new LogReplay<>(Vector.empty(), Option.some("in the opening, " + why)),
                match -> from(match, reader, save.log()));
    }

    /** Some decisions, from the position before them. */
    static <S, A> LogReplay<S, A> from(Game<S, A> game, JsonReader reader, S position, Vector<Logged> log) {
        return from(at(game, History.taken(position, game.revision())), reader, log);
    }

    private static <S, A> Match<S, A> at(Game<S, A> game, History<S, A> none) {
        return new Match<>(game, none.setUp(), none, Luck.of(Dice.given()), Option.none());
    }

    private static <S, A> LogReplay<S, A> from(Match<S, A> start, JsonReader reader, Vector<Logged> log) {
        Vector<Match<S, A>> stages = Vector.of(start);
        for (Logged logged : log) {
            Match<S, A> match = stages.last();
            Either<String, Match<S, A>> next = logged.correction()
                    .fold(
                            () -> task(match.game(), logged.seat().get(), logged.action())
                                    .flatMap(task -> again(match, task, logged)),
                            correction -> again(match, correction, reader));
            if (next.isLeft()) {
                return new LogReplay<>(stages, Option.some("at decision " + match.decisions() + ", " + next.getLeft()));
            }
            stages = stages.append(next.get());
        }
        return new LogReplay<>(stages, Option.none());
    }

    /** A change to the rules may have done away with an action, and the save must open all the same. */
    static <A> Either<String, Task<A>> task(Game<?, A> game, int seat, Option<String> text) {
        try {
            return Either.right(Task.of(seat, text.map(game::parse)));
        } catch (IllegalArgumentException e) {
            return Either.left(Names.show(text.getOrElse("")) + " is not an action");
        }
    }

    private static <S, A> Either<String, Match<S, A>> again(Match<S, A> match, Task<A> task, Logged logged) {
        try {
            for (Refusal refusal : task.isOpening() ? Option.<Refusal>none() : refusal(match, task)) {
                return Either.left(refusal.message());
            }
            GivenDice dice = logged.dice();
            Match<S, A> next = match.withDice(dice).perform(task);
            dice.requireSpent();
            return Either.right(next);
        } catch (RuntimeException e) {
            // Wrong dice end here, and so does anything that an edited set-up makes a game throw.
            return Either.left(String.valueOf(e.getMessage()));
        }
    }

    private static <S, A> Either<String, Match<S, A>> again(
            Match<S, A> match, LoggedCorrection logged, JsonReader reader) {
        try {
            return new Corrections<>(match).again(logged, reader).mapLeft(Refusal::message);
        } catch (BadInputException e) {
            return Either.left(String.valueOf(e.getMessage()));
        }
    }

    static <S, A> Option<Refusal> refusal(Match<S, A> match, Task<A> task) {
        return task.action().isDefined()
                ? match.check(task.action().get(), task.seat())
                : Option.when(match.isOver(), Refusals.GameOver::new);
    }

    /** This replay, with a fault if it has not come to the state that was stored. */
    LogReplay<S, A> leadingTo(S stored) {
        return fault.isDefined() || stages.last().state().equals(stored)
                ? this
                : new LogReplay<>(stages, Option.some("it does not lead to the saved state"));
    }

    /** This replay, with a fault if the dice of the log are not those of its story. */
    LogReplay<S, A> agreeingWith(SaveParts save) {
        int decision = save.log().indexWhere(Logged::isAtOddsWithItsStory);
        Option<String> place = Option.when(save.opening().exists(Logged::isAtOddsWithItsStory), "in the opening")
                .orElse(Option.when(decision >= 0, "at decision " + decision));
        return new LogReplay<>(
                stages, fault.orElse(place.map(where -> where + ", its dice are not those of its story")));
    }

    /** The events of each decision that replays. */
    Vector<Seq<Event>> events() {
        return stages.drop(1).map(Match::latestEvents);
    }
}
