package io.github.broadside.examples.engine;

import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.core.SeatCopy;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Notation;
import io.github.broadside.dice.Resolver;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.sitting.Notes;
import io.github.broadside.examples.sitting.Outputs;
import io.vavr.Lazy;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The operations of the protocol. Each works its whole reply out before it changes any match. */
final class Operations {
    static final int MOST_MATCHES = 10_000;

    private static final Vector<String> REFEREES_ONLY = Vector.of("games", "new", "correct", "save", "load");
    private static final Json OK = Json.object().with("ok", true);

    private record Operation(String name, UnaryOperator<Json> reply, Vector<String> keys) {
        Operation(String name, UnaryOperator<Json> reply, String... keys) {
            this(name, reply, Vector.of(keys).prepend("op"));
        }
    }

    private final Lazy<Vector<GameBox<?, ?>>> boxes = Lazy.of(Games::installed);
    private final Map<Long, OpenMatch<?, ?>> open = new TreeMap<>();
    private long nextId = 1;

    private final Vector<Operation> all = Vector.of(
            new Operation("games", request -> ok(Catalogue.of(boxes.get()))),
            new Operation("new", this::start, "game", "seed", "scenario", "rules", "position"),
            new Operation("actions", request -> OK.with("actions", find(request).actions(request)), "match", "seat"),
            new Operation(
                    "options", request -> ok(find(request).options(request)), "match", "chosen", "action", "seat"),
            new Operation(
                    "observe", request -> ok(find(request).observe(request)), "match", "seat", "answers", "parts"),
            new Operation("check", this::check, "match", "action", "seat"),
            new Operation("play", this::play, "match", "action", "seat", "decision"),
            new Operation("concede", this::concede, "match", "seat"),
            new Operation(
                    "correct",
                    request -> replace(request, find(request).correct(request)),
                    "match",
                    "changes",
                    "why",
                    "decision"),
            new Operation("timeout", request -> replace(request, find(request).timeOut()), "match"),
            new Operation(
                    "bot", request -> OK.with("action", find(request).botsChoice(request)), "match", "bot", "seed"),
            new Operation("view", request -> find(request).view(request.get("seat"), OK), "match", "seat"),
            new Operation("events", this::events, "match", "seat", "since"),
            new Operation(
                    "odds", this::odds, "match", "action", "seat", "resolver", "arguments", "dice", "samples", "seed"),
            new Operation("fork", request -> add(find(request).fork(request)), "match", "seed", "seat"),
            new Operation("save", this::save, "match", "file", "seat"),
            new Operation("load", this::load, "save", "file"),
            new Operation("close", this::close, "match"));

    private final Vector<Operation> allowed;

    Operations() {
        allowed = all;
    }

    /** Only for asking about one match and its forks. */
    Operations(OpenMatch<?, ?> imagined) {
        allowed = all.reject(operation -> REFEREES_ONLY.contains(operation.name()));
        open.put(0L, imagined);
    }

    Json perform(Json request) {
        String name = request.get("op").text();
        Operation operation = Names.find(name, allowed, Operation::name)
                .getOrElseThrow(() -> new EngineException(
                        "unknown-op",
                        "Unknown op " + Names.show(name) + "; choose from "
                                + allowed.map(Operation::name).mkString(", ")));
        // A seat that is null by mistake must not be given what the referee is.
        if (request.keys().exists(key -> Names.same(key, "seat"))
                && request.find("seat").isEmpty()) {
            throw request.error("The seat is null; give a number or \"spectator\", or for the referee leave it out");
        }
        return operation.reply().apply(request.allowing(operation.keys().toJavaArray(String[]::new)));
    }

    private Json start(Json request) {
        GameBox<?, ?> box = box(request.get("game").text());
        boolean positioned = request.keys().exists(key -> Names.same(key, "position"));
        if (positioned
                && (request.find("scenario").isDefined()
                        || request.find("rules").isDefined())) {
            throw request.error(
                    "A \"position\" has its own table and house rules, so give no \"scenario\" or \"rules\" with it");
        }
        Setup<?, ?> setup =
                positioned ? Setup.read(box.game(), request.get("position")) : scenario(box, request.find("scenario"));
        Json rules = request.find("rules").getOrElse(Json.object());
        for (String name : rules.keys()) {
            Json value = rules.get(name);
            setup = setup.rule(name, value.isObject() || value.isArray() ? value.toString() : value.text());
        }
        rules.allowing(box.houseRules()
                .map(HouseRule::name)
                .appendAll(rules.keys())
                .distinctBy(Names::key)
                .toJavaArray(String[]::new));
        Notes notes = Notes.of(request.find("seed").map(Json::longInteger), Vector.of(Lineup.USUAL_BOT));
        Match<?, ?> match = setup.start(notes.freshDice(false));
        return add(new OpenMatch<>(match, notes, 0)).with("seed", notes.seed());
    }

