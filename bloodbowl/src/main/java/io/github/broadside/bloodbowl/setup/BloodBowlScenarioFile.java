package io.github.broadside.bloodbowl.setup;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlRefusal.PositionAndCrews;
import io.github.broadside.bloodbowl.BloodBowlSetup;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.crew.TeamFile;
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

        Crew crew(ScenarioFile scenario) {
            if (!json.isObject() && !json.text().contains("<") && !json.text().matches("(?s).*[./].*")) {
                return json.reading(() -> Crews.readyMade(json.text()));
            }
            TeamFile.Reading reading = json.reading(() -> team(scenario).read(reader));
            reading.notes()
                    .forEach(note -> scenario.note(Names.show(reading.crew().name()) + ": " + note));
            return reading.crew();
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
        Crew home = body.home.map(side -> side.crew(file)).getOrElse(() -> Crews.readyMade(TeamLists.HUMAN));
        Crew away = body.away.map(side -> side.crew(file)).getOrElse(() -> Crews.readyMade(TeamLists.ORC));
        return setup.crews(home, Scenarios.toldApart(away, home));
    }
}
