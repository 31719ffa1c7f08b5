package io.github.broadside.bloodbowl.setup;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlRefusal.PositionAndCrews;
import io.github.broadside.bloodbowl.BloodBowlSetup;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.crew.TeamFile;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The keys of a scenario file: two sides, or else a drawn position, given a line at a time. */
record BloodBowlScenarioFile(
        Option<Side> home, Option<Side> away, Option<Seq<Swashbuckler>> swashbucklers, Option<Seq<String>> position) {

    /** A team's name, for its ready-made crew; a team file's name; or all that such a file holds. */
    record Side(Json json, JsonReader reader) implements JsonValue {
        static Side fromJson(Json json, JsonReader reader) {
            return new Side(json, reader);
        }

        Option<TeamList> readyMade() {
            boolean isAName = !json.isObject() && !json.text().matches("(?s).*[<./].*");
            return Option.when(isAName, () -> json.reading(() -> TeamLists.named(json.text())));
        }

        Option<Crew> own(ScenarioFile scenario) {
            if (readyMade().isDefined()) {
                return Option.none();
            }
            TeamFile.Reading reading = json.reading(() -> team(scenario).read(reader));
            reading.notes()
                    .forEach(note -> scenario.note(Names.show(reading.crew().name()) + ": " + note));
            return Option.some(reading.crew());
        }

        private TeamFile team(ScenarioFile scenario) {
            if (!json.isObject() || json.find("file").isEmpty()) {
                return file(json, scenario);
            }
            TeamFile team = file(json.allowing("file", "roster").get("file"), scenario);
            return json.find("roster").fold(() -> team, roster -> team.withRoster(file(roster, scenario)));
        }

        private static TeamFile file(Json json, ScenarioFile scenario) {
            if (json.isObject()) {
                return TeamFile.of(json);
            }
            String text = json.text().strip();
            return text.contains("<") ? TeamFile.of(text) : TeamFile.at(scenario.beside(text));
        }

        @Override
        public Json toJson() {
            return json;
        }
    }

    BloodBowlScenarioFile {
        if (position.isDefined() && (home.isDefined() || away.isDefined())) {
            throw new BadInputException(new PositionAndCrews().message());
        }
    }

    static BloodBowlSetup read(ScenarioFile file) {
        BloodBowlScenarioFile body = file.body(BloodBowlScenarioFile.class, Unit.INCHES);
        BloodBowlSetup setup = BloodBowl.game().rules(file::rules);
        for (Seq<Swashbuckler> forHire : body.swashbucklers) {
            file.requirePieces(forHire.size());
            setup = setup.swashbucklers(forHire);
        }
        if (body.position.isDefined()) {
            return setup.position(body.position.get().mkString("\n"));
        }
        Option<Crew> home = body.home.flatMap(side -> side.own(file));
        Option<Crew> away = body.away.flatMap(side -> side.own(file));
        TeamList awayList = body.away.flatMap(Side::readyMade).getOrElse(TeamLists.ORC);
        // Under a crew of one's own, any list will do that does not make the away crew the second of its name.
        TeamList homeList = home.isDefined()
                ? TeamLists.all().remove(awayList).head()
                : body.home.flatMap(Side::readyMade).getOrElse(TeamLists.HUMAN);
        Crew first = home.getOrElse(() -> Crews.readyMade(homeList));
        // Only a crew that comes by way of a scenario takes the names of the edition, which may yet be changed.
        return setup.scenario(homeList.id() + "-v-" + awayList.id())
                .home(home::getOrElse)
                .away(usual -> Scenarios.toldApart(away.getOrElse(usual), first));
    }
}
