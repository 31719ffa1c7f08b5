package io.github.broadside.bloodbowl.crew;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The XML of FFB and FUMBBL. */
class FfbTeamTest {
    private static final Path SAMPLE = Path.of("../examples/league/millers.xml");
    private static final String ROSTER = """
            <roster id="900"><name>Humans</name>
              <position id="1"><name>Human Lineman</name></position>
              <position id="2"><name>Blitzer</name></position>
              <position id="3"><name>Thrower</name></position>
              <position id="4"><name>Catcher</name><cost>70000</cost></position>
              <position id="5"><name>Ogre</name></position>
              <position id="6"><name>Sir Splendid</name><type>Star</type></position>
            </roster>""";

    @TempDir
    Path folder = Path.of("");

    private static String sample(String... changes) throws IOException {
        String text = Files.readString(SAMPLE);
        for (int change = 0; change < changes.length; change += 2) {
            assertThat(text).contains(changes[change]);
            text = text.replace(changes[change], changes[change + 1]);
        }
        return text;
    }

    /** As FUMBBL gives it: with no race, and a number for each id. */
    private static String byIds() throws IOException {
        return sample(
                "<race>Human</race>",
                "",
                "human.lrb6",
                "900",
                "human.lineman",
                "1",
                "human.blitzer",
                "2",
                "human.thrower",
                "3",
                "human.catcher",
                "4",
                "human.ogre",
                "5");
    }

    private static Crew millers() {
        return TeamFile.at(SAMPLE).read().crew();
    }

    private static void assertRefused(String text, String... causes) {
        assertThatThrownBy(() -> TeamFile.of(text).read())
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(causes)
                .hasMessageNotContaining("\n");
    }

