package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.core.FileKind;
import io.github.broadside.core.json.Identified;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** A {@link Season} on the disk, in JSON. Any fault in it is a {@link BadInputException} with the file. */
public final class LeagueFile {
    /** The newest version of the format that this release reads. */
    public static final int VERSION = 1;

    private static final String FORMAT = "broadside-league";
    /** A league, which is never written over a file of another kind. */
    public static final FileKind FILE = FileKind.ofJson("a league", LeagueFile::isOne);

    private LeagueFile() {}

    private static boolean isOne(Json json) {
        return json.isObject() && json.find("format").exists(format -> Names.same(format.text(), FORMAT));
    }

    /** Reads a file, which may use these skills and house rules of one's own. */
    public static Season read(Path file, Identified... own) {
        return read(Json.read(file), own);
    }

    private static Season read(Json json, Identified... own) {
        if (!isOne(json)) {
            throw json.error("This is not a league file");
        }
        json.get("version").version(VERSION);
        Json body = json.without("format", "version");
        json.without(body.keys().toJavaArray(String[]::new)).allowing("format", "version");
        JsonReader reader = JsonReader.plain().knowing(Vector.of(own)).alsoKnowing(BloodBowl.GAME.components());
        Minutes minutes = reader.read(body, Minutes.class);
        requireSoundFixtures(minutes, body);
        Season season = json.reading(() -> Season.of(minutes));
        if (season.reckoning.minutes().improvements().size()
                < minutes.improvements().size()) {
            throw json.get("improvements")
                    .error("One of these is for a player who has not earned it, or cannot take it");
        }
        return season;
    }

    private static void requireSoundFixtures(Minutes minutes, Json json) {
        Vector<Integer> teams = Vector.range(0, minutes.teams().size());
        minutes.fixtures().forEachWithIndex((fixture, place) -> {
            if (fixture.number() != place + 1 || teams.count(fixture::has) != 2) {
                throw json.get("fixtures")
                        .items()
                        .get(place)
                        .error("Expected match " + (place + 1) + ", between two of the teams");
            }
        });
        Vector<Integer> played = minutes.results().map(entry -> entry.sheet().match());
        if (played.distinct().size() < played.size()) {
            throw json.get("results").error("A match has two results");
        }
    }

    /** The text of a season's file, with a line for each team, fixture, result and improvement. */
    public static String text(Season season) {
        Json body = Json.of(season.reckoning.minutes());
        Json heading = Json.object().with("format", FORMAT).with("version", VERSION);
        return body.keys()
                        .foldLeft(heading, (json, key) -> json.with(key, body.get(key)))
                        .outline() + "\n";
    }

    /** Writes a new file in one step. It replaces nothing, not even another league. */
    public static void create(Season season, Path file) throws IOException {
        FILE.replace(file, new byte[0], text(season));
    }

    /**
     * Reads a file, changes its season and writes it again in one step, so that a failure leaves the old one whole. If
     * another thread or process has changed the file meanwhile, this throws and writes nothing.
     */
    public static Season update(Path file, UnaryOperator<Season> change, Identified... own) throws IOException {
        byte[] bytes = Json.bytesOf(file);
        Season before = read(Json.read(bytes, file.toString()), own);
        Season after = change.apply(before);
        if (!after.equals(before)) {
            FILE.replace(file, bytes, text(after));
        }
        return after;
    }
}
