package io.github.broadside.core.bot;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Setup;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/** Shares the games of a schedule out among threads. Each takes the next game that nobody has started. */
final class Run<S, A> {
    private static final double NANOS_A_SECOND = 1e9;

    private final Setup<S, A> setup;
    private final S laidOut;
    private final Seq<String> seats;
    private final List<Entrant<S, A>> bots;
    private final Schedule schedule;
    private final AtomicLong started = new AtomicLong();
    private long finished;

    Run(Setup<S, A> setup, Vector<Entrant<S, A>> bots, Schedule schedule) {
        this.setup = setup;
        this.laidOut = setup.layOut().flatMap(UnderHouseRules::checked).getOrElseThrow(RefusedException::new);
        this.seats = setup.game().seats(laidOut);
        this.bots = bots.toJavaList();
        this.schedule = schedule;
        if (bots.isEmpty() || bots.size() > seats.size()) {
            throw new BadInputException("This game has " + seats.size() + " seats, so it takes 1 to " + seats.size()
                    + " bots, not " + bots.size());
        }
    }

    Report play() {
        long start = System.nanoTime();
        int threads = (int) Math.min(schedule.threads(), schedule.games());
        try {
            Report report = threads == 1 ? work() : workInParallel(threads);
            return report.taking((System.nanoTime() - start) / NANOS_A_SECOND);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The run was interrupted");
        }
    }

    private Report workInParallel(int threads) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads, Clock::daemon);
        try {
            CompletionService<Report> workers = new ExecutorCompletionService<>(pool);
            for (int worker = 0; worker < threads; worker++) {
                var unused = workers.submit(() -> work());
            }
            Report report = workers.take().get();
            for (int worker = 1; worker < threads; worker++) {
                report = report.plus(workers.take().get());
            }
            return report;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e.getCause());
        } finally {
            started.set(schedule.games());
            pool.shutdownNow();
        }
    }

    private Report work() throws InterruptedException {
        try (var clock = new Clock(schedule.timeLimit())) {
            return work(clock);
        }
    }

    private Report work(Clock clock) throws InterruptedException {
        var scorecard = new Scorecard(Vector.ofAll(bots).map(Entrant::name), seats);
        for (long next = started.getAndIncrement(); next < schedule.games(); next = started.getAndIncrement()) {
            var fixture = new Fixture(schedule.seed(), schedule.first() + next, bots.size());
            Sitting.Ending ending = play(fixture, clock);
            scorecard.add(fixture, ending);
            announce(ending);
        }
        return scorecard.report();
    }

    private Sitting.Ending play(Fixture fixture, Clock clock) throws InterruptedException {
        try {
            return new Sitting<>(setup, laidOut, bots, fixture, clock).play();
        } catch (RuntimeException e) {
            throw new IllegalStateException(
                    "The rules of " + setup.game().name() + " failed in game " + fixture.number() + " (seed "
                            + fixture.seed() + ", bot seed " + fixture.botSeed() + "): " + e,
                    e);
        }
    }

    private synchronized void announce(Sitting.Ending ending) {
        ending.forfeits().forEach(schedule.forfeits());
        schedule.progress().accept(++finished);
    }
}
