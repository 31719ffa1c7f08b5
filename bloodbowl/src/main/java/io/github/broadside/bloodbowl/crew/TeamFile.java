package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * A team in any format that we know: a {@link CrewFile}, the XML of FFB and FUMBBL, the JSON of FUMBBL's API, or botbowl's.
 * What it holds tells which, never its name. Reading gives a legal crew, or a {@link BadInputException} with the cause.
 */
public final class TeamFile {
    /**
     * What was made of a file.
     *
     * @param crew the crew
     * @param notes a sentence for each way in which the crew is not just as the file has it; show them to the coach
     */
    public record Reading(Crew crew, Seq<String> notes) {}

    private final Either<Xml, Json> content;
    private final Option<Path> path;
    private final Option<Xml> roster;

    private TeamFile(Either<Xml, Json> content, Option<Path> path, Option<Xml> roster) {
        this.content = content;
        this.path = path;
        this.roster = roster;
    }

    /** A file on the disk. If it needs a roster, that is looked for in its folder, {@code rosters} and {@code ../rosters}. */
    public static TeamFile at(Path file) {
        return new TeamFile(of(Json.bytesOf(file), file.toString()).content, Option.some(file), Option.none());
    }

    /** The bytes of a file, as when it was uploaded. Its name is for errors: no file is opened. */
    public static TeamFile of(byte[] bytes, String name) {
        return Xml.begins(bytes) ? of(Either.left(Xml.read(bytes, name))) : of(Json.read(bytes, name));
    }

    /** The text of a file. */
    public static TeamFile of(String text) {
        // The mark overrules whatever encoding the text declares.
        byte[] marked = ("\ufeff" + text.replaceFirst("^\ufeff", "")).getBytes(StandardCharsets.UTF_8);
        return Xml.begins(marked) ? of(marked, "") : of(Json.parse(text));
    }

    /** A team that has been read as JSON already. */
    public static TeamFile of(Json json) {
        return of(Either.right(json));
    }

    private static TeamFile of(Either<Xml, Json> content) {
        return new TeamFile(content, Option.none(), Option.none());
    }

    /** Whether this is no team, but the XML of a roster. */
    public boolean isRoster() {
        return content.fold(xml -> xml.is("roster"), json -> false);
    }

    /** With the XML of the roster that says what an XML team's position ids stand for. */
    public TeamFile withRoster(TeamFile file) {
        for (Json json : Vector.of(content, file.content).flatMap(either -> either)) {
            throw json.error("Only a team in XML takes a roster, and that is XML too");
        }
        return new TeamFile(content, path, Option.some(file.content.getLeft()));
    }

    /** Reads the team. */
    public Reading read() {
        return read(JsonReader.plain());
    }

    /** Reads the team, with a reader that knows any skills of your own that a crew file uses. */
    public Reading read(JsonReader reader) {
        return content.fold(
                xml -> FfbTeam.read(xml, roster, team -> path.flatMap(file -> FfbRoster.near(file, team))),
                json -> read(json, reader));
    }

    private static Reading read(Json json, JsonReader reader) {
        if (json.find("members").isEmpty()) {
            if (FumbblTeam.is(json)) {
                return Conversion.of(FumbblTeam.read(json));
            }
            if (BotbowlTeam.is(json)) {
                return Conversion.of(BotbowlTeam.read(json));
            }
            if (json.find("team").isEmpty()) {
                throw json.error("This is no team: a crew file has \"team\" and \"members\", FUMBBL's has \"roster\""
                        + " and \"players\", and botbowl's has \"race\" and \"players\"");
            }
        }
        return new Reading(CrewFile.own(json, reader), Vector.empty());
    }
}
