package io.github.broadside.core;

import io.github.broadside.core.SaveFormat.Logged;
import io.github.broadside.core.SaveFormat.LoggedDraw;
import io.github.broadside.core.SaveFormat.LoggedRoll;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.BadInputException;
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
    private static final String[] ENTRY_KEYS = {"decision", "opening", "log", "dice", "waiting", "state", "changes"};

    private final Game<S, A> game;
    private final SaveAudit<S, A> audit;
    private final JsonReader reader;

    SaveLoader(Game<S, A> game, JsonReader reader) {
        this.game = game;
        this.audit = new SaveAudit<>(game);
        this.reader = reader;
    }

    Save.Loaded<S, A> load(Json save, Vector<Json> entries) {
        Vector<Json> log = log(save.allowing(KEYS), entries);
        Json latest = entries.lastOption().getOrElse(save);
        Json written = entries.foldLeft(save.get("state"), SaveLoader::stateAfter);
        S state = read(written);
        Luck luck = Luck.of(SaveFormat.readDice(latest.get("dice")));
        Option<SaveFormat.Waiting> pending = latest.find("waiting").map(json -> pending(json, luck));
        Option<String> unread = pending.flatMap(SaveFormat.Waiting::action)
                .filter(text -> parse(text).isEmpty());
        Option<Task<A>> waiting = pending.filter(any -> unread.isEmpty()).map(this::task);
        Option<Json> opening =
                entries.prepend(save).flatMap(json -> json.find("opening")).lastOption();
        History<S, A> asLogged = asLogged(read(save.get("setUp")), opening, log);

        var stages = new ArrayList<Match<S, A>>();
        Option<String> logFault = audit.replay(asLogged, waiting.exists(Task::isOpening), stages)
                .orElse(() -> Option.when(
                        !stages.get(stages.size() - 1).state().equals(state), "it does not lead to the saved state"));
        Option<Match<S, A>> replayed = Option.when(logFault.isEmpty(), () -> stages.get(stages.size() - 1));
        Match<S, A> saved = replayed.fold(
                () -> new Match<>(game, state, asLogged, luck, waiting),
                last -> new Match<>(game, last.state(), last.past, luck, waiting));
        Option<String> waitingFault = unread.map(SaveAudit::noAction)
                .orElse(() -> waiting.flatMap(task -> audit.whyNotWanted(saved, task)))
                .map(why -> "the step that was waiting for dice is taken back (" + why + ")");
        Option<String> fault =
                Vector.ofAll(logFault).appendAll(waitingFault).reduceOption((one, other) -> one + ", and " + other);

        Match<S, A> match = written.reading(() -> audit.playable(saved, waitingFault.isDefined(), fault.isDefined()));
        int revision = save.get("revision").integer();
        return new Save.Loaded<>(match, Vector.ofAll(stages), fault.map(cause -> warning(cause, revision)));
    }

    private static Json stateAfter(Json state, Json entry) {
        Json before = entry.find("state").getOrElse(state);
        return entry.find("state").isDefined() && entry.find("changes").isEmpty()
                ? before
                : before.changedBy(entry.get("changes"));
    }

    /** The save's own log, and then that of each entry. */
    private static Vector<Json> log(Json save, Vector<Json> entries) {
        Vector<Json> log = save.get("log").items();
        for (Json entry : entries) {
            Json number = entry.allowing(ENTRY_KEYS).get("decision");
            Vector<Json> moves = entry.get("log").items();
            // A server that is not sure whether an entry was stored will store it again.
            if (number.integer() == log.size() - moves.size()
                    && log.takeRight(moves.size()).equals(moves)) {
                continue;
            }
            if (number.integer() != log.size()) {
                throw number.error(
                        "This entry is for decision " + number.integer() + ", but " + log.size() + " is next");
            }
            log = log.appendAll(moves);
        }
        return log;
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
            throw state.error(SaveAudit.damaged(e));
        }
    }

    private static SaveFormat.Waiting pending(Json json, Luck luck) {
        if (!(luck instanceof Luck.Real)) {
            throw json.error("Only a match on real dice can be waiting for a roll");
        }
        return json.as(SaveFormat.Waiting.class);
    }

    private Task<A> task(SaveFormat.Waiting waiting) {
        Option<A> action = waiting.action().flatMap(this::parse);
        return new Task<>(waiting.seat().getOrElse(Game.NOBODY), action, waiting.faces(), waiting.cards());
    }

    /** A correction may have done away with an action, and the save must open all the same. */
    private Option<A> parse(String text) {
        try {
            return Option.some(game.parse(text));
        } catch (IllegalArgumentException e) {
            return Option.none();
        }
    }

    /** The history with only the rolls and draws for events, which is all that is left if it no longer replays. */
    private History<S, A> asLogged(S setUp, Option<Json> opening, Vector<Json> log) {
        History<S, A> past = opening.map(json -> History.<S, A>from(setUp).opened(events(json.as(Logged.class))))
                .getOrElse(() -> History.taken(setUp));
        for (Json json : log) {
            Logged logged = json.as(Logged.class);
            var move = new Move<>(json.get("seat").integer(), logged.action().flatMap(this::parse), events(logged));
            boolean unread = logged.action().isDefined() && move.action().isEmpty();
            past = unread ? past.andUnread(move, logged.action().get()) : past.and(move);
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
}
