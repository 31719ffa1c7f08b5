package io.github.broadside.core.box;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class ScenarioFileTest {
    record Crew(Seq<String> hands) {}

    private static Crew read(String keys) {
        return ScenarioFile.of(Json.parse("{\"game\": \"crew\",\n" + keys + "}"))
                .body(Crew.class, Unit.INCHES);
    }

    @Test
    void aListOverTheLimitIsRefusedOnItsLineBeforeItsItemsAreRead() {
        assertThat(read("\"hands\": [" + "\"Jim\",".repeat(2_000) + "]").hands())
                .hasSize(2_000);
        assertThatThrownBy(() -> read("\"hands\": [" + "{},".repeat(2_001) + "]"))
                .hasMessage("Line 2, at \"hands\": 2001 pieces are over the limit of 2000");
    }

    @Test
    void aLengthThatIsLeftNullIsAskedForAsALength() {
        var file = ScenarioFile.of(Json.parse("{\"at\": [6, null]}"));

        assertThatThrownBy(() -> file.body(Placed.class, Unit.INCHES))
                .hasMessageStartingWith("Line 1, at \"at\": Expected a length");
    }

    @Test
    void aPlaceMayLieWestOrSouthOfTheTable() {
        var file = ScenarioFile.of(Json.parse("{\"at\": [-1.5, \"-5.08 cm\"]}"));

        assertThat(file.body(Placed.class, Unit.INCHES).at().distanceTo(Point.at(-1.5, -2)))
                .isLessThan(1e-9);
    }

    @Test
    void aSaveIsNotTakenForAScenario() {
        assertThatThrownBy(() -> read("\"format\": \"broadside-save\"")).hasMessageContaining("This is a save");
    }

    private record Placed(Point at) {}

    @Test
    void theFirstOfVeryManyUnknownKeysIsNamed() {
        String keys =
                Vector.range(0, 20_000).map(number -> "\"k" + number + "\": 1").mkString(",");

        assertThatThrownBy(() -> read(keys)).hasMessageContaining("Unknown key \"k0\"");
    }
}
