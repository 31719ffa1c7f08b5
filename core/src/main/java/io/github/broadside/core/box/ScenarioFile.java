package io.github.broadside.core.box;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Setup;
import io.github.broadside.core.json.Identified;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.rules.HouseRules;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * A scenario that someone wrote, in JSON with comments. Every game's has the keys {@code game}, and optionally {@code
 * version}, {@code about} and {@code rules}; the rest is the game's own. Every fault is a {@link BadInputException} with
 * the file and line.
 */
public final class ScenarioFile {
    /** The newest version of the format that this release reads. */
    public static final int VERSION = 1;

    private static final String[] COMMON_KEYS = {"version", "game", "about", "rules"};

    private final Json json;
    private final JsonReader reader;
    private final Option<Path> path;
    private final Consumer<String> notes;

    private ScenarioFile(Json json, JsonReader reader, Option<Path> path, Consumer<String> notes) {
        this.json = json;
        this.reader = reader;
        this.path = path;
        this.notes = notes;
    }

    /** Reads a file. */
    public static ScenarioFile read(Path file) {
        ScenarioFile read = of(Json.read(file));
        return new ScenarioFile(read.json, read.reader, Option.some(file), read.notes);
    }

    /** A scenario that has been read as JSON already. */
    public static ScenarioFile of(Json json) {
        json.find("version").forEach(version -> version.version(VERSION));
        json.find("format").forEach(format -> {
            throw format.error("This is a save, not a scenario: a scenario has no \"format\"");
        });
        // The game never sees these keys, so a repeat in another spelling must be caught here.
        Vector<String> own = json.without(COMMON_KEYS).keys();
        json.without(own.toJavaArray(String[]::new)).allowing(COMMON_KEYS);
        return new ScenarioFile(json, JsonReader.plain(), Option.none(), ScenarioFile::log);
    }

    private static void log(String note) {
        System.getLogger(ScenarioFile.class.getName()).log(System.Logger.Level.WARNING, note);
    }

    /** This file, read with a caller's own cards, skills and the like to hand. */
    public ScenarioFile knowing(Iterable<? extends Identified> components) {
        return new ScenarioFile(json, reader.knowing(components), path, notes);
    }

    /** This file, with its notes given to a listener. Otherwise they go to the {@link System.Logger}, as warnings. */
    public ScenarioFile telling(Consumer<String> listener) {
        return new ScenarioFile(json, reader, path, listener);
    }

    /** The name of the game that it is for. */
    public String game() {
        return json.get("game").text();
    }

    /** Sets the scenario up in its game, and makes sure that the game allows it. Here the file need not name its game. */
    public <S, A> Setup<S, A> setUp(GameBox<S, A> box) {
        String expected = box.game().name();
        if (json.find("game").isDefined() && !Names.same(game(), expected)) {
            throw json.get("game").error("This scenario is for " + Names.show(game()) + ", not " + expected);
        }
        var withComponents =
                new ScenarioFile(json, reader.alsoKnowing(box.game().components()), path, notes);
        return json.reading(() -> {
            Setup<S, A> setup = box.read(withComponents);
            setup.layOut().flatMap(UnderHouseRules::checked).swap().forEach(refusal -> {
                throw json.errorNear(refusal.toJson(), refusal.message());
            });
            return setup;
        });
    }

    /** For a game's box: the file's house rules, over the standard ones. */
    public <R extends HouseRules<R>> R rules(R standard) {
        return json.find("rules").map(changes -> standard.with(changes, reader)).getOrElse(standard);
    }

    /** For a game's box: the game's own keys, read as a record. Lengths, places and shapes may be written as people do. */
    public <T> T body(Class<T> layout, Unit bare) {
        Json body = json.without(COMMON_KEYS);
        requireShortLists(body);
        return Measures.reader(reader, bare).read(body, layout);
    }

    /** For a game's box: tells of something that is set up otherwise than as it was written. */
    public void note(String sentence) {
        notes.accept(sentence);
    }

    /** For a game's box: a file that this one names, from its own folder. One that was not read from a disk names none. */
    public Path beside(String name) {
        return path.getOrElseThrow(() ->
                        new BadInputException("This scenario was not read from a disk, so it cannot name the file "
                                + Names.show(name) + "; put what that holds in its place"))
                .resolveSibling(name);
    }

    /** Refuses a list that alone is over the limit on pieces, before time is spent on its items. */
    private static void requireShortLists(Json json) {
        if (json.isArray()) {
            requirePieces(json, json.items().size());
            json.items().forEach(ScenarioFile::requireShortLists);
        } else if (json.isObject()) {
            json.keys().flatMap(json::find).forEach(ScenarioFile::requireShortLists);
        }
    }

    /** For a game's box: refuses a count of pieces that is over the limit, before any is made. */
    public void requirePieces(long pieces) {
        requirePieces(json, pieces);
    }

    private static void requirePieces(Json json, long pieces) {
        for (Refusal tooMany : NameIndex.checkCount(pieces)) {
            throw json.error(tooMany.message());
        }
    }
}
