package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.core.FileKind;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;

/**
 * A crew as people write it, in JSON with comments. Any fault in it is a {@link BadInputException} with the file and
 * line, and an illegal crew is refused with all its faults.
 */
public final class CrewFile {
    /** The newest version of the format that this release reads. */
    public static final int VERSION = 1;

    private static final FileKind FILE = FileKind.ofJson(
            "a crew file",
            keys -> keys.find("team").isDefined() && keys.find("members").isDefined());

    private CrewFile() {}

    /**
     * Reads a file, which may use these skills besides the rulebook's. It may also be another program's: any notes on that
     * go to the {@link System.Logger} as warnings, and {@link TeamFile} gives them to the caller instead.
     */
    public static Crew read(Path file, Skill... ownSkills) {
        return logged(TeamFile.at(file).read(JsonReader.plain().knowing(Vector.of(ownSkills))));
    }

    /** Reads the text of a file. */
    public static Crew parse(String text, Skill... ownSkills) {
        return logged(TeamFile.of(text).read(JsonReader.plain().knowing(Vector.of(ownSkills))));
    }

    /** Reads a crew that stands inside a larger file. */
    public static Crew read(Json json, JsonReader reader) {
        return logged(TeamFile.of(json).read(reader));
    }

    private static Crew logged(TeamFile.Reading reading) {
        String team = Names.show(reading.crew().name());
        reading.notes()
                .forEach(note -> System.getLogger(CrewFile.class.getName()).log(Level.WARNING, team + ": " + note));
        return reading.crew();
    }

    static Crew own(Json json, JsonReader reader) {
        json.find("version").forEach(version -> version.version(VERSION));
        Json body = json.without("version", "about");
        json.without(body.keys().toJavaArray(String[]::new)).allowing("version", "about");
        Crew crew = reader.read(body, Crew.class);
        Seq<CrewFault> faults = crew.faults();
        if (faults.nonEmpty()) {
            throw new BadInputException(faults.map(fault -> placed(fault, body)).mkString("; "));
        }
        return crew;
    }

    private static String placed(CrewFault fault, Json crew) {
        BadInputException error = crew.errorNear(fault.toJson(), fault.message());
        if (fault instanceof CrewFault.TooManyReRolls) {
            error = crew.get("reRolls").error(fault.message());
        } else if (fault instanceof CrewFault.NoSurgeon) {
            error = crew.get("surgeon").error(fault.message());
        }
        return String.valueOf(error.getMessage());
    }

    /** The text of a crew's file, with a line for each player. */
    public static String text(Crew crew) {
        Json body = crew.toJson();
        Json versioned = Json.object().with("version", VERSION);
        return body.keys()
                        .foldLeft(versioned, (json, key) -> json.with(key, body.get(key)))
                        .outline()
                + "\n";
    }

    /** Writes the file in one step: if that fails, a file that was there is left whole. It replaces only a crew file. */
    public static void write(Crew crew, Path file) throws IOException {
        FILE.write(file, text(crew));
    }
}
