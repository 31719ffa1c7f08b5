package io.github.broadside.boats;

import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Setup;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class EditTest {
    private static Seq<String> faultsOf(Setup<?, ?> setup) {
        return ((Refusals.ImpossiblePosition) setup.layOut().getLeft()).faults();
    }

    @Test
    void aRaceStartsWithABoatAtTheShoreAndCargoAboard() {
        var edit = Boats.edit()
                .round(7)
                .turnOf(0, true)
                .cargo("Resolute", Cargo.loads(12))
                .hands("Resolute", 5)
                .move("Cutter", at(12, 9))
                .hands("Cutter", 4)
                .cargo("Cutter", Cargo.loads(3))
                .strength("Cutter", 11)
                .outside("Cutter", at(4, 12))
                .laden("Resolute-1", true);

        var match = Boats.game().edited(edit).start(Dice.seeded(1));

        BoatsState race = match.state();
        assertThat(race.ship(0).hold()).isEqualTo(Cargo.loads(12));
        assertThat(race.boat("Cutter").status()).isEqualTo(BoatsState.Status.AFLOAT);
        assertThat(race.boat("Cutter").boat().figures()).isEqualTo(3);
        assertThat(race.boat("Cutter").boat().strength()).isEqualTo(11);
        assertThat(race.figures(0).head().ma()).as("a load halves 6 MA").isEqualTo(3);
        assertThat(match.playText("end").get().state().round()).isEqualTo(8);
    }

    @Test
    void nobodySitsInAStowedBoat() {
        var setup = Boats.game().edited(Boats.edit().hands("Resolute", 16).hands("Gig", 4));

        assertThat(setup.tryStart(Dice.seeded(1)).getLeft().message()).contains("Gig is stowed, but has figures in it");
    }

    @Test
    void thePositionInWordsHasTheLand() {
        assertThat(Boats.game().start(Dice.seeded(1)).state()).asString().contains("Land from 18,16 to 24,20");
    }

    @Test
    void aFigureThatIsPutInDeepWaterSwims() {
        var match = Boats.game().edited(Boats.edit().outside("Gull", at(4, 12))).start(Dice.seeded(1));

        var corrected = match.correct(Boats.edit().move("Gull-1", at(14, 12)), "he fell in")
                .get();

        assertThat(match.state().figures(1).head().swimming()).isFalse();
        assertThat(corrected.state().figures(1).head().swimming()).isTrue();
    }

    @Test
    void everyFaultIsNamed() {
        var edit = Boats.edit()
                .strength("Cutter", 99)
                .move("Gull", at(19, 18))
                .heap(at(40, 18), Cargo.loads(1))
                .set("/sides/0/hold/goods", -1)
                .set("/boats/0/work/busy", 3);

        assertThat(faultsOf(Boats.game().edited(edit)))
                .containsExactly(
                        "Cutter can have 0 to 20 strength points, not 99",
                        "/sides/0/hold: The number of loads must be 0 to 1000000, not -1",
                        "Gull would be on the land",
                        "There is no footing at 40,18",
                        "The number of busy hands in Launch is 3, but must be 0");
    }
}
