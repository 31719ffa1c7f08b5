package io.github.broadside.core.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Asks one worker's bots for their actions. Under a time limit they think on another thread, which is given up if one hangs. */
final class Clock implements AutoCloseable {
    /** A bot has lost its game. */
    static final class Foul extends Exception {
        private static final long serialVersionUID = 1L;

        final Forfeit.Cause what;

        Foul(Forfeit.Cause what, String message) {
            super(message, null, false, false);
            this.what = what;
        }

        static Foul threw(@Nullable Throwable thrown) {
            return thrown instanceof ForfeitException forfeit
                    ? new Foul(forfeit.what(), String.valueOf(forfeit.getMessage()))
                    : new Foul(Forfeit.Cause.THREW, "it threw " + thrown);
        }
    }

    private final @Nullable Duration limit;
    private ExecutorService thinker = Executors.newSingleThreadExecutor(Clock::daemon);

    Clock(@Nullable Duration limit) {
        this.limit = limit;
    }

    static Thread daemon(Runnable work) {
        var thread = new Thread(work, "broadside-arena");
        thread.setDaemon(true);
        return thread;
    }

    <S, A> @Nullable A ask(Bot<S, A> bot, Decision<S, A> decision) throws Foul, InterruptedException {
        if (limit == null) {
            try {
                return bot.choose(decision);
            } catch (Throwable thrown) {
                throw Foul.threw(thrown);
            }
        }
        Future<A> answer = thinker.submit(() -> bot.choose(decision));
        try {
            return answer.get(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw Foul.threw(e.getCause());
        } catch (TimeoutException e) {
            thinker.shutdownNow();
            thinker = Executors.newSingleThreadExecutor(Clock::daemon);
            throw new Foul(Forfeit.Cause.OVERRAN, "it took more than " + limit.toMillis() + " ms");
        } finally {
            answer.cancel(true);
        }
    }

    @Override
    public void close() {
        thinker.shutdownNow();
    }
}
