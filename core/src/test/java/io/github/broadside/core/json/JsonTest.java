package io.github.broadside.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.HashSet;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    enum Rig {
        FORE_AND_AFT,
        @Kind("square")
        SQUARE_RIGGED
    }

    sealed interface Cargo {}

    @Kind("rum")
    record Rum(int barrels) implements Cargo {}

    @Kind("gold")
    record Gold(double weight) implements Cargo {}

    record Flag(String id) implements Identified {}

    record Ship(
            String name,
            Rig rig,
            Length waterLine,
            boolean armed,
            Option<Flag> flag,
            Seq<Cargo> hold,
            SortedSet<Integer> watches,
            SortedMap<String, Long> shares) {}

    private static final Flag JOLLY_ROGER = new Flag("jolly-roger");
    private static final JsonReader READER = JsonReader.plain().knowing(Vector.of(JOLLY_ROGER));
    private static final Ship GULL = new Ship(
            "Mouette à Zoë",
            Rig.FORE_AND_AFT,
            Length.inches(6),
            true,
            Option.some(JOLLY_ROGER),
            Vector.of(new Rum(3), new Gold(Double.parseDouble("2e23"))),
            TreeSet.of(2, 1),
            TreeMap.of("Anne", 2L));
    private static final String TEXT = """
            {"name":"Mouette à Zoë","rig":"fore-and-aft","waterLine":"6 in","armed":true,"flag":"jolly-roger",\
            "hold":[{"kind":"rum","barrels":3},{"kind":"gold","weight":2.0E23}],"watches":[1,2],"shares":{"Anne":2}}""";

    @TempDir
    Path folder;

    @Test
    void aValueIsWrittenOneWayAndReadBack() {
        assertThat(Json.of(GULL)).hasToString(TEXT);
        assertThat(READER.read(Json.parse(TEXT), Ship.class)).isEqualTo(GULL);
        assertThat(READER.read(Json.parse(Json.of(GULL).pretty()), Ship.class)).isEqualTo(GULL);
    }

    @Test
    void whatAPersonTypesReadsLikeTheCleanText() {
        Json typed = Json.parse("""
                { // the pride of the fleet
                  " Name ": "Mouette à Zoë", "RIG": " Fore and Aft", "water_line": "6\\"", "armed": "Yes",
                  "flag": "Jolly Roger", "hold": [{"Kind": "RUM", "barrels": " 3 "}, {"kind": "gold", "weight": "2e23"},],
                  "watches": [2.0, 1], "shares": {"Anne": "2"},
                }""");

        assertThat(READER.read(typed, Ship.class)).isEqualTo(GULL);
    }

    @Test
    void whatMayBeEmptyMayBeLeftOut() {
        Ship bare = Json.parse("{\"name\": \"Gull\", \"rig\": \"square\", \"waterLine\": \"1 cm\"}")
                .as(Ship.class);

        assertThat(bare)
                .isEqualTo(new Ship(
                        "Gull",
                        Rig.SQUARE_RIGGED,
                        Length.cm(1),
                        false,
                        Option.none(),
                        Vector.empty(),
                        TreeSet.empty(),
                        TreeMap.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndWindowsLineEndsChangeNothing(String encoding) throws IOException {
        String saved = "\ufeff" + Json.of(GULL).pretty().replace("\n", "\r\n");
        Path file = Files.write(folder.resolve("ship.json"), saved.getBytes(Charset.forName(encoding)));

        assertThat(READER.read(Json.read(file), Ship.class)).isEqualTo(GULL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "armed"         | "armd"              | Unknown key "armd"; choose from name, rig
            "armed":true    | "rig":"square"      | The key "rig" is given twice
            "armed":true    | "Rig":"square"      | The key "rig" is given twice
            "name":"Mouette à Zoë", | ''          | The key "name" is missing
            fore-and-aft    | junk                | Unknown value "junk"; choose from fore-and-aft, square
            jolly-roger     | java.lang.Runtime   | Unknown id "java.lang.Runtime"; choose from jolly-roger
            "rum"           | "java.io.File"      | Unknown kind "java.io.File"; choose from rum, gold
            "barrels":3     | "barrels":3.5       | Expected a whole number
            2.0E23          | 1e999999999         | Expected a number
            6 in            | -6 in               | A length cannot be negative
            [1,2]           | [1,1]               | given twice
            [1,2]           | 1                   | Expected a list
            true            | tru                 | This is not JSON
            "Anne":2}}      | "Anne":2}} {}       | More follows the end
            """)
    void nothingIsSilentlyIgnored(String clean, String faulty, String cause) {
        assertThatThrownBy(() -> READER.read(Json.parse("\n" + TEXT.replace(clean, faulty)), Ship.class))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("Line 2")
                .hasMessageContaining(cause);
    }

    @Test
    void theLimitsAreRefusedAtOnce() throws IOException {
        Path huge = folder.resolve("huge.json");
        try (var sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(Json.MAX_BYTES + 1L);
        }

        assertThatThrownBy(() -> Json.read(huge)).hasMessageEndingWith("is over the limit of 64 MB");
        assertThat(Json.parse("[".repeat(64) + "]".repeat(64)).isArray()).isTrue();
        assertThatThrownBy(() -> Json.parse("[".repeat(65))).hasMessageContaining("64 levels deep");
    }

    @Test
    void aFileThatIsMissingEmptyOrNotUnicodeSaysWhich() throws IOException {
        Path file = folder.resolve("ship.json");
        assertThatThrownBy(() -> Json.read(file)).hasMessageEndingWith("There is no such file");

        Files.writeString(file, " ");
        assertThatThrownBy(() -> Json.read(file)).hasMessageContaining("It is empty");

        Files.writeString(file, TEXT, StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Json.read(file)).hasMessageEndingWith("save the file again as UTF-8");
    }

    @Test
    void changesTurnOneValueIntoAnother() {
        Json before = Json.parse("{\"a/b\": [1, {\"x\": 2}], \"gone\": 1, \"list\": [1]}");
        Json after = Json.parse("{\"a/b\": [1, {\"x\": 3}], \"list\": [1, 2], \"new\": {}}");

        Json changes = after.changesSince(before);

        assertThat(changes).hasToString("{\"/a~1b/1/x\":3,\"/gone\":null,\"/list\":[1,2],\"/new\":{}}");
        assertThat(before.changedBy(changes)).isEqualTo(after);
        assertThatThrownBy(() -> before.changedBy(Json.parse("{\"/list/4\": 1}")))
                .hasMessageContaining("no \"4\" to change");
    }

    @Test
    void aHashedCollectionHasNoJsonForm() {
        assertThatThrownBy(() -> Json.of(HashSet.of(Rig.values()))).hasMessageContaining("no fixed order");
    }

    @Property(seed = "1")
    void everyNumberAndTextRoundTrips(@ForAll double number, @ForAll String text) {
        Json read = Json.parse(Json.of(Vector.of(number, text)).toString());

        assertThat(read.items().get(0).number()).isEqualTo(number);
        assertThat(read.items().get(1).text()).isEqualTo(text);
    }

    @Test
    void anEndlessNumberIsPlacedOnItsLine() {
        assertThatThrownBy(() -> Json.parse("[\n\n" + "1".repeat(2_000) + "]"))
                .hasMessage("Line 3: A number or a key is far too long");
    }

    @Test
    void controlCharactersInAFaultyValueAreSpelledOut() {
        assertThatThrownBy(() -> Json.parse("\"\\u0007\"").as(Length.class))
                .hasMessageContaining("\\u0007")
                .hasMessageNotContaining("\7");
    }
}
