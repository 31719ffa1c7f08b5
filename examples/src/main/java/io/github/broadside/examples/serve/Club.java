package io.github.broadside.examples.serve;

import io.github.broadside.core.Match;
import io.github.broadside.core.Setup;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.examples.sitting.Notes;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.terminal.Output;
import io.javalin.http.HttpStatus;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** All of a server's tables, and the links to them. */
final class Club implements AutoCloseable {
    static final int MOST_TABLES = 2_000;

    private static final int MINUTES_BEFORE_IDLE = 10;

    /** What a token opens: a table, and the seats that its holder plays there, which for a spectator or the referee are none. */
    record Link(Table table, Vector<Integer> seats, boolean referee) {}

    private final Folder folder;
    private final Bench bench;
    private final Output log;
    private final String hostToken;
    private final Map<String, Table> tables = new ConcurrentHashMap<>();
    private final Map<String, Link> links = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the clock is shut down.
    Club(Folder folder, Bench bench, Output log) {
        this.bench = bench;
        this.folder = folder;
        this.log = log;
        this.hostToken = folder.hostToken();
        for (String id : folder.ids()) {
            try {
                seat(id, folder.booking(id));
            } catch (BadInputException e) {
                log.line("A table is left out, and its files are left alone. " + e.getMessage());
            }
        }
        clock.scheduleAtFixedRate(
                () -> tables.values().forEach(Table::putAwayIfIdle),
                MINUTES_BEFORE_IDLE,
                MINUTES_BEFORE_IDLE,
                TimeUnit.MINUTES);
    }

    private Table seat(String id, Booking booking) {
        var table = new Table(id, folder, booking, threads, bench, log);
        tables.put(id, table);
        booking.seatsByToken().forEach((token, seats) -> links.put(token, new Link(table, seats, false)));
        links.put(refereesToken(table), new Link(table, Vector.empty(), true));
        // With no person to open it, nothing else would wake it.
        if (booking.people().isEmpty() && booking.ending().isEmpty()) {
            table.croupier().wake();
        }
        return table;
    }

    String hostToken() {
        return hostToken;
    }

    /** It opens one table only, so that the host can hand it to a referee. */
    String refereesToken(Table table) {
        return Tokens.derived(hostToken, table.id());
    }

    Link link(String token) {
        return Option.of(links.get(token)).getOrElseThrow(Denial::noSuchLink);
    }

    Table table(String id) {
        return Option.of(tables.get(id)).getOrElseThrow(Denial::noSuchLink);
    }

    /** Newest first. */
    Vector<Table> tables() {
        return Vector.ofAll(tables.values())
                .sortBy(table -> table.booking().opened())
                .reverse();
    }

    /** Starts a match on keyed dice, or on real ones with keyed cards. */
    synchronized Table open(Setup<Object, Object> setup, String scenario, Seq<String> players, boolean realDice) {
        if (tables.size() >= MOST_TABLES) {
            throw new Denial(
                    HttpStatus.CONFLICT, "too-many-tables", "There are " + MOST_TABLES + " tables; delete some first");
        }
        Notes notes = Notes.of(Option.none(), players);
        Match<Object, Object> match = setup.start(notes.freshDice(realDice));
        if (players.size() != match.seats().size()) {
            throw new BadInputException("Name a player for each of "
                    + Phrases.count(match.seats().size(), "seat") + ", not " + players.size());
        }
        String id = UUID.randomUUID().toString();
        Booking booking = Booking.of(match.game().name(), scenario, match.seats(), players);
        try {
            notes.on(match).write(folder.save(id));
        } catch (IOException e) {
            throw Outputs.failed(folder.save(id), e);
        }
        folder.keep(id, booking);
        return seat(id, booking);
    }

    void delete(Table table) throws IOException {
        table.delete();
        tables.remove(table.id());
        table.booking().seatsByToken().keySet().add(refereesToken(table)).forEach(links::remove);
    }

    @Override
    public void close() throws IOException {
        clock.shutdownNow();
        threads.shutdownNow();
        try {
            threads.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        folder.close();
    }
}
