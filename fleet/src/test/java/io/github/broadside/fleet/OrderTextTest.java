package io.github.broadside.fleet;

import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.fleet.Fleet.end;
import static io.github.broadside.fleet.Fleet.ship;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderTextTest {
    @Test
    void ordersReadAsPeopleTypeThem() {
        assertThat(Fleet.GAME.parse(" SAIL Gull 3\", Port,  2.5 in right 4cm"))
                .isEqualTo(ship("Gull")
                        .sail(inches(3))
                        .port()
                        .sail(inches(2.5))
                        .starboard()
                        .sail(Length.cm(4)));
        assertThat(Fleet.GAME.parse("fire \"Black Pearl\" 2 at Gull, 1 at Tern"))
                .isEqualTo(ship("Black Pearl").fire(2, "Gull").and(1, "Tern"));
        assertThat(Fleet.GAME.parse("warp Gull (4, 5.5)"))
                .isEqualTo(ship("Gull").warpTo(at(4, 5.5)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gull", "Black Pearl", "at", "port", "and", "3", "in", "L'Étoile \"II\""})
    void anyNameRoundTrips(String name) {
        for (FleetAction action : Vector.of(
                ship(name).hold(),
                ship(name).sail(inches(0.1 + 0.2)).starboard().sail(Length.cm(3)),
                ship(name).warpTo(at(1.25, 2)),
                ship(name).fireAt(name),
                ship(name).fire(2, name).and(1, name),
                end())) {
            assertThat(Fleet.GAME.parse(Fleet.GAME.text(action))).isEqualTo(action);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ram Gull", "sail Gull", "sail Gull -2", "sail Black Pearl 3", "fire Gull", "end now"})
    void whatIsNoOrderIsBadInput(String text) {
        assertThatThrownBy(() -> Fleet.GAME.parse(text)).isInstanceOf(BadInputException.class);
    }
}
