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

    /** A roll in the log. */
    record LoggedRoll(String purpose, int sides, Vector<Integer> faces) {}

    /** A draw in the log. */
    record LoggedDraw(String pile, String card) {}

    /** A decision in the log, or with no seat the opening. With a seat and no action it is a concession. */
    record Logged(Option<Integer> seat, Option<String> action, Vector<LoggedRoll> rolls, Vector<LoggedDraw> draws) {
        static Logged of(Option<Integer> seat, Option<String> action, Seq<Event> events) {
            Vector<LoggedRoll> rolls = Vector.empty();
            Vector<LoggedDraw> draws = Vector.empty();
            for (Event event : events) {
                if (event instanceof Rolled roll) {
                    rolls = rolls.append(new LoggedRoll(
                            roll.purpose(), roll.sides(), roll.faces().toVector()));
                } else if (event instanceof Drawn draw) {
                    draws = draws.append(new LoggedDraw(draw.pile(), draw.card().getOrElse("")));
                }
            }
            return new Logged(seat, action, rolls, draws);
        }

        Json json() {
            Json json = Json.of(this);
            json = rolls.isEmpty() ? json.without("rolls") : json;
            return draws.isEmpty() ? json.without("draws") : json;
        }
    }

    /** What is waiting for real dice, with what has been given so far. */
    record Waiting(Option<Integer> seat, Option<String> action, Vector<Integer> faces, Vector<String> cards) {}

    private SaveFormat() {}

    static <S, A> Json whole(Match<S, A> match) {
        Game<S, A> game = match.game();
        Json json = Json.object()
                .with("format", NAME)
                .with("version", Save.VERSION)
                .with("game", game.name())
                .with("revision", game.revision())
                .with("dice", dice(match.luck))
                .with("setUp", match.past.setUp());
        json = withOpening(json, match).with("log", log(match, 0));
        return withWaiting(json, match).with("state", match.state());
    }

    /** An entry at decision 0 has the opening and a whole state, as the save may have been waiting for those dice. */
    static <S, A> Json entry(Match<S, A> earlier, Match<S, A> match) {
        int since = earlier.decisions();
        Json json = Json.object().with("decision", since);
        json = (since == 0 ? withOpening(json, match) : json).with("log", log(match, since));
        json = withWaiting(json.with("dice", dice(match.luck)), match);
        if (since == 0) {
            return json.with("state", match.state());
        }
        return json.with("changes", Json.of(match.state()).changesSince(Json.of(earlier.state())));
    }

    private static Json withOpening(Json json, Match<?, ?> match) {
        Logged opening = Logged.of(Option.none(), Option.none(), match.past.opening());
        return match.past.midGame() ? json : json.with("opening", opening.json());
    }

    private static <S, A> Json withWaiting(Json json, Match<S, A> match) {
        if (match.waiting.isEmpty()) {
            return json;
        }
        Task<A> task = match.waiting.get();
        Option<Integer> seat = Option.when(!task.isOpening(), task.seat());
        return json.with(
                "waiting", new Waiting(seat, task.action().map(match.game()::text), task.faces(), task.cards()));
    }

    private static <S, A> Vector<Json> log(Match<S, A> match, int since) {
        return match.past.since(since).zipWithIndex((move, place) -> {
            Option<String> text = move.action()
                    .map(match.game()::text)
                    .orElse(() -> match.past.unread().get(since + place));
            return Logged.of(Option.some(move.seat()), text, move.events()).json();
        });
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
