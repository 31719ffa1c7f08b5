package io.github.broadside.examples.serve;

import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Save;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.story.Ending;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.sitting.Notes;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.sitting.Timeline;
import io.github.broadside.examples.terminal.Output;
import io.javalin.http.HttpStatus;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One match at the server. Every change is on the disk before anyone is told of it. */
final class Table {
    /** Enough for a page to show a bot's longest turn move by move. */
    private static final int STAGES_KEPT = 200;

    private static final int QUESTIONS_AT_ONCE = 2;
    private static final int SECONDS_IN_THE_QUEUE = 10;

    /**
     * A table at one moment.
     *
     * @param stages the match after each of its latest decisions, the last being the present, which may be waiting for dice
     * @param asking the dialogue of the seat to act
     */
    record Snapshot(Booking booking, Vector<Match<Object, Object>> stages, long botSeed, Lazy<Asking> asking) {
        Match<Object, Object> match() {
            return stages.last();
        }

        /** This table, provided that it is still at the decision that a request names. */
        Snapshot at(Json request) {
            int decision = request.get("decision").integer();
            if (decision != match().decisions()) {
                throw new RefusedException(new Refusals.WrongDecision(decision, match().decisions()));
            }
            return this;
        }
    }

    private final String id;
    private final Folder folder;
    private final Watchers watchers = new Watchers();
    private final Semaphore questions = new Semaphore(QUESTIONS_AT_ONCE, true);
    private final Croupier croupier;
    private volatile Booking booking;
    private @Nullable Snapshot loaded;
    private boolean deleted;
    private boolean used;

    Table(String id, Folder folder, Booking booking, Executor threads, Bench bench, Output log) {
        this.id = id;
        this.folder = folder;
        this.booking = booking;
        this.croupier = new Croupier(this, threads, bench, log);
    }

    String id() {
        return id;
    }

    Booking booking() {
        return booking;
    }

    Watchers watchers() {
        return watchers;
    }

    Croupier croupier() {
        return croupier;
    }

    /** The table as it stands, read from its save if it has been put away. */
    synchronized Snapshot now() {
        if (deleted) {
            throw Denial.noSuchLink();
        }
        used = true;
        if (loaded == null) {
            Save save = read();
            Save.Loaded<Object, Object> opened = load(save);
            Match<Object, Object> match = opened.match();
            Vector<Match<Object, Object>> earlier = opened.replays()
                    ? opened.stages().toVector().filter(stage -> stage.decisions() < match.decisions())
                    : Vector.empty();
            return become(earlier.append(match), Notes.of(save).botSeed());
        }
        return loaded;
    }

    /** The match at its start and after each decision. */
    Seq<Match<Object, Object>> wholeTimeline() {
        Save.Loaded<Object, Object> opened = load(read());
        return Timeline.of(opened, opened.match()).stages();
    }

    private Save read() {
        return damagedIfBad(() -> Save.read(folder.save(id)));
    }

    private Save.Loaded<Object, Object> load(Save save) {
        return damagedIfBad(() -> save.load(Games.untyped(booking.game()).game()));
    }

    /** The fault may quote a secret, so it is for the host's log and not for whoever asked. */
    private <T> T damagedIfBad(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException e) {
            throw new IllegalStateException("The save of table " + id + " cannot be opened. " + e.getMessage(), e);
        }
    }

    /** Plays a person's move, or the referee's, or throws its refusal. */
    synchronized int play(Function<Snapshot, Either<Refusal, Match<Object, Object>>> move) {
        Snapshot before = now();
        Match<Object, Object> next = move.apply(before).getOrElseThrow(RefusedException::new);
        goOn(before, Vector.of(next));
        croupier.wake();
        return next.decisions();
    }

    /** Stores some more stages, unless the table has changed since they were worked out. */
    @SuppressWarnings("ReferenceEquality") // Every change makes a new snapshot.
    synchronized void goOn(Snapshot before, Vector<Match<Object, Object>> more) {
        if (before != now()) {
            return;
        }
        try {
            Save.append(before.match(), more.last(), folder.save(id));
        } catch (IOException e) {
            throw Outputs.failed(folder.save(id), e);
        }
        // While real dice come in, a match changes with no new decision.
        become(
                more.foldLeft(
                        before.stages(),
                        (stages, next) ->
                                (stages.last().decisions() == next.decisions() ? stages.init() : stages).append(next)),
                before.botSeed());
        watchers.tell();
    }

    synchronized void setStandingPass(int seat, Option<Vector<String>> wakingFor) {
        Snapshot before = now();
        rebook(booking.withStandingPass(seat, wakingFor));
        become(before.stages(), before.botSeed());
        watchers.tell();
        croupier.wake();
    }

    private Snapshot become(Vector<Match<Object, Object>> stages, long botSeed) {
        Match<Object, Object> match = stages.last();
        loaded = new Snapshot(booking, stages.takeRight(STAGES_KEPT), botSeed, Lazy.of(() -> new Asking(match)));
        Option<String> ending = match.result().map(result -> Ending.verdict(result, match.seats()));
        if (ending.isDefined() != booking.ending().isDefined()) {
            rebook(booking.withEnding(ending));
        }
        return loaded;
    }

    private void rebook(Booking changed) {
        folder.keep(id, changed);
        booking = changed;
    }

    /** Answers a question that may take a while. A table has few at once, so that it cannot take up the server. */
    <T> T ponder(Supplier<T> question) throws InterruptedException {
        if (questions.getQueueLength() > 2 * QUESTIONS_AT_ONCE
                || !questions.tryAcquire(SECONDS_IN_THE_QUEUE, TimeUnit.SECONDS)) {
            throw new Denial(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "busy",
                    "This table has too many questions waiting; ask again in a moment");
        }
        try {
            return question.get();
        } finally {
            questions.release();
        }
    }

    /** Lets the match go from memory if nobody has asked for it since this was last called. */
    synchronized void putAwayIfIdle() {
        if (!used) {
            loaded = null;
            croupier.dismissBots();
        }
        used = false;
    }

    synchronized void delete() throws IOException {
        folder.delete(id);
        deleted = true;
        watchers.dismiss();
        croupier.wake();
    }
}
