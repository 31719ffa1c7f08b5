package io.github.broadside.examples.sitting;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class GlanceTest {
    private static final Vector<String> PITCH = Vector.fill(10, "~ . H1 . ~");
    private static final Vector<String> CREW = Vector.range(0, 30).map(hand -> "A" + "r".repeat(hand + 10));
    private static final Vector<String> LONG = PITCH.prepend("Turn 1").appendAll(CREW);

    @Test
    void aShortPositionAndAFirstLookAreWhole() {
        assertThat(Glance.at(CREW, CREW)).isEqualTo(CREW);
        assertThat(Glance.at(LONG, Vector.empty())).isEqualTo(LONG);
    }

    @Test
    void aLongOneKeepsItsHeadingItsDiagramAndWhatChanged() {
        assertThat(Glance.at(LONG.update(20, "Ned is down"), LONG))
                .isEqualTo(PITCH.prepend("Turn 1").append("Ned is down"));
    }
}
