package io.github.broadside.examples.engine;

import io.github.broadside.core.Decision;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.OverBudgetException;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.sitting.Notes;
import io.github.broadside.examples.terminal.Input;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.UncheckedIOException;

/** Answers one line of JSON with one line of JSON. Whatever a line holds, it gets a reply and the engine goes on. */
public final class Engine {
    private final Operations operations;

    /** The referee's engine, with no match open. */
    public Engine() {
        this(new Operations());
    }

    private Engine(Operations operations) {
        this.operations = operations;
    }

    /** An engine for a bot. Its match 0 is imagined from the bot's view, and it can open no other and touch no file. */
    public static Engine about(Decision<?, ?> decision) {
        long seed = decision.dice().below(Integer.MAX_VALUE);
        Notes notes = Notes.of(Option.some(seed), Vector.of(Lineup.USUAL_BOT));
        return new Engine(
                new Operations(new OpenMatch<>(decision.imagine(Dice.seeded(seed)), notes, decision.number())));
    }

    /** Serves until the input ends or nobody reads the replies. */
    public void serve(Input in, Output out) {
        while (out.failure().isEmpty()) {
            try {
                Option<String> line = in.line();
                if (line.isEmpty()) {
                    return;
                }
                out.json(reply(line.get()));
            } catch (BadInputException e) {
                out.json(EngineException.reply("line-too-long", String.valueOf(e.getMessage())));
            }
        }
    }

    /** The reply to one request. It carries the request's {@code id}, if that has one. */
    public Json reply(String line) {
        Json request;
        try {
            request = Json.parse(line);
        } catch (BadInputException e) {
            return EngineException.reply("bad-json", messageOf(e));
        }
        Json reply = answer(request);
        return request.isObject() ? request.find("id").fold(() -> reply, id -> reply.with("id", id)) : reply;
    }

    private Json answer(Json request) {
        try {
            return operations.perform(request.without("id"));
        } catch (EngineException e) {
            return e.reply();
        } catch (RefusedException e) {
            return EngineException.reply(e.refusal().kind(), messageOf(e))
                    .with("refusal", e.refusal().toJson());
        } catch (BadInputException e) {
            return EngineException.reply("bad-request", messageOf(e));
        } catch (OverBudgetException e) {
            return EngineException.reply("over-budget", messageOf(e));
        } catch (UncheckedIOException e) {
            return EngineException.reply("cannot-write", messageOf(e));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // A fault in one game or bot must not cost the client its other matches, which are values and so unharmed.
            return EngineException.reply("internal-error", e.toString());
        }
    }

    /** A request is always line 1 of itself, which is no news. */
    private static String messageOf(RuntimeException e) {
        return String.valueOf(e.getMessage()).replaceFirst("^Line 1: ", "").replaceFirst("^Line 1, at ", "At ");
    }
}
