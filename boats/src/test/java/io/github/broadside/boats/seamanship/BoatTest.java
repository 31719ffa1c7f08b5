package io.github.broadside.boats.seamanship;

import static io.github.broadside.core.table.Length.cm;
import static io.github.broadside.core.table.Length.inches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.RefusedException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoatTest {
    @ParameterizedTest
    @CsvSource({"0.5, 1, 2, 2", "4, 1, 16, 8", "4.5, 2, 18, 10", "4.1, 2, 17, 10", "6, 2, 24, 12"})
    void lengthGivesCrewStrengthAndCapacity(double length, int crew, int strength, int capacity) {
        Boat boat = Boat.of(inches(length));

        assertThat(boat.minimumCrew()).isEqualTo(crew);
        assertThat(boat.strength()).isEqualTo(strength);
        assertThat(boat.capacity()).isEqualTo(capacity);
    }

    @Test
    void aModelOverSixInchesIsASmallShip() {
        assertThat(Boat.check(inches(7))).containsExactly(new BoatRefusal.SmallShip(7, 6));
        assertThat(Boat.check(inches(0))).containsExactly(new BoatRefusal.NoLength());
        assertThat(Boat.check(cm(15.24))).isEmpty();
        assertThatThrownBy(() -> Boat.of(inches(6.04)))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("6.04 inches");
    }

    @Test
    void goodsDisplaceFiguresAtTwoLoadsEach() {
        Boat boat = Boat.of(inches(4), 8).load(4, Cargo.MEDIUM_CANNON).get();

        assertThat(boat.roomForLoads()).isEqualTo(4);
        assertThat(boat.roomForFigures()).isEqualTo(2);
        assertThat(boat.fits(1, Cargo.LIGHT_CANNON)).isTrue();
        assertThat(boat.load(0, Cargo.loads(5)).getLeft()).isEqualTo(new BoatRefusal.Overloaded(4, 9, 8));
    }

    @Test
    void onlyWhatIsAboardCanBeTakenOut() {
        Boat boat = Boat.of(inches(4)).load(2, Cargo.loads(3)).get();

        assertThat(boat.unload(3, Cargo.NONE).getLeft()).isEqualTo(new BoatRefusal.TooFewFigures(3, 2));
        assertThat(boat.unload(0, Cargo.LIGHT_CANNON).getLeft())
                .isEqualTo(new BoatRefusal.NoSuchCargo(Cargo.LIGHT_CANNON, Cargo.loads(3)));
    }

    @Test
    void aBoatSinksWithItsLastStrengthPoint() {
        assertThat(Boat.of(inches(4)).damaged(15).isSunk()).isFalse();
        assertThat(Boat.of(inches(4)).damaged(15).damaged(6).strength()).isZero();
    }

    @Test
    void onlyALightCannonFiresAndOnlyFromABoatOverFourInches() {
        assertThat(Gunnery.check(with(4.5, Cargo.LIGHT_CANNON))).isEmpty();
        assertThat(Gunnery.check(with(4, Cargo.LIGHT_CANNON))).containsExactly(new BoatRefusal.TooShortToFire(4, 4));
        assertThat(Gunnery.check(with(6, Cargo.MEDIUM_CANNON)))
                .containsExactly(new BoatRefusal.NoLightCannon(Cargo.MEDIUM_CANNON));
    }

    @Property(seed = "1", tries = 200)
    void aLoadFitsByTheSumAndComesOutAgain(
            @ForAll @IntRange(max = 12) int capacity,
            @ForAll @IntRange(max = 12) int figures,
            @ForAll @IntRange(max = 12) int goods,
            @ForAll @IntRange(max = 2) int light,
            @ForAll @IntRange(max = 2) int medium) {
        Boat empty = Boat.of(inches(5), capacity);
        var cargo = new Cargo(goods, light, medium);

        var laden = empty.load(figures, cargo);

        assertThat(laden.isRight()).isEqualTo(2 * figures + goods + 2 * light + 4 * medium <= 2 * capacity);
        laden.forEach(boat -> assertThat(boat.unload(figures, cargo).get()).isEqualTo(empty));
    }

    private static Boat with(double length, Cargo cargo) {
        return Boat.of(inches(length)).load(2, cargo).get();
    }
}
