package io.github.broadside.boats.seamanship;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH;
import static io.github.broadside.core.table.Angle.SOUTH;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.Conditions.Wind;
import io.github.broadside.core.table.Angle;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowingTest {
    private static final Conditions TIDE = Conditions.CALM.withCurrent(Current.GENTLE, EAST);

    private static Rowing rowing(double length, int rowers) {
        return Rowing.of(Boat.of(inches(length)).load(rowers, Cargo.NONE).get());
    }

    @ParameterizedTest
    @CsvSource({"4, 1, 2, 1.5", "4, 8, 8, 6", "4.5, 8, 10, 7.5", "6, 12, 12, 9"})
    void eachRowerGivesTwoUpToTwoAnInch(double length, int rowers, int ma, double headway) {
        Allowance allowance = rowing(length, rowers).allowance(NORTH);

        assertThat(allowance.ma()).isEqualTo(ma);
        assertThat(allowance.ahead(0)).isEqualTo(inches(headway));
    }

    @Test
    void windAndCurrentAddUp() {
        Allowance allowance = rowing(6, 4).in(TIDE.withWind(Wind.FRESH, WEST)).allowance(WEST);

        assertThat(allowance.ma()).isEqualTo(5);
        assertThat(allowance.ahead(0)).isEqualTo(inches(3.75));
        assertThat(allowance.working()).isEqualTo("8 for rowers, −2 fresh wind, −1 current");
    }

    @Test
    void aRelaunchHalvesWhatIsLeft() {
        Conditions breeze = Conditions.CALM.withWind(Wind.LIGHT, NORTH);

        Allowance allowance = rowing(5, 6).in(breeze).relaunched(true).allowance(NORTH);

        assertThat(allowance.ma()).isEqualTo(4);
        assertThat(allowance.ahead(0)).isEqualTo(inches(3));
    }

    @Test
    void turnsComeOffFirstAndBackingWaterIsAtHalfSpeed() {
        Rowing rowing = rowing(4, 4);
        Course turned = Course.START.port(90);

        assertThat(rowing.allowance(NORTH).astern(2)).isEqualTo(inches(2.25));
        assertThat(rowing.along(NORTH, turned.astern(inches(2.25))).isRight()).isTrue();
        assertThat(rowing.along(NORTH, turned.astern(inches(2.26))).getLeft())
                .isEqualTo(new BoatRefusal.TooFar(9, new Allowance(8, 0, 0, false)));
    }

    @Test
    void starboardIsToTheRight() {
        Rowing rowing = rowing(4, 4).in(TIDE);

        assertThat(rowing.allowance(NORTH, Course.START.starboard(90).ahead(inches(1)))
                        .ma())
                .isEqualTo(9);
        assertThat(rowing.allowance(NORTH, Course.START.port(90).ahead(inches(1)))
                        .ma())
                .isEqualTo(7);
    }

    @Test
    void partOfAPointCostsAsMuchAsAWholeOne() {
        assertThat(rowing(4, 4).cost(Course.START.starboard(46))).isEqualTo(2);
        assertThat(rowing(4, 4).point(11.25).cost(Course.START.starboard(90))).isEqualTo(8);
        assertThat(rowing(4, 4).reach(NORTH, SOUTH)).isEqualTo(inches(3));
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "45, 10", "46, 8", "134, 8", "135, 6", "180, 6"})
    void aStrongCurrentTellsWithinFortyFiveDegrees(double travel, int ma) {
        Conditions race = Conditions.CALM.withCurrent(Current.STRONG, EAST);

        assertThat(rowing(4, 4).in(race).allowance(Angle.degrees(travel)).ma()).isEqualTo(ma);
    }

    @Test
    void aCurrentCostsOnceIfAnyLegMeetsItAndHelpsOnlyIfAllGoWithIt() {
        Rowing rowing = rowing(4, 4).in(TIDE);
        Course one = Course.START.ahead(inches(1));

        assertThat(rowing.allowance(WEST, one.port(10).ahead(inches(1))).ma()).isEqualTo(7);
        assertThat(rowing.allowance(EAST, one).ma()).isEqualTo(9);
        assertThat(rowing.allowance(EAST, one.port(90).ahead(inches(1))).ma()).isEqualTo(8);
        assertThat(rowing.allowance(EAST, Course.START.astern(inches(1))).ma()).isEqualTo(7);
        assertThat(rowing.allowance(EAST, Course.START.port(45)).ma()).isEqualTo(8);
    }

    @Test
    void aBoatBelowItsMinimumCrewCannotBeRowedEvenDownstream() {
        Rowing alone = rowing(5, 1).in(TIDE);

        assertThat(alone.allowance(EAST).ma()).isZero();
        assertThat(alone.along(EAST, Course.START.port(45)).getLeft()).isEqualTo(new BoatRefusal.Undermanned(1, 2));
    }

    @Test
    void driftIsWithTheCurrentElseWithTheWind() {
        assertThat(TIDE.withWind(Wind.FRESH, NORTH).drifted(at(5, 5))).isEqualTo(at(6, 5));
        assertThat(Conditions.CALM.withWind(Wind.LIGHT, NORTH).drifted(at(5, 5)))
                .isEqualTo(at(5, 4));
        assertThat(Conditions.CALM.drifted(at(5, 5))).isEqualTo(at(5, 5));
    }

    @Property(seed = "2", tries = 200)
    void reachIsExactlyWhatCanBePaidForAndByNoFewerRowers(
            @ForAll @IntRange(min = 2, max = 6) int rowers,
            @ForAll @IntRange(max = 359) int heading,
            @ForAll @IntRange(min = -45, max = 45) int turn) {
        Rowing rowing = rowing(6, rowers).in(TIDE.withWind(Wind.LIGHT, WEST));
        Angle facing = Angle.degrees(heading);
        double reach = rowing.reach(facing, facing.turned(turn)).value();
        Course course = Course.START.port(turn).ahead(inches(reach));

        assertThat(rowing.along(facing, course).isRight()).isTrue();
        assertThat(rowing.along(facing, course.ahead(inches(0.01))).isLeft()).isTrue();
        assertThat(rowing.rowersNeeded(facing, course)).isEqualTo(rowers);
    }
}
