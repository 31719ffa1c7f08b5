package io.github.broadside.examples.learn;

import io.github.broadside.core.Match;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.learn.NumberedDialogue;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.terminal.Input;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Many matches of one course, stepped together on all cores. Requests and replies are lines of JSON, and the arrays
 * are in a shared file. A request that fails changes no match.
 */
public final class Environments<S, A> {
    private static final int MOST_MATCHES = 65_536;

    private final Course<S, A> course;
    private final int count;
    private final SharedArrays arrays;
    private final Json greeting;
    private Array<Episode<S, A>> episodes = Array.empty();

    /** So many matches, whose arrays are in a new file. */
    public Environments(Course<S, A> course, int count, Path file) throws IOException {
        if (count < 1 || count > MOST_MATCHES) {
            throw new BadInputException("There can be 1 to " + MOST_MATCHES + " environments, not " + count);
        }
        S state = Match.start(course.game(), course.setUp(), Dice.seeded(0)).state();
        NumberedDialogue<A> sample = NumberedDialogue.of(course.game(), state, 0);
        this.course = course;
        this.count = count;
        this.arrays = new SharedArrays(
                file, count, course.seats(), sample.observation().size(), sample.size());
        this.greeting = ok().with("seats", course.game().seats(state))
                .with("parts", sample.observation().layout())
                .with("arrays", arrays.layout());
    }

    /** A reply that says what was wrong. */
    public static Json refusal(RuntimeException fault) {
        boolean users = fault instanceof BadInputException || fault instanceof RefusedException;
        return Json.object()
                .with("ok", false)
                .with("error", users ? "bad-request" : "internal-error")
                .with("message", users ? fault.getMessage() : fault.toString());
    }

    private static Json ok() {
        return Json.object().with("ok", true);
    }

    /** Says how the arrays are laid out, and then serves until the input ends or nobody reads the replies. */
    public void serve(Input in, Output out) {
        out.json(greeting);
        for (Option<String> line = in.line(); line.isDefined() && out.failure().isEmpty(); line = in.line()) {
            out.json(reply(line.get()));
        }
    }

    private Json reply(String line) {
        try {
            Json request = Json.parse(line);
            String op = request.get("op").text();
            return switch (op) {
                case "reset" -> reset(request.get("seeds").items());
                case "step" -> step(request.get("again").bool());
                case "observe" -> observe(request.get("seat").integer());
                case "render" -> render(request.get("svg").bool());
                default -> throw BadInputException.unknown("op", op, Vector.of("reset", "step", "observe", "render"));
            };
        } catch (RuntimeException e) {
            return refusal(e);
        }
    }

    /** A match whose seed is null goes on to the next game of the seed that it had. */
    private Json reset(Vector<Json> seeds) {
        if (seeds.size() != count) {
            throw new BadInputException("Give " + count + " seeds, not " + seeds.size());
        }
        return become(row -> seeds.get(row).isNull()
                ? episode(row).next()
                : Episode.start(course, seeds.get(row).longInteger(), 0));
    }

    /** A match that ends is followed by the next at once, or else in place of its next answer. */
    private Json step(boolean again) {
        return become(row -> {
            Episode<S, A> before = episode(row);
            if (before.isOver()) {
                Episode<S, A> next = before.next();
                arrays.tell(row, next, next);
                return next;
            }
            Episode<S, A> after = before.answering(arrays.answer(row));
            arrays.tell(row, before, after);
            if (again && after.isOver()) {
                arrays.putAside(row, after.asked().observation());
                return after.next();
            }
            return after;
        });
    }

    /** Of several faults the first row's is told, whichever thread met its own first. */
    private Json become(IntFunction<Episode<S, A>> change) {
        Array<Try<Episode<S, A>>> changed =
                onAllCores(row -> Try.of(() -> change.apply(row)).andThen(episode -> arrays.ask(row, episode)));
        int faulty = changed.indexWhere(Try::isFailure);
        if (faulty >= 0) {
            episodes.forEachWithIndex((episode, row) -> arrays.ask(row, episode));
            if (count > 1 && changed.get(faulty).getCause() instanceof BadInputException e) {
                throw new BadInputException("Environment " + faulty + ": " + e.getMessage(), e);
            }
        }
        episodes = changed.map(Try::get);
        return ok();
    }

    /** Each core takes the next row as it comes free, since one row may cost a hundred times another. */
    private <T> Array<T> onAllCores(IntFunction<T> work) {
        var next = new AtomicInteger();
        var done = new AtomicReferenceArray<T>(count);
        IntStream.range(0, Math.min(count, Runtime.getRuntime().availableProcessors()))
                .parallel()
                .forEach(core -> {
                    for (int row = next.getAndIncrement(); row < count; row = next.getAndIncrement()) {
                        done.set(row, work.apply(row));
                    }
                });
        return Array.tabulate(count, done::get);
    }

    private Json observe(int seat) {
        if (seat < 0 || seat >= course.seats()) {
            throw new BadInputException("The seats are 0 to " + (course.seats() - 1) + ", not " + seat);
        }
        IntStream.range(0, count)
                .forEach(row -> arrays.putAside(row, episode(row).seenBy(seat)));
        return ok();
    }

    private Json render(boolean svg) {
        return ok().with("frames", Array.tabulate(count, this::episode).map(episode -> {
            S view = episode.now().view(episode.seat());
            return svg ? course.game().picture(view).svg() : course.game().describe(view);
        }));
    }

    private Episode<S, A> episode(int row) {
        if (episodes.isEmpty()) {
            throw new BadInputException("Reset first, with a seed");
        }
        return episodes.get(row);
    }
}
