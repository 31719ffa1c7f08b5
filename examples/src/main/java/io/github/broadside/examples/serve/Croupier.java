package io.github.broadside.examples.serve;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.core.Policy;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** Plays for one table's bots and standing passes. It has a thread only while it has work, and holds no lock as they think. */
final class Croupier {
    /** Bots can make thousands of moves a second, so theirs are stored a few at a time. */
    private static final long NANOS_BETWEEN_ENTRIES = 100_000_000;

    private final Table table;
    private final Executor threads;
    private final Output log;
    private final Bench bench;
    private final Map<Integer, Bot<Object, Object>> bots = new ConcurrentHashMap<>();
    private final AtomicInteger calls = new AtomicInteger();

    Croupier(Table table, Executor threads, Bench bench, Output log) {
        this.bench = bench;
        this.table = table;
        this.threads = threads;
        this.log = log;
    }

    /** Has it look at the table again, now or when it is done with what it has in hand. */
    void wake() {
        if (calls.getAndIncrement() == 0) {
            threads.execute(this::work);
        }
    }

    private void work() {
        for (int answered = calls.get(); answered > 0; answered = calls.addAndGet(-answered)) {
            try {
                playOn();
            } catch (Denial | CancellationException gone) {
                dismissBots();
            } catch (RuntimeException e) {
                log.line("Table " + table.id() + " cannot go on until it is next opened: " + e.getMessage());
            }
        }
    }

    private void playOn() {
        while (!Thread.currentThread().isInterrupted()) {
            Table.Snapshot before = table.now();
            Vector<Match<Object, Object>> more = Vector.empty();
            long due = System.nanoTime() + NANOS_BETWEEN_ENTRIES;
            Option<Match<Object, Object>> next = next(before, before.match());
            while (next.isDefined()) {
                more = more.append(next.get());
                next = System.nanoTime() - due < 0 ? next(before, next.get()) : Option.none();
            }
            if (before.match().isOver()) {
                dismissBots();
            }
            if (more.isEmpty()) {
                return;
            }
            table.goOn(before, more);
        }
    }

    private Option<Match<Object, Object>> next(Table.Snapshot now, Match<Object, Object> match) {
        return match.toAct().flatMap(seat -> {
            Booking.Place place = now.booking().places().get(seat);
            return place.token().isEmpty()
                    ? Option.some(playedByBot(place.player(), match, now.botSeed()))
                    : place.wakingFor()
                            .flatMap(things -> Policy.passing(match.game(), things::contains)
                                    .answer(match.view(seat), seat))
                            .map(match::then);
        });
    }

    private Match<Object, Object> playedByBot(String name, Match<Object, Object> match, long botSeed) {
        int seat = match.toAct().get();
        return Guests.answer(bots.computeIfAbsent(seat, any -> bench.bot(name)), match, botSeed)
                .getOrElseGet(cause -> {
                    log.line("At table " + table.id() + ", " + name + " forfeits at decision " + match.decisions()
                            + ": " + cause);
                    return match.concede(seat).get();
                });
    }

    /** Ends the programs of its outside bots. They start again if they are wanted. */
    void dismissBots() {
        bots.keySet().forEach(seat -> Option.of(bots.remove(seat)).forEach(bench.guests()::dismiss));
    }
}
