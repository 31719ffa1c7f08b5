package io.github.broadside.core.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Setup;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * A balance question: plays an {@link Arena} for each value of one thing, on the same seed, and gives each seat's score.
 *
 * <pre>{@code
 * Balance balance = Sweep.ofRule(Fleet.game(), "command-ships", "off", "on").games(2_000).run();
 * }</pre>
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Sweep<S, A> {
    /** The most values. */
    public static final int MAX_VALUES = 200;

    private record Variant<S, A>(String value, Setup<S, A> setup) {}

    private final String varied;
    private final Vector<Variant<S, A>> variants;
    private final Vector<Entrant<S, A>> bots;
    private final Schedule schedule;

    private Sweep(String varied, Vector<Variant<S, A>> variants, Vector<Entrant<S, A>> bots, Schedule schedule) {
        this.varied = varied;
        this.variants = variants;
        this.bots = bots;
        this.schedule = schedule;
    }

    /** Varies anything: a set-up is made for each value. It plays 100 games of each on seed 0, between heuristics. */
    public static <V, S, A> Sweep<S, A> of(
            String varied, Iterable<V> values, Function<? super V, ? extends Setup<S, A>> setUp) {
        Vector<Variant<S, A>> variants = Vector.empty();
        for (V value : values) {
            if (variants.size() == MAX_VALUES) {
                throw new BadInputException("A sweep takes at most " + MAX_VALUES + " values");
            }
            variants = variants.append(new Variant<>(String.valueOf(value), setUp.apply(value)));
        }
        if (variants.isEmpty()) {
            throw new BadInputException("A sweep needs at least 1 value");
        }
        return new Sweep<>(varied, variants, Entrant.all(Vector.of(Bots.<S, A>heuristic())), Schedule.usual());
    }

    /** Varies a house rule, named and valued as a person would type it. */
    public static <S, A> Sweep<S, A> ofRule(Setup<S, A> setup, String rule, String... values) {
        return of(rule, Vector.of(values), value -> setup.rule(rule, value));
    }

    /** Varies how many pieces one seat has. See {@link Setup#forceSize}. */
    public static <S, A> Sweep<S, A> ofForce(Setup<S, A> setup, int seat, int... sizes) {
        Seq<String> seats = setup.game().seats(setup.layOut().getOrElseThrow(RefusedException::new));
        if (seat < 0 || seat >= seats.size()) {
            throw new BadInputException("The seats are 0 to " + (seats.size() - 1) + ", not " + seat);
        }
        return of("size of " + seats.get(seat), Vector.ofAll(sizes), size -> setup.forceSize(seat, size));
    }

    /** With these bots, in rotated seats. They are shared between threads. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final Sweep<S, A> between(Bot<S, A>... players) {
        return between(Vector.of(players));
    }

    /** With these bots, in rotated seats. They are shared between threads. */
    public Sweep<S, A> between(Iterable<? extends Bot<S, A>> players) {
        return new Sweep<>(varied, variants, Entrant.all(players), schedule);
    }

    /** Plays so many games of each value. */
    public Sweep<S, A> games(long eachValue) {
        return with(schedule.range(0, eachValue));
    }

    /** Derives every game's seeds from this one. */
    public Sweep<S, A> seed(long root) {
        return with(schedule.withSeed(root));
    }

    /** Plays on so many threads. */
    public Sweep<S, A> threads(int count) {
        return with(schedule.withThreads(count));
    }

    /** After each game, tells a listener how many of the {@link #totalGames} have been played. */
    public Sweep<S, A> onProgress(LongConsumer played) {
        return with(schedule.withProgress(played));
    }

    /** The games of all the values together. */
    public long totalGames() {
        return schedule.games() * variants.size();
    }

    /** Plays every value. If any set-up is not allowed, that is a {@link BadInputException} before a game is played. */
    public Balance run() {
        Vector<Run<S, A>> runs = Vector.tabulate(variants.size(), this::prepare);
        return new Balance(varied, variants.map(Variant::value), runs.map(Run::play));
    }

    private Run<S, A> prepare(int place) {
        Variant<S, A> variant = variants.get(place);
        try {
            return new Run<>(variant.setup, bots, schedule.afterRuns(place));
        } catch (RefusedException e) {
            throw new BadInputException(
                    "With " + Names.printable(varied) + " at " + Names.show(variant.value) + ": " + e.getMessage(), e);
        }
    }

    private Sweep<S, A> with(Schedule changed) {
        return new Sweep<>(varied, variants, bots, changed);
    }
}
