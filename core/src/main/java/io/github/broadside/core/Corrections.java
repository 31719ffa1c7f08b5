package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import io.vavr.control.Try;

/** The referee's changes to a match. Each is added to its history as a decision is, so nothing is ever unwritten. */
record Corrections<S, A>(Match<S, A> match) {
    private static final int LONGEST_REASON = 200;

    Either<Refusal, Match<S, A>> correct(Edit<S, ?> edit, String why) {
        return ready(why)
                .flatMap(reason -> inspector()
                        .edit(match.state(), edit)
                        .flatMap(this::withTheSameSeats)
                        .map(after -> corrected(after, reason)));
    }

    /** The edit never meets a secret, and the whole state has only a yes or a no, which is what the public view has not settled. */
    Either<Refusal, Match<S, A>> correctInPublic(Edit<S, ?> edit, String why) {
        S open = match.view(Match.SPECTATOR);
        if (open.equals(match.state())) {
            return correct(edit, why);
        }
        return ready(why)
                .flatMap(reason -> inspector().editView(open, edit).flatMap(edited -> {
                    Json changes = between(open, edited);
                    return Try.of(() -> inspector()
                                    .change(match.state(), changes)
                                    .flatMap(this::withTheSameSeats)
                                    .get())
                            .filter(after ->
                                    new Rehearsal<>(match.game()).fault(after).isEmpty())
                            .filter(after -> viewers()
                                    .forAll(seat -> between(match.view(seat), seen(after, seat))
                                            .equals(changes)))
                            .map(after -> corrected(after, reason))
                            .toEither(new Refusals.NotInPublic());
                }));
    }

    Either<Refusal, Match<S, A>> takeBackTo(Match<S, A> earlier, String why) {
        if (!match.past.goesOnFrom(earlier.past) || earlier.waiting.exists(Task::isOpening)) {
            return Either.left(new Refusals.NothingToTakeBack());
        }
        if (undone(earlier.decisions()).isEmpty() && match.waiting.isEmpty()) {
            return Either.left(new Refusals.NothingToTakeBack());
        }
        return reason(why)
                .map(reason -> amended(
                        earlier.state(),
                        new LoggedCorrection(
                                reason,
                                Option.some(earlier.decisions()),
                                match.waiting.map(Task::faces),
                                between(match.state(), earlier.state()))));
    }

    /** One from a save's log. */
    Either<Refusal, Match<S, A>> again(LoggedCorrection logged, JsonReader reader) {
        return new Inspector<>(match.game(), reader)
                .change(match.state(), logged.changes())
                .flatMap(this::withTheSameSeats)
                .map(after -> amended(after, logged));
    }

    /** The history speaks of seats by number. */
    private Either<Refusal, S> withTheSameSeats(S after) {
        return match.game().seats(after).size() == match.seats().size()
                ? Either.right(after)
                : Either.left(
                        new Refusals.ImpossiblePosition(Vector.of("A correction cannot add or remove a seat"), false));
    }

    private Inspector<S, A> inspector() {
        return new Inspector<>(match.game());
    }

    private Either<Refusal, String> ready(String why) {
        return match.wanted()
                .fold(() -> reason(why), wanted -> Either.left(new Refusals.DiceWanted(wanted.toString())));
    }

    private static Either<Refusal, String> reason(String why) {
        String reason = Names.tidy(why);
        return reason.isEmpty() || reason.length() > LONGEST_REASON
                ? Either.left(new Refusals.NoReason(LONGEST_REASON))
                : Either.right(Names.printable(reason));
    }

    private static Json between(Object before, Object after) {
        return Json.of(after).changesSince(Json.of(before));
    }

    private Match<S, A> corrected(S after, String why) {
        return amended(after, new LoggedCorrection(why, Option.none(), Option.none(), between(match.state(), after)));
    }

    private Match<S, A> amended(S after, LoggedCorrection logged) {
        Event told = logged.backTo().isDefined() ? takenBack(after, logged) : told(after, logged.why());
        return new Match<>(
                match.game(),
                after,
                match.past.amended(logged, Vector.of(told)),
                new RealRolls<>(match).luckLeft(),
                Option.none());
    }

    private Event told(S after, String why) {
        Seq<String> whole = ChangesInWords.between(Json.of(match.state()), Json.of(after));
        Seq<Seq<String>> seen =
                viewers().map(seat -> ChangesInWords.between(Json.of(match.view(seat)), Json.of(seen(after, seat))));
        return new Corrected(why, whole, seen.forAll(whole::equals) ? null : seen);
    }

    private Event takenBack(S earlier, LoggedCorrection logged) {
        int to = logged.backTo().get();
        Vector<Move<A>> undone = undone(to);
        boolean luck = logged.dropped().exists(Vector::nonEmpty)
                || match.seenBy(Match.SPECTATOR, undone.flatMap(Move::events))
                        .exists(event -> event instanceof Rolled || event instanceof Drawn);
        boolean secrets = !seen(earlier, Match.SPECTATOR).equals(earlier);
        return new TakenBack(logged.why(), to, undone.size() + (logged.dropped().isDefined() ? 1 : 0), luck, secrets);
    }

    private Vector<Move<A>> undone(int since) {
        return match.past.standing().filter(decision -> decision >= since).map(match.history()::get);
    }

    private Vector<Integer> viewers() {
        return Vector.range(0, match.seats().size()).append(Match.SPECTATOR);
    }

    private S seen(S state, int seat) {
        return seat == Match.SPECTATOR
                ? match.game().publicView(state)
                : match.game().view(state, seat);
    }
}
