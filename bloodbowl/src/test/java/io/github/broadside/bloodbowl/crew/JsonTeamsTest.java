package io.github.broadside.bloodbowl.crew;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JSON of botbowl, and of FUMBBL's API. */
class JsonTeamsTest {
    private static final Path BOTBOWL = Path.of("../examples/league/gnashers.json");
    private static final String FUMBBL = """
            {"id": 1, "name": "Dust Devils", "roster": {"id": 7, "name": "Tomb Kings"}, "ruleset": 77, "rerolls": 4,
             "treasury": 30000, "fanFactor": 6, "assistantCoaches": 2, "cheerleaders": 0, "apothecary": "No",
             "specialRules": [], "coach": {"name": "someone"}, "players": [
              {"number": 1, "status": 0, "name": "Ankh", "position": "Anointed Blitzer", "record": {"spp": 33},
               "skills": ["Tackle", "+MA", "Mighty Blow"], "injuries": "n,-av,n"},
              {"number": 2, "status": 0, "name": "Sore", "position": "Tomb Guardian", "skills": [], "injuries": "-st,m"},
              {"number": 17, "status": 0, "name": "Spare", "position": "Skeleton Lineman", "skills": [], "injuries": ""}%s]}
            """.formatted(Vector.rangeClosed(3, 11)
            .map(number -> ", {\"number\": " + number + ", \"position\": \"Skeleton\"}")
            .mkString());

    private static TeamFile.Reading fumbbl(String from, String to) {
        assertThat(FUMBBL).contains(from);
        return TeamFile.of(FUMBBL.replace(from, to)).read();
    }

    /** With a change to its first player. */
    private static TeamFile.Reading botbowl(String key, String value) {
        Json team = Json.read(BOTBOWL);
        Vector<Json> players = team.get("players").items().update(0, first -> first.with(key, Json.parse(value)));
        return TeamFile.of(team.with("players", players)).read();
    }

    @Test
    void aTeamOfTheApiIsKeptWhole() {
        TeamFile.Reading reading = TeamFile.of(FUMBBL).read();
        Crew crew = reading.crew();

        assertThat(crew.list().id()).isEqualTo("khemri");
        assertThat(Vector.of(crew.reRolls(), crew.fanFactor(), crew.coaches(), crew.treasury()))
                .containsExactly(4, 6, 2, 30_000);
        assertThat(crew.members().take(3).map(CrewMember::toString))
                .containsExactly(
                        "#1 Ankh, Blitz-Ra 7/3/2/7 Block, Regeneration, Tackle, Mighty Blow; 33 SPP",
                        "#2 Sore, Tomb Guardian 4/4/1/9 Decay, Regeneration; misses the next match",
                        "#17 Spare, Skeleton 5/3/2/7 Regeneration, Thick Skull, Loner");
        assertThat(crew.member(1).get().niggles()).isEqualTo(2);
        assertThat(reading.notes().mkString()).contains("journeymen", "#17", "damaged back");
    }

    @Test
    void aHighNumberInAFullTeamIsARegulars() {
        assertThat(fumbbl("-st,m", "-st").crew().member(17).get().hire()).isEqualTo(Hire.REGULAR);
        assertThat(botbowl("nr", "77").crew().member(77).get().hire()).isEqualTo(Hire.REGULAR);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "ruleset": 77|"ruleset": 4|2020 edition or later (its ruleset is 4)
            "specialRules": []|"specialRules": {"Masters of Undeath": []}|special rule "Masters of Undeath"
            "spp": 33|"spp": 33, "spent_spp": 6|2020 edition
            n,-av,n|-pa|2020 edition
            n,-av,n|x|the injury "x"
            Tackle|Brawler|the skill "Brawler"
            Tomb Guardian|Bone Giant|the Khemri position "Bone Giant"
            "status": 0|"status": 12|Unknown player status "12"
            30000|-30000|cannot hold -30,000
            """)
    void whatTheApiHasAndWeLackIsRefused(String from, String to, String cause) {
        assertThatThrownBy(() -> fumbbl(from, to))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aTeamOfBotbowlsIsKeptWhole() {
        TeamFile.Reading reading = TeamFile.at(BOTBOWL).read();

        assertThat(reading.notes()).isEmpty();
        assertThat(reading.crew().toString())
                .startsWith("Quarry Gnashers (Orc): value 920,000, treasury 20,000, re-rolls 2, fan factor 1")
                .contains("#1 Gnash, Blitzer 6/3/3/9 Block, Mighty Blow; 8 SPP", "#3 Heave, Thrower 5/3/4/8");
    }

    @Test
    void botbowlsFiguresBecomeInjuries() {
        assertThat(botbowl("niggling", "true").crew().member(1).get().niggles()).isEqualTo(1);
        assertThat(botbowl("niggling", "2").crew().member(1).get().niggles()).isEqualTo(2);
        assertThat(botbowl("extra_av", "-1").crew().member(1).get().av()).isEqualTo(8);
        assertThat(botbowl("extra_av", "-1").crew().available()).hasSize(12);
        assertThat(botbowl("mng", "true").crew().available()).hasSize(11);
        assertThat(botbowl("extra_av", "-3").notes().last()).contains("more than 2 under its start", "Gnash");
        assertThat(botbowl("mood", "1").notes()).containsExactly("Not read: the key \"mood\"");
    }

    @Test
    void whatBotbowlHasAndWeLackIsRefused() {
        assertThatThrownBy(() -> botbowl("extra_skills", "[\"MONSTROUS_MOUTH\"]"))
                .hasMessageContaining("MONSTROUS_MOUTH");
        assertThatThrownBy(() -> botbowl("extra_st", "3")).hasMessageContaining("cannot gain +1 ST");
        assertThatThrownBy(() -> botbowl("niggling", "2000000000")).hasMessageContaining("Expected 0 to 20");
    }
}