    @Test
    void theTeamIsKeptWhole() {
        TeamFile.Reading reading = TeamFile.at(SAMPLE).read();
        Crew crew = reading.crew();

        assertThat(reading.notes()).isEmpty();
        assertThat(crew.name()).isEqualTo("M\u00fchlbach Millers");
        assertThat(Vector.of(crew.reRolls(), crew.fanFactor(), crew.coaches(), crew.cheerleaders(), crew.treasury()))
                .containsExactly(3, 4, 1, 2, 60_000);
        assertThat(crew.hasSurgeon()).isTrue();
        assertThat(crew.members().map(CrewMember::toString).take(4))
                .containsExactly(
                        "#1 J\u00fcrgen Quern, Blitzer 7/4/3/8 Block, Guard; 18 SPP",
                        "#2 Hilda Sack, Blitzer 7/3/3/8 Block; 4 SPP",
                        "#3 Otto Sluice, Thrower 5/3/3/8 Pass, Sure Hands, Accurate; 7 SPP",
                        "#4 Lotte Chaff, Catcher 8/2/3/7 Catch, Dodge; misses the next match");
        assertThat(crew.member(1).get().niggles()).isEqualTo(1);
        assertThat(crew.member(17).get().hire()).isEqualTo(Hire.JOURNEYMAN);
        // Players 160 + 90 + 90 + 140 + 7 x 50, re-rolls 150, fans and followers 70, the apothecary 50.
        assertThat(crew.value()).isEqualTo(1_100_000);
        assertThat(CrewFile.parse(CrewFile.text(crew))).isEqualTo(CrewFile.read(SAMPLE));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, UTF-8, true",
        "UTF-16LE, UTF-8, true",
        "UTF-16BE, UTF-16, true",
        "UTF-16LE, UTF-16, false",
        "UTF-8, ISO-8859-1, true",
        "windows-1252, windows-1252, false"
    })
    void aFileAsPeopleSaveItReadsLikeTheCleanOne(String saved, String declared, boolean marked) throws IOException {
        String messy =
                sample("UTF-8", declared, "reRolls", "rerolls", "Hilda Sack", "\n  Hilda\n  Sack ", "\n", "\r\n");
        byte[] bytes = ((marked ? "\ufeff" : "") + messy).getBytes(Charset.forName(saved));

        assertThat(TeamFile.of(bytes, "team.txt").read().crew()).isEqualTo(millers());
    }

    @Test
    void bytesThatAreNotInTheDeclaredEncodingAreNotGuessedAt() throws IOException {
        byte[] bytes = sample().getBytes(StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> TeamFile.of(bytes, "old.xml")).hasMessageContainingAll("old.xml", "again as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <fanFactor>4</fanFactor>|<dedicatedFans>4</dedicatedFans>|2020 edition or later (it has dedicated fans)
            human.lrb6|human.bb2020|2020 edition
            Smashed Hip (-MA)|Smashed Knee (-MA)|2020 edition
            +ST|+PA|2020 edition
            Guard|Weeping Dagger|the skill "Weeping Dagger"
            <skill>Guard|<skill value="2">Mighty Blow|the skill "Mighty Blow (2)"
            Smashed Hip (-MA)|Smashed Hip (-ST)|the injury "Smashed Hip (-ST)"
            Smashed Hip (-MA)|Peg Leg|the injury "Peg Leg"
            human.ogre|human.Griff|the Human position "human.Griff"
            human.thrower|orc.thrower|the Human position "orc.thrower"
            >Human<|>Bretonnian<|Unknown team "Bretonnian"
            <name>Grist</name>|<name>Grist</name><type>Star</type>|#5 "Grist" is of the type "Star"
            Guard|Claws|cannot gain Claw
            nr="5"|nr="6"|wears number 6, which is taken
            nr="5"|nr="100"|from 1 to 99
            nr="5"|nr="5" status="Suspended"|Unknown player status "Suspended"
            <reRolls>3|<reRolls>three|Line 7: Expected a whole number
            <treasury>|<treasury>1</treasury><treasury>|<treasury> is given twice
            <skill>Accurate</skill>|Accurate|holds nothing but <skill>
            </team>|''|not well-formed XML
            """)
    void whatCannotBeKeptIsRefusedByName(String from, String to, String cause) throws IOException {
        assertRefused(sample(from, to), cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <apothecaries>1|<apothecaries>2|the file has 2, but the team may keep 1
            status="journeyman"|''|Taken for journeymen
            nr="5"|nr="5" tired="yes"|Not read: the attribute "tired"
            nr="5"|''|Given a free number: "Grist"
            <name>Grist</name>|<name>Grist</name><horns>2</horns>|Not read: the element "horns"
            <treasury>|<specialRules><rule>Cheap</rule></specialRules><treasury>|only later editions have them: "Cheap"
            </team>|<player nr="1" status="Dead"><name>Gone</name></player></team>|dead or retired: #1 "Gone"
            </team>|<player nr="9" status="Retired Journeyman"><name>Old</name></player></team>|retired: #9 "Old"
            </team>|<player nr="18" status="journeyman"><position>Lineman</position></player></team>|do not need: #18
            """)
    void whatIsLeftOutIsNoted(String from, String to, String note) throws IOException {
        TeamFile.Reading reading = TeamFile.of(sample(from, to)).read();

        assertThat(reading.crew()).isEqualTo(millers());
        assertThat(reading.notes()).singleElement().asString().contains(note);
    }

    @Test
    void aJourneymanStandsInForOneWhoHasJustDied() throws IOException {
        TeamFile.Reading reading =
                TeamFile.of(sample("Smashed Hip (-MA)", "Dead (RIP)")).read();

        assertThat(reading.crew().member(3).get()).hasToString("#3 Journeyman 3, Lineman 6/3/3/8 Loner");
        assertThat(reading.notes()).hasSize(2);
    }

    @Test
    void aThirdIncreaseComesAfterTheInjuryThatMadeRoomForIt() throws IOException {
        String text = sample("<skill>Accurate</skill>", "<skill>+MA</skill>".repeat(3));

        assertThat(CrewFile.parse(text).member(3).get().ma()).isEqualTo(8);
    }

    @Test
    void idsNeedARosterWhichMayBeInsideOrBesideOrGivenOrNearby() throws IOException {
        String team = byIds();
        Path file =
                Files.writeString(Files.createDirectory(folder.resolve("teams")).resolve("t.xml"), team);
        Files.writeString(folder.resolve("teams/broken.xml"), "<roster");
        Files.writeString(Files.createDirectory(folder.resolve("rosters")).resolve("r.xml"), ROSTER);

        assertRefused(team, "#1", "the position id \"2\"", "roster");
        assertThat(Vector.of(
                        TeamFile.of(team.replace("</team>", ROSTER + "</team>")),
                        TeamFile.of(team.replace("<team ", "<export>" + ROSTER + "<team ") + "</export>"),
                        TeamFile.of(team).withRoster(TeamFile.of(ROSTER)),
                        TeamFile.at(file)))
                .allSatisfy(each -> assertThat(each.read().crew()).isEqualTo(millers()));
        assertThatThrownBy(TeamFile.of(team.getBytes(UTF_8), file.toString())::read)
                .as("an upload opens no file, whatever its name")
                .hasMessageContaining("position id");
    }

    @Test
    void aRosterIsHeldAgainstOurOwnList() throws IOException {
        String team = byIds().replace("</team>", ROSTER + "</team>");

        assertThat(TeamFile.of(team.replace("70000", "60000")).read().notes())
                .containsExactly(
                        "The roster's Catcher is 8/2/3/7, Catch, Dodge at 60,000, but plays as 8/2/3/7, Catch, Dodge at 70,000");
        assertRefused(team.replace("<cost>", "<skillList><skill>Swoop</skill></skillList><cost>"), "Catcher", "Swoop");
        assertRefused(team.replace("<positionId>5", "<positionId>6"), "Grist", "Star");
        assertRefused(team.replace("</position>", "<passing>4</passing><armour>10</armour></position>"), "2020");
        assertThatThrownBy(TeamFile.of(byIds()).withRoster(TeamFile.of(ROSTER.replace("900", "901")))::read)
                .hasMessageContaining("This is roster \"901\", but the team's is \"900\"");
    }

    @Test
    void withNoRaceThePositionsMustFitOneListOnly() throws IOException {
        String team = sample("<race>Human</race>", "", "human.lrb6", "900", "positionId", "position", "human.", "");

        assertThat(TeamFile.of(team).read().crew()).isEqualTo(millers());
        assertRefused(team.replace(">ogre<", ">lineman<"), "names no race", "High Elf, Human and Norse");
    }

    @Test
    void noEntityIsExpandedAndNoFileIsFetched() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "Private");
        String doctype = "<!DOCTYPE team [<!ENTITY x SYSTEM \"" + secret.toUri() + "\">]><team ";

        assertRefused(sample("<team ", doctype, "Grist", "&x;"), "DOCTYPE");
    }

    @Test
    void otherXmlIsToldWhatItIs() {
        assertRefused(ROSTER, "This is a roster");
        assertRefused("<html><body/></html>", "Expected a <team>");
        assertRefused("<team><name>Nobody</name><race>Orc</race></team>", "no players");
        assertRefused("<team><name>Nested</name><players><player/></players></team>", "directly in the <team>");
        assertRefused("<a>".repeat(100), "64 levels");
    }

    @ParameterizedTest
    @CsvSource({
        "Elven Union, Elven Union Blitzer, elf, Blitzer",
        "Lizardmen, Skink Runner Lineman, lizardman, Skink",
        "Tomb Kings, Anointed Thrower, khemri, Thro-Ra",
        "Chaos Chosen, Chosen Blocker, chaos, Chaos Warrior",
        "Chaos Renegades, Renegade Human Lineman, chaos-pact, Marauder",
        "Chaos Renegades, Renegade Troll, chaos-pact, Chaos Troll",
        "Shambling Undead, Zombie Lineman, undead, Zombie",
        "Necromantic Horror, Werewolf, necromantic, Necromantic Werewolf",
        "Underworld Denizens, underworld.goblin, underworld, Underworld Goblin",
        "Norse, norse.troll.snow, norse, Yhetee",
        "Nurgle, Rotspawn, nurgle, Beast of Nurgle",
        "Goblins, Goblin Lineman, goblin, Goblin"
    })
    void teamsAndPositionsGoByOtherNames(String team, String position, String id, String ours) {
        TeamList list = TeamLists.named(id);

        assertThat(OtherNames.list(team)).contains(list);
        assertThat(OtherNames.position(position, list)).contains(list.position(ours));
    }

    @Test
    void noOtherNameHidesOneOfOurOwn() {
        for (TeamList list : TeamLists.all()) {
            assertThat(OtherNames.list(list.name())).contains(list);
            assertThat(list.positions().flatMap(position -> OtherNames.position(position.name(), list)))
                    .isEqualTo(list.positions());
        }
    }

    @Test
    void pointsThatAreNotKeptOrNotYetSpentAreNoted() throws IOException {
        String elsewhere = sample("currentSpps=\"4\"/>", "><touchdowns>1</touchdowns></playerStatistics>");

        assertThat(TeamFile.of(elsewhere).read().notes())
                .singleElement()
                .asString()
                .contains("no currentSpps", "line 19");
        assertThat(TeamFile.of(sample("Spps=\"4\"", "Spps=\"5\"")).read().notes())
                .isEmpty();
        assertThat(TeamFile.of(sample("Spps=\"4\"", "Spps=\"6\"")).read().notes())
                .singleElement()
                .asString()
                .contains("Owed an improvement", "#2 \"Hilda Sack\"");
    }
}
