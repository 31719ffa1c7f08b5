package io.github.broadside.examples.guest;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.ForfeitException;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Try;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Makes bots by name, {@code exec:COMMAND} and {@code class:NAME} among them, and sees that no program outlives the command. */
public final class Guests implements AutoCloseable {
    /** How the outside bots are named. */
    public static final Vector<String> NAMES = Vector.of("class:NAME", "exec:COMMAND");

    private static final String EXEC = "exec:";
    private static final String CLASS = "class:";

    private final Duration limit;
    private final Set<ProgramBot<?, ?>> programs = ConcurrentHashMap.newKeySet();
    private final Thread onInterrupt = new Thread(this::dismissAll);

    /** Guests whose programs have so long for each decision. */
    public Guests(Duration limit) {
        this.limit = limit;
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /** Whether a name would run someone's own code, and so may come only from the command line. */
    public static boolean isOutside(String name) {
        return has(name, EXEC) || has(name, CLASS);
    }

    private static boolean has(String name, String prefix) {
        return name.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    static Thread daemon(Runnable work) {
        var thread = new Thread(work, "broadside-guest");
        thread.setDaemon(true);
        return thread;
    }

    static void start(Runnable work) {
        daemon(work).start();
    }

    /** A bot for one thread at a time. A name that is wrong is a {@link BadInputException}. */
    public <S, A> Bot<S, A> one(String name) {
        if (has(name, CLASS)) {
            return instance(name.substring(CLASS.length()).strip());
        }
        if (!has(name, EXEC)) {
            return builtIn(name);
        }
        Vector<String> command =
                Vector.of(name.substring(EXEC.length()).split(" ", -1)).reject(String::isEmpty);
        if (command.isEmpty()) {
            throw new BadInputException("After exec: comes a command, as in \"exec:python3 bot.py\"");
        }
        var program = new ProgramBot<S, A>(command, limit);
        programs.add(program);
        return program;
    }

    /** A bot for an arena. An outside one is made again for each thread, or taken over from one that has ended. */
    public <S, A> NamedBot<S, A> forEachThread(String name) {
        if (!isOutside(name)) {
            return builtIn(name);
        }
        Queue<Bot<S, A>> spare = new ConcurrentLinkedQueue<>(List.of(this.<S, A>one(name)));
        Map<Thread, Bot<S, A>> byThread = new ConcurrentHashMap<>();
        return Bots.named(name, decision -> {
            if (!byThread.containsKey(Thread.currentThread())) {
                byThread.keySet().stream()
                        .filter(thread -> !thread.isAlive())
                        .map(byThread::remove)
                        .filter(Objects::nonNull)
                        .forEach(spare::add);
            }
            return byThread.computeIfAbsent(
                            Thread.currentThread(), any -> Objects.requireNonNullElseGet(spare.poll(), () -> one(name)))
                    .choose(decision);
        });
    }

    /** The match after a bot's decision, or why the bot forfeits. */
    public static <S, A> Either<String, Match<S, A>> answer(Bot<S, A> bot, Match<S, A> match, long botSeed) {
        return choice(bot, match.decision(botSeed))
                .flatMap(action -> match.play(action).mapLeft(Refusal::message));
    }

    /** A bot's action, legal or not, or why it gave none. */
    public static <S, A> Either<String, A> choice(Bot<S, A> bot, Decision<S, A> decision) {
        A action;
        try {
            action = bot.choose(decision);
        } catch (CancellationException e) {
            throw e;
        } catch (ForfeitException e) {
            return Either.left(String.valueOf(e.getMessage()));
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
            return Either.left("it threw " + e);
        }
        return action == null ? Either.left("it answered null") : Either.right(action);
    }

    /** Ends a bot's program, if it has one. */
    public void dismiss(Bot<?, ?> bot) {
        if (bot instanceof ProgramBot<?, ?> program && programs.remove(program)) {
            program.close();
        }
    }

    private static <S, A> NamedBot<S, A> builtIn(String name) {
        try {
            return Bots.byName(name);
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage() + NAMES.mkString(", ", ", ", ""), e);
        }
    }

    @SuppressWarnings("unchecked") // A bot for another game throws at its first decision, and forfeits.
    private static <S, A> Bot<S, A> instance(String name) {
        try {
            Class<?> type = Class.forName(name, false, Thread.currentThread().getContextClassLoader());
            if (!Bot.class.isAssignableFrom(type)) {
                throw new BadInputException("The class " + Names.show(name) + " is not a " + Bot.class.getName());
            }
            return (Bot<S, A>) type.getConstructor().newInstance();
        } catch (ClassNotFoundException e) {
            throw new BadInputException(
                    "There is no class " + Names.show(name) + "; put its folder or jar in BROADSIDE_CLASSPATH", e);
        } catch (InvocationTargetException e) {
            throw new BadInputException("The constructor of " + Names.show(name) + " threw " + e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new BadInputException(
                    "The class " + Names.show(name) + " must be public, with a public constructor that takes nothing",
                    e);
        } catch (LinkageError e) {
            throw new BadInputException("The class " + Names.show(name) + " cannot be loaded: " + e, e);
        }
    }

    private void dismissAll() {
        programs.forEach(this::dismiss);
    }

    @Override
    public void close() {
        dismissAll();
        // It throws if the process is already on its way out.
        Try.of(() -> Runtime.getRuntime().removeShutdownHook(onInterrupt));
    }
}
