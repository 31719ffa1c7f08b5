package io.github.broadside.bloodbowl.crew;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrewFileTest {
    private static final Path SAMPLE = Path.of("../examples/scenarios/crew.json");

    @TempDir
    Path folder = Path.of("");

    private static String sampleWith(String from, String to) throws IOException {
        String text = Files.readString(SAMPLE);
        assertThat(text).contains(from);
        return text.replace(from, to);
    }

    private static String lineOf(String text) throws IOException {
        return "Line " + (Vector.ofAll(Files.readAllLines(SAMPLE)).indexWhere(line -> line.contains(text)) + 1);
    }

    @Test
    void theSampleIsACrewWithAPast() {
        Crew crew = CrewFile.read(SAMPLE);

        assertThat(crew.member(1).get()).hasToString("#1 Zo\u00eb Flint, Blitzer 7/4/3/8 Block, Guard; 19 SPP");
        assertThat(crew.member(2).get().stats()).isEqualTo(Stats.of(5, 3, 3, 8));
        assertThat(crew.available()).hasSize(11);
        assertThat(crew.treasury()).isEqualTo(40_000);
    }

    @Test
    void whatIsWrittenReadsBack() throws IOException {
        Path file = folder.resolve("crew.json");

        CrewFile.write(CrewFile.read(SAMPLE), file);

        assertThat(CrewFile.read(file)).isEqualTo(CrewFile.read(SAMPLE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsPeopleSaveItReadsLikeTheCleanOne(String encoding) throws IOException {
        String messy = sampleWith("\"reRolls\": 3", "\" RE-ROLLS \": \" 3\"")
                .replace("40000", "\"40,000\"")
                .replace("\"Blitzer\"", "\" BLITZER\"")
                .replace("+1 ST", "st +")
                .replace("\u00eb", "e\u0308")
                .replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("messy.json"), "\ufeff" + messy, Charset.forName(encoding));

        assertThat(CrewFile.read(file)).isEqualTo(CrewFile.read(SAMPLE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"reRolls\"|\"rerols\"|Unknown key \"rerols\"",
                "\"surgeon\": true|\"surgeon\": true, \"Surgeon\": false|given twice",
                "\"version\": 1|\"version\": 2|format version 2",
                "\"version\": 1|\"version\": 1, \"VERSION\": 1|given twice",
                "\"human\"|\"humans\"|Unknown team \"humans\"",
                "\"Catcher\"|\"Cacher\"|choose from Lineman, Thrower, Catcher, Blitzer, Ogre",
                "\"Guard\"|\"Gaurd\"|Gaurd",
                "\"Guard\"|\"Claw\"|cannot gain Claw",
                "\"peg leg\"|\"broken ribs\"|heals",
                "40000|-5|A treasury cannot hold -5",
                "\"spp\": 19|\"spp\": 1.5|Expected a whole number",
                "\"reRolls\": 3|\"reRolls\": 9|8 re-rolls, not 9"
            })
    void aFaultIsReportedWithItsLine(String from, String to, String cause) throws IOException {
        String text = sampleWith(from, to);

        assertThatThrownBy(() -> CrewFile.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(lineOf(from))
                .hasMessageContaining(cause);
    }

    @Test
    void allTheFaultsOfAnIllegalCrewComeAtOnce() throws IOException {
        String text = sampleWith("\"Catcher\"", "\"Ogre\"").replace("\"number\": 2,", "\"number\": 1,");

        assertThatThrownBy(() -> CrewFile.parse(text))
                .hasMessageContainingAll("The limit for \"Ogre\" is 1, not 2", "wears number 1, which is taken");
    }
}
