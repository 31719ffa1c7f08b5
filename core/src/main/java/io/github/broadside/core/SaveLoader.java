package io.github.broadside.core;

import io.github.broadside.core.SaveFormat.Logged;
import io.github.broadside.core.SaveFormat.LoggedDraw;
import io.github.broadside.core.SaveFormat.LoggedRoll;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.GivenDice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Makes a match from a save: by replaying its log if that still works, and otherwise from its state. */
final class SaveLoader<S, A> {
    private static final String[] KEYS = {
        "format", "version", "game", "revision", "dice", "setUp", "opening", "log", "waiting", "state", "notes"
    };

    private final Game<S, A> game;
    private final JsonReader reader;

    SaveLoader(Game<S, A> game, JsonReader reader) {
        this.game = game;
        this.reader = reader;
    }

    Save.Loaded<S, A> load(Json save, Vector<Json> entries) {
        Vector<Json> log = save.allowing(KEYS).get("log").items();
        for (Json entry : entries) {
            Json number = entry.allowing("decision", "move", "dice", "state").get("decision");
            // A server that is not sure whether an entry was stored will store it again.
            if (number.integer() == log.size() - 1 && log.lastOption().contains(entry.get("move"))) {
                continue;
            }
            if (number.integer() != log.size()) {
                throw number.error(
                        "This entry is for decision " + number.integer() + ", but " + log.size() + " is next");
            }
            log = log.append(entry.get("move"));
        }
        Json latest = entries.lastOption().getOrElse(save);
        S state = read(latest.get("state"));
        Dice dice = SaveFormat.readDice(latest.get("dice"));
        Option<Task<A>> waiting = latest.find("waiting").map(this::task);
        History<S, A> asLogged = asLogged(save, log);

        var stages = new ArrayList<Match<S, A>>();
        Option<String> fault = replay(asLogged, waiting.exists(Task::isOpening), stages)
                .orElse(() -> Option.when(
                        !stages.get(stages.size() - 1).state().equals(state), "it does not lead to the saved state"));
        History<S, A> past = fault.isEmpty() ? stages.get(stages.size() - 1).past : asLogged;
        var match = new Match<>(game, state, past, Luck.of(dice), waiting);
        requirePlayable(match, latest, fault.isDefined());

        int revision = save.get("revision").integer();
        return new Save.Loaded<>(match, Vector.ofAll(stages), fault.map(cause -> warning(cause, revision)));
    }

    private String warning(String cause, int revision) {
        String revised = revision == game.revision()
                ? ""
                : " It was saved under revision " + revision + " of the rules, and this is " + game.revision() + ".";
        return "The log no longer replays: " + cause + "." + revised + " The match goes on from the saved state.";
    }

    private S read(Json state) {
        try {
            return reader.read(state, game.stateType());
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw damaged(state, e);
        }
    }

    private Task<A> task(Json json) {
        SaveFormat.Waiting waiting = json.as(SaveFormat.Waiting.class);
        Option<A> action = json.reading(() -> waiting.action().map(game::parse));
        return new Task<>(waiting.seat().getOrElse(Game.NOBODY), action, waiting.faces(), waiting.cards());
    }

    /** The history with only the rolls and draws for events, which is all that is left if it no longer replays. */
    private History<S, A> asLogged(Json save, Vector<Json> log) {
        S setUp = read(save.get("setUp"));
        History<S, A> past = save.find("opening")
                .map(opening -> History.<S, A>from(setUp).opened(events(opening.as(Logged.class))))
                .getOrElse(() -> History.taken(setUp));
        for (Json json : log) {
            Logged logged = json.as(Logged.class);
            Option<A> action = json.reading(() -> logged.action().map(game::parse));
            past = past.and(new Move<>(json.get("seat").integer(), action, events(logged)));
        }
        return past;
    }

    private static Seq<Event> events(Logged logged) {
        Vector<Event> rolls = logged.rolls().map(SaveLoader::event);
        return rolls.appendAll(logged.draws().map(SaveLoader::event));
    }

    private static Event event(LoggedRoll roll) {
        int total = roll.faces().sum().intValue();
        return new Rolled(
                roll.purpose(),
                Game.NOBODY,
                "",
                roll.sides(),
                roll.faces(),
                List.empty(),
                total,
                Option.none(),
                Option.none());
    }

    private static Event event(LoggedDraw draw) {
        return new Drawn(draw.pile(), Game.NOBODY, false, Option.some(draw.card()));
    }

    /** Adds each stage that replays, and says where and why the rest does not. */
    private Option<String> replay(History<S, A> log, boolean stillOpening, java.util.List<Match<S, A>> stages) {
        History<S, A> none = log.midGame() ? History.taken(log.setUp()) : History.from(log.setUp());
        var match = new Match<>(game, log.setUp(), none, Luck.of(Dice.given()), Option.<Task<A>>none());
        String place = "in the opening";
        try {
            if (!log.midGame() && !stillOpening) {
                match = again(match, Task.opening(), log.opening());
            }
            stages.add(match);
            for (Move<A> move : log.since(0)) {
                place = "at decision " + match.decisions();
                Option<Refusal> refusal = refusal(match, move);
                if (refusal.isDefined()) {
                    return Option.some(place + ", " + refusal.get().message());
                }
                match = again(match, Task.of(move.seat(), move.action()), move.events());
                stages.add(match);
            }
            return Option.none();
        } catch (RuntimeException e) {
            // Wrong dice end here, and so does anything that an edited set-up makes a game throw.
            return Option.some(place + ", " + e.getMessage());
        }
    }

    private Option<Refusal> refusal(Match<S, A> match, Move<A> move) {
        if (move.action().isEmpty()) {
            return match.isOver() ? Option.some(new Refusals.GameOver()) : Option.none();
        }
        return match.toAct()
                .filter(seat -> seat != move.seat())
                .<Refusal>map(seat -> new Refusals.OutOfTurn(move.seat(), seat))
                .orElse(() -> match.check(move.action().get()));
    }

    private Match<S, A> again(Match<S, A> match, Task<A> task, Seq<Event> events) {
        Logged logged = Logged.of(Option.none(), Option.none(), events);
        GivenDice dice = GivenDice.of(
                logged.rolls().flatMap(LoggedRoll::faces), logged.draws().map(LoggedDraw::card));
        Match<S, A> next = match.withDice(dice).perform(task);
        dice.requireSpent();
        return next;
    }

    /** A state that the log does not vouch for may have been edited, so it is tried before it is handed over. */
    private void requirePlayable(Match<S, A> match, Json json, boolean unproven) {
        if (match.waiting.isDefined() && !(match.luck instanceof Luck.Real)) {
            throw json.get("waiting").error("Only a match on real dice can be waiting for a roll");
        }
        try {
            if (match.waiting.isDefined() && match.wanted().isEmpty()) {
                throw new IllegalStateException("no roll is wanted");
            }
            if (unproven || match.decisions() == 0) {
                tryOut(match);
            }
        } catch (RuntimeException e) {
            throw damaged(json.get("state"), e);
        }
    }

    private void tryOut(Match<S, A> match) {
        if (match.waiting.exists(Task::isOpening)) {
            return;
        }
        Vector.range(0, match.seats().size()).forEach(seat -> game.picture(match.view(seat)));
        if (match.toAct().isDefined()) {
            game.apply(match.state(), match.menu().toVector().head(), Umpire.silent(Dice.seeded(0)));
        }
    }

    private static BadInputException damaged(Json state, RuntimeException cause) {
        return state.error("This is not a position that the game can be in (" + cause.getMessage() + ")");
    }
}