    private GameBox<?, ?> box(String name) {
        return Names.choose("game", name, boxes.get(), box -> box.game().name());
    }

    private static Setup<?, ?> scenario(GameBox<?, ?> box, Option<Json> given) {
        if (given.exists(Json::isObject)) {
            return ScenarioFile.of(given.get()).setUp(box);
        }
        return given.isDefined() ? box.scenario(given.get().text()) : box.standard();
    }

    private Json check(Json request) {
        find(request).legal(request);
        return OK;
    }

    private Json play(Json request) {
        return replace(request, find(request).play(request));
    }

    private Json concede(Json request) {
        return replace(request, find(request).concede(request.get("seat")));
    }

    private Json events(Json request) {
        return OK.with("events", find(request).events(request).map(Event::toJson));
    }

    private Json odds(Json request) {
        if (request.find("resolver").isDefined()) {
            Json arguments = request.allowing("op", "resolver", "arguments", "samples", "seed")
                    .find("arguments")
                    .getOrElse(Json.object());
            Resolver<String> rule = Games.resolver(request.get("resolver").text())
                    .with(arguments.keys().map(key -> key + "=" + typed(arguments.get(key))));
            return ok(Chances.of(rule, request));
        }
        if (request.find("dice").isDefined()) {
            Json dice = request.allowing("op", "dice", "samples", "seed").get("dice");
            return ok(dice.reading(() -> Chances.of(Notation.parse(dice.text()), request)));
        }
        return ok(find(request.allowing("op", "match", "action", "seat", "samples", "seed"))
                .odds(request));
    }

    private static String typed(Json value) {
        return value.isArray() ? value.items().map(Json::text).mkString(",") : value.text();
    }

    private Json save(Json request) {
        OpenMatch<?, ?> held = find(request);
        if (request.find("seat").isDefined()) {
            int seat = held.viewer(request.allowing("op", "match", "seat").get("seat"));
            return OK.with("save", SeatCopy.of(held.match(), seat));
        }
        Save save = held.notes().on(held.match());
        if (request.find("file").isEmpty()) {
            return OK.with("save", Json.parse(save.toString()));
        }
        try {
            save.write(file(request));
            return OK;
        } catch (IOException e) {
            throw Outputs.failed(file(request), e);
        }
    }

    private Json load(Json request) {
        if (request.find("save").isDefined() == request.find("file").isDefined()) {
            throw request.error("Give either \"save\" or \"file\"");
        }
        Save save = request.find("save")
                .map(json -> Save.parse(json.isObject() ? json.toString() : json.text()))
                .getOrElse(() -> Save.read(file(request)));
        Save.Loaded<?, ?> loaded = save.load(box(save.game()).game());
        if (save.hasRealDice()) {
            throw request.error("This match is played with real dice; go on with it at the command line");
        }
        return add(new OpenMatch<>(loaded.match(), Notes.of(save), 0)).with("warning", loaded.warning());
    }

    private static Path file(Json request) {
        Json name = request.get("file");
        return name.reading(() -> Path.of(name.text()));
    }

    private Json close(Json request) {
        open.remove(idIn(request));
        return OK;
    }

    private OpenMatch<?, ?> find(Json request) {
        return Objects.requireNonNull(open.get(idIn(request)));
    }

    private long idIn(Json request) {
        String id = request.get("match").text();
        if (!id.matches("[0-9]{1,18}") || !open.containsKey(Long.parseLong(id))) {
            throw new EngineException("unknown-match", "No open match has the id " + Names.show(id));
        }
        return Long.parseLong(id);
    }

    private Json add(OpenMatch<?, ?> held) {
        if (open.size() >= MOST_MATCHES) {
            throw new EngineException("too-many-matches", MOST_MATCHES + " matches are open; close some first");
        }
        Json reply = status(nextId, held);
        open.put(nextId++, held);
        return reply;
    }

    private Json replace(Json request, OpenMatch<?, ?> next) {
        long id = idIn(request);
        Json reply = status(id, next).with("events", next.match().latestEvents().map(Event::toJson));
        open.put(id, next);
        return reply;
    }

    private static Json status(long id, OpenMatch<?, ?> held) {
        Match<?, ?> match = held.match();
        return OK.with("match", id)
                .with("decision", held.decision())
                .with("toAct", match.toAct())
                .with("result", match.result())
                .with("fingerprint", match.fingerprint())
                .with("seats", match.seats());
    }

    private static Json ok(Json more) {
        return more.keys().foldLeft(OK, (reply, key) -> reply.with(key, more.get(key)));
    }
}
