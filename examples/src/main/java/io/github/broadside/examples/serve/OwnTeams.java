package io.github.broadside.examples.serve;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlSetup;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.TeamFile;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** The Blood Bowl teams that a host uploads in place of a scenario's. */
final class OwnTeams {
    private static final Vector<String> SIDES = Vector.of("home", "away");

    private OwnTeams() {}

    /** The sides for which a game takes a team. */
    static Seq<String> sides(GameBox<?, ?> box) {
        return box.game().name().equals(BloodBowl.GAME.name()) ? SIDES : Vector.empty();
    }

    /** Each side that is given has a list of files: its team's, and perhaps a roster. */
    @SuppressWarnings("unchecked") // It is the same game's set-up as it was.
    static Setup<Object, Object> seated(Setup<?, ?> setup, Json teams, Consumer<String> notes) {
        if (!(setup instanceof BloodBowlSetup match)) {
            throw teams.error("Only bloodbowl takes \"teams\"");
        }
        teams.allowing(SIDES.toJavaArray(String[]::new));
        Option<Crew> home = teams.find("home").map(files -> crew(files, notes));
        Option<Crew> away = teams.find("away")
                .map(files -> crew(files, notes))
                .map(crew -> home.contains(crew) ? crew.withName(crew.name() + " II") : crew);
        Setup<?, ?> seated = match.home(home::getOrElse).away(away::getOrElse);
        return (Setup<Object, Object>) seated;
    }

    private static Crew crew(Json uploads, Consumer<String> notes) {
        Vector<Json> items = uploads.items();
        Vector<TeamFile> files = items.take(2).map(file -> Upload.read(file, TeamFile::of));
        Vector<TeamFile> teams = files.reject(TeamFile::isRoster);
        if (items.size() > 2 || teams.size() != 1) {
            throw new BadInputException("Choose one team's file for a side, with its roster's if it needs that");
        }
        TeamFile.Reading reading = files.filter(TeamFile::isRoster)
                .foldLeft(teams.head(), TeamFile::withRoster)
                .read();
        reading.notes().forEach(note -> notes.accept(Names.show(reading.crew().name()) + ": " + note));
        return reading.crew();
    }
}
