package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.dice.RealDice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.HexFormat;

/** The keys of a save, and how a match fills them. */
final class SaveFormat {
    static final String NAME = "broadside-save";

    static final String ENTRY_START = "{\"decision\":";

    /** What is waiting for real dice, with what has been given so far. */
    record Waiting(Option<Integer> seat, Option<String> action, Vector<Integer> faces, Vector<String> cards) {}

    private SaveFormat() {}

    static <S, A> Json whole(Match<S, A> match) {
        Game<S, A> game = match.game();
        Json json = Json.object()
                .with("format", NAME)
                .with("version", Save.VERSION)
                .with("game", game.name())
                .with("revision", game.revision());
        json = match.past.revision() == game.revision() ? json : json.with("begunUnder", match.past.revision());
        json = withOpening(luck(json, match).with("setUp", match.past.setUp()), match);
        return json.with("log", log(match, 0)).with("state", match.state());
    }

    /** An entry at decision 0 has the opening and a whole state, as the save may have been waiting for those dice. */
    static <S, A> Json entry(Match<S, A> earlier, Match<S, A> match) {
        int since = earlier.decisions();
        Json json = Json.object().with("decision", since);
        json = luck((since == 0 ? withOpening(json, match) : json).with("log", log(match, since)), match);
        if (since == 0) {
            return json.with("state", match.state());
        }
        return json.with("changes", Json.of(match.state()).changesSince(Json.of(earlier.state())));
    }

    private static Json withOpening(Json json, Match<?, ?> match) {
        return match.past.midGame()
                ? json
                : json.with(
                        "opening",
                        told(
                                match,
                                Logged.of(Option.none(), Option.none(), match.past.opening()),
                                match.past.opening()));
    }

    private static Vector<Json> log(Match<?, ?> match, int since) {
        return match.past.entriesSince(since).map(entry -> {
            Move<?> move = entry.move();
            Logged logged = entry.correction()
                    .fold(() -> Logged.of(Option.some(move.seat()), entry.text(), move.events()), Logged::of);
            return told(match, logged, move.events());
        });
    }

    private static Json told(Match<?, ?> match, Logged logged, Seq<Event> events) {
        return logged.telling(events, match.seats().size()).json();
    }

    /** Adds the dice, and what is waiting for them. */
    static <S, A> Json luck(Json json, Match<S, A> match) {
        Json withDice = json.with("dice", dice(match.luck));
        for (Task<A> task : match.waiting) {
            Option<Integer> seat = Option.when(!task.isOpening(), task.seat());
            return withDice.with(
                    "waiting", new Waiting(seat, task.action().map(match.game()::text), task.faces(), task.cards()));
        }
        return withDice;
    }

    private static Json dice(Luck luck) {
        if (luck instanceof Luck.Streamed streamed) {
            return stream(streamed.stream());
        }
        if (luck instanceof Luck.Real real) {
            Json json = Json.object().with("kind", "real");
            return real.dice()
                    .draws()
                    .map(draws -> json.with("draws", stream(draws)))
                    .getOrElse(json);
        }
        return Json.object().with("kind", "borrowed");
    }

    /** The seed is text, because JavaScript would round a 64-bit number. */
    private static Json stream(DiceStream stream) {
        Json json = stream.key().isDefined()
                ? Json.object()
                        .with("kind", "keyed")
                        .with("key", HexFormat.of().formatHex(stream.key().get()))
                : Json.object()
                        .with("kind", "seeded")
                        .with("seed", stream.seed().get().toString());
        return json.with("position", stream.position());
    }

    private enum DiceKind {
        SEEDED,
        KEYED,
        REAL,
        BORROWED
    }

    static boolean isBorrowed(Json dice) {
        return dice.get("kind").as(DiceKind.class) == DiceKind.BORROWED;
    }

    /** A caller's own generator cannot be written down, so such a match goes on with fresh keyed dice. */
    static Dice readDice(Json json) {
        return switch (json.get("kind").as(DiceKind.class)) {
            case SEEDED, KEYED -> readStream(json).dice();
            case REAL ->
                json.allowing("kind", "draws")
                        .find("draws")
                        .map(draws -> RealDice.drawingFrom(readStream(draws)))
                        .getOrElse(RealDice.withRealCards());
            case BORROWED -> {
                json.allowing("kind");
                yield Dice.keyed();
            }
        };
    }

    private static DiceStream readStream(Json json) {
        boolean keyed = json.get("kind").as(DiceKind.class) == DiceKind.KEYED;
        Json source = json.allowing("kind", keyed ? "key" : "seed", "position").get(keyed ? "key" : "seed");
        return source.reading(() -> {
            DiceStream start = keyed
                    ? DiceStream.keyed(HexFormat.of().parseHex(source.text().strip()))
                    : DiceStream.seeded(source.longInteger());
            return start.at(json.get("position").longInteger());
        });
    }
}
