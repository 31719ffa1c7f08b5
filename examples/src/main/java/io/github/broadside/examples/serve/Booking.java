package io.github.broadside.examples.serve;

import io.github.broadside.examples.sitting.Lineup;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.time.Instant;

/**
 * All that is kept of a table besides its save, which therefore holds no link.
 *
 * @param opened when, in UTC
 * @param shared the token of the link at which all its people share one screen
 * @param spectator the token of the link for those who watch
 * @param ending who won and why, once that is known
 */
record Booking(
        String game,
        String scenario,
        String opened,
        Vector<Place> places,
        String shared,
        String spectator,
        Option<String> ending) {
    /**
     * A seat.
     *
     * @param player a bot's name, or {@code human}
     * @param token that of a person's link
     * @param wakingFor if the person has a standing pass, what it must not sleep through
     */
    record Place(String name, String player, Option<String> token, Option<Vector<String>> wakingFor) {
        Place {
            token.forEach(Tokens::checked);
        }

        static Place of(String name, String player) {
            return new Place(name, player, Option.when(player.equals(Lineup.HUMAN), Tokens::fresh), Option.none());
        }
    }

    Booking {
        Tokens.checked(shared);
        Tokens.checked(spectator);
    }

    static Booking of(String game, String scenario, Seq<String> seats, Seq<String> players) {
        return new Booking(
                game,
                scenario,
                Instant.now().toString(),
                seats.zipWith(players, Place::of).toVector(),
                Tokens.fresh(),
                Tokens.fresh(),
                Option.none());
    }

    Vector<Integer> people() {
        return Vector.range(0, places.size())
                .filter(seat -> places.get(seat).token.isDefined());
    }

    /** Each token, with the seats that its holder plays. */
    Map<String, Vector<Integer>> seatsByToken() {
        return people().toLinkedMap(seat -> places.get(seat).token.get(), Vector::of)
                .put(shared, people())
                .put(spectator, Vector.empty());
    }

    Booking withStandingPass(int seat, Option<Vector<String>> wakingFor) {
        return new Booking(
                game,
                scenario,
                opened,
                places.update(seat, place -> new Place(place.name, place.player, place.token, wakingFor)),
                shared,
                spectator,
                ending);
    }

    Booking withEnding(Option<String> verdict) {
        return new Booking(game, scenario, opened, places, shared, spectator, verdict);
    }
}
