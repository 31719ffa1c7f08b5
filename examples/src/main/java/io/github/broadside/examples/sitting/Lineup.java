package io.github.broadside.examples.sitting;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.guest.Guests;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * Who plays each seat.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Lineup<S, A> {
    /** The name under which a person plays. */
    public static final String HUMAN = "human";

    /** What stands in a seat's place for someone who only watches. */
    public static final String SPECTATOR = "spectator";

    /** The bot that plays where none is named. */
    public static final String USUAL_BOT = "heuristic";

    private final Vector<String> names;
    private final Vector<Option<Bot<S, A>>> bots;

    private Lineup(Vector<String> names, Vector<Option<Bot<S, A>>> bots) {
        this.names = names;
        this.bots = bots;
    }

    /** One name for each seat; a shorter list repeats. An unknown name, or one too many, is a {@link BadInputException}. */
    public static <S, A> Lineup<S, A> of(Seq<String> seats, Seq<String> given, Guests guests) {
        requireSeats(seats, given);
        Vector<String> names = Vector.tabulate(seats.size(), seat -> given.get(seat % given.size()));
        return new Lineup<>(
                names,
                names.map(name -> Option.when(!Names.same(name, HUMAN), () -> Lineup.<S, A>named(name, guests))));
    }

    /** Whether a person is among these players. */
    public static boolean hasPerson(Seq<String> players) {
        return players.exists(name -> Names.same(name, HUMAN));
    }

    /** Refuses more players than there are seats. */
    public static void requireSeats(Seq<String> seats, Seq<String> players) {
        if (players.size() > seats.size()) {
            throw new BadInputException(players.size() + " bots are named, but there are only " + seats.size()
                    + " seats: " + seats.mkString(", "));
        }
    }

    /** The seat that someone typed, or the spectator, who comes first: a side's name must not give a watcher its secrets. */
    public static int viewerOf(String typed, Seq<String> names) {
        return Names.same(typed, SPECTATOR) ? Match.SPECTATOR : seatOf(typed, names);
    }

    /** The seat that someone typed, by its number or its name. */
    public static int seatOf(String typed, Seq<String> names) {
        Vector<Integer> numbers = Vector.range(0, names.size());
        return numbers.find(number -> number.toString().equals(typed.strip()))
                .orElse(() -> Names.find(typed, numbers, names::get))
                .getOrElseThrow(() -> BadInputException.unknown(
                        "seat", typed, numbers.map(number -> number + " (" + names.get(number) + ")")));
    }

    private static <S, A> Bot<S, A> named(String name, Guests guests) {
        try {
            return guests.one(name);
        } catch (BadInputException e) {
            throw Guests.isOutside(name)
                    ? e
                    : new BadInputException(e.getMessage() + " (or " + HUMAN + ", to play yourself)", e);
        }
    }

    /** The name of each seat's player. */
    public Vector<String> names() {
        return names;
    }

    /** The seats that people play. */
    public Vector<Integer> people() {
        return Vector.range(0, bots.size()).filter(seat -> bots.get(seat).isEmpty());
    }

    Option<Bot<S, A>> bot(int seat) {
        return bots.get(seat);
    }
}
