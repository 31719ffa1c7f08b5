package io.github.broadside.examples.guest;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.bot.Forfeit;
import io.github.broadside.core.bot.ForfeitException;
import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.engine.Engine;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A bot in another process, for one thread at a time. After a forfeit its program is killed, and started afresh when next asked. */
final class ProgramBot<S, A> implements Bot<S, A>, AutoCloseable {
    private final Seq<String> command;
    private final Duration limit;
    private final ExecutorService speaker = Executors.newSingleThreadExecutor(Guests::daemon);
    private @Nullable BotProcess running;

    /** Starts the program, or says at once why it cannot be. */
    ProgramBot(Seq<String> command, Duration limit) {
        this.command = command;
        this.limit = limit;
        process();
    }

    private synchronized BotProcess process() {
        try {
            if (speaker.isShutdown()) {
                throw new CancellationException("The bot has been dismissed");
            }
            if (running == null) {
                running = new BotProcess(command);
            }
            return running;
        } catch (IOException e) {
            throw new BadInputException(
                    "The program " + Names.show(command.head())
                            + " cannot be started: it is not there, or may not be run",
                    e);
        }
    }

    @Override
    public A choose(Decision<S, A> decision) {
        BotProcess program = process();
        Future<A> answer = speaker.submit(() -> converse(program, decision));
        try {
            return answer.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw failed(new ForfeitException(Forfeit.Cause.OVERRAN, "it took more than " + limit.toMillis() + " ms"));
        } catch (ExecutionException e) {
            throw failed(
                    e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failed(new CancellationException("The bot was interrupted"));
        } finally {
            answer.cancel(true);
        }
    }

    private synchronized RuntimeException failed(RuntimeException cause) {
        if (running != null) {
            running.kill();
            running = null;
        }
        return cause;
    }

    /** Before it answers, it may ask about a match that is imagined from its view, and so can learn nothing more. */
    private A converse(BotProcess program, Decision<S, A> decision) throws InterruptedException {
        Lazy<Engine> engine = Lazy.of(() -> Engine.about(decision));
        try {
            String line = program.exchange(question(decision));
            while (Json.parse(line).find("op").isDefined()) {
                line = program.exchange(engine.get().reply(line));
            }
            A action = ActionJson.read(decision.game(), Json.parse(line).get("action"));
            for (Refusal refusal : decision.check(action)) {
                throw new ForfeitException(Forfeit.Cause.ILLEGAL, refusal.message());
            }
            return action;
        } catch (BadInputException e) {
            throw new ForfeitException(
                    Forfeit.Cause.ILLEGAL, "its reply is not {\"action\": …} with an action. " + e.getMessage());
        }
    }

    private Json question(Decision<S, A> decision) {
        Game<S, A> game = decision.game();
        return Json.object()
                .with("game", game.name())
                .with("seat", decision.seat())
                .with("seats", game.seats(decision.view()))
                .with("decision", decision.number())
                .with("luck", decision.dice().below(Integer.MAX_VALUE))
                .with("view", decision.view())
                .with("events", decision.events().map(Event::toJson))
                .with("actions", decision.menu().toVector().map(game::text));
    }

    @Override
    public synchronized void close() {
        speaker.shutdownNow();
        if (running != null) {
            running.dismiss();
            running = null;
        }
    }
}
