package io.github.broadside.bloodbowl.league;

import static io.github.broadside.bloodbowl.league.Cup.HUMANS;
import static io.github.broadside.bloodbowl.league.Cup.NEW;
import static io.github.broadside.bloodbowl.league.Cup.scoring;
import static io.github.broadside.bloodbowl.league.Cup.sheet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LeagueFileTest {
    @TempDir
    Path folder = Path.of("");

    @ParameterizedTest
    @ValueSource(strings = {"pirate", "classic"})
    void aRefereedMatchLeavesTheTeamsAsAfterMatchWouldAndItsFileOpens(String edition) {
        Seq<TeamList> lists = TeamLists.all();
        for (int game = 0; game < Integer.getInteger("games", 2); game++) {
            Vector<Crew> crews = Vector.of(lists.get((13 + game) % 24), lists.get((15 + 5 * game) % 24))
                    .zipWithIndex((list, seat) -> Crews.readyMade(list).withName("Team " + seat));
            BloodBowlRules rules =
                    BloodBowlRules.standard().with("edition", edition).withOvertime(game % 2 == 1);
            Season season = Season.start("Cup", crews, rules, 4, Season.Points.USUAL, game);
            for (int match = 1; match <= 2; match++) {
                BloodBowlState end = season.setUp(match)
                        .start(Dice.seeded(game * 2L + match))
                        .playOut(BloodBowl.heuristic())
                        .state();
                season = season.entering(MatchSheet.of(match, end));
                MatchReport direct = AfterMatch.of(end).roll(Dice.seeded(1));
                assertThat(season.result(match).map(side -> certainties(side.report())))
                        .containsExactly(certainties(direct.home()), certainties(direct.away()));
                season = season.coaching(0)
                        .bySensibleChoices()
                        .season()
                        .coaching(1)
                        .bySensibleChoices()
                        .season();
                assertThat(season.teams().flatMap(Crew::faults)).isEmpty();
            }
            assertThat(reopened(season).teams()).isEqualTo(season.teams());
        }
    }

    /** What no dice and no choice changes. */
    private static Seq<Object> certainties(CrewReport report) {
        return Vector.<Object>of(
                        report.verdict(),
                        report.sheet().score(),
                        report.sheet().fame(),
                        report.sheet().booty())
                .appendAll(report.events(LeagueEvent.Injured.class))
                .appendAll(report.events(LeagueEvent.Left.class)
                        .filter(left -> left.why() == LeagueEvent.Farewell.DIED)
                        .map(LeagueEvent.Left::number)
                        .sorted())
                .appendAll(report.events(LeagueEvent.Joined.class)
                        .filter(joined -> joined.hire() == Hire.RAISED)
                        .map(LeagueEvent.Joined::player)
                        .sorted());
    }

    private Season reopened(Season season) {
        try {
            return LeagueFile.read(Files.writeString(folder.resolve("league.json"), LeagueFile.text(season)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void ofTwoWritersWhoReadTheSameFileTheSecondWritesNothing() throws IOException {
        Path file = folder.resolve("league.json");
        LeagueFile.create(NEW, file);
        Season other = NEW.entering(sheet(2, "", ""));

        assertThatThrownBy(() -> LeagueFile.update(file, read -> {
                    reopened(other);
                    return read.entering(sheet(1, "", ""));
                }))
                .hasMessageContaining("changed since it was read");
        assertThatThrownBy(() -> LeagueFile.create(NEW, file)).hasMessageContaining("there already");
        assertThat(LeagueFile.read(file)).isEqualTo(other);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("league.json", ".league.json.lock");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1|"version": 2|use a newer Broadside
            broadside-league|broadside-save|not a league file
            "away":1}|"away":5}|between two of the teams
            "match":1|"match":9|numbered from 1 to 4
            "gain":"Guard"|"gain":"Claw"|cannot take it
            "seed"|"sed"|Unknown key "sed"
            """)
    void aDamagedFileIsRefused(String from, String to, String cause) throws IOException {
        Season season = NEW.entering(sheet(1, scoring(2, 2), ""))
                .coaching(HUMANS)
                .improving(2, "Guard")
                .season();
        Path file = Files.writeString(
                folder.resolve("league.json"), LeagueFile.text(season).replace(from, to));

        assertThatThrownBy(() -> LeagueFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("league.json, line", cause);
    }
}
