package io.github.broadside.musket;

import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Refusals;
import io.github.broadside.core.Setup;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class EditTest {
    private static final MusketSetup DUEL = Musket.game()
            .rules(MusketRules::withAnyForceSize)
            .side("Reds", s -> s.foot("Abel", at(10, 40)).foot("Bram", at(10, 20)))
            .side("Blues", s -> s.foot("Zeno", at(50, 40)).foot("Yuri", at(50, 20)));

    private static Seq<String> faultsOf(Setup<?, ?> setup) {
        return ((Refusals.ImpossiblePosition) setup.layOut().getLeft()).faults();
    }

    @Test
    void aGameStartsInTheMiddleOfATurn() {
        var match = DUEL.edited(Musket.edit()
                        .round(4)
                        .firstInEachRound(0)
                        .turnOf(1)
                        .acted("Zeno", true)
                        .loaded("Yuri", false))
                .start(Dice.given());

        assertThat(match.state().yetToAct().map(Figure::name)).containsExactly("Yuri");
        assertThat(match.playText("Yuri shoots Bram").getLeft()).isEqualTo(new MusketRefusal.Unloaded("Yuri"));
        assertThat(match.playText("Yuri reloads").get().state().round()).isEqualTo(5);
    }

    @Test
    void everyFaultIsNamed() {
        var edit = Musket.edit()
                .down("Nemo", true)
                .move("Abel", at(-5, 40))
                .move("Yuri", at(51, 40))
                .round(0)
                .set("/ranks/1/troop", "camel")
                .set("/turn/waiting", Vector.of(9));

        assertThat(faultsOf(DUEL.edited(edit)))
                .containsExactly(
                        "Nothing in this game is called \"Nemo\"",
                        "/ranks/1/troop: Unknown value \"camel\"; choose from foot, mounted",
                        "Abel's base at (-5, 40) is not wholly on the table, which is 120 by 90 cm",
                        "Yuri's base would overlap Zeno",
                        "The round is 0, but must be 1 to 100",
                        "The id of a figure that has yet to act is 9, but must be 0 to 3");
    }

    @Test
    void aNameThatIsUsedTwiceHidesNoOtherFault() {
        var edit = Musket.edit()
                .set("/ranks/1/name", "abel")
                .set("/ranks/3/seat", 5)
                .set("/weather", "wet")
                .round(0);

        assertThat(faultsOf(DUEL.edited(edit)))
                .containsExactly(
                        "Unknown key \"weather\"; choose from rules, ground, sides, ranks, turn, result",
                        "/ranks: The name \"abel\" is used twice",
                        "/ranks: Every figure's seat is 0 or 1, but Yuri's is 5",
                        "The round is 0, but must be 1 to 100");
    }

    @Test
    void aSetUpNamesEveryMisplacedFigure() {
        var setup = Musket.game()
                .rules(MusketRules::withAnyForceSize)
                .side("Reds", s -> s.foot("Abel", at(0, 40)))
                .side("Blues", s -> s.foot("Zeno", at(50, 40)).foot("Yuri", at(50, 41)));

        assertThat(faultsOf(setup)).hasSize(2);
    }

    @Test
    void aFigureThatIsCorrectedToDeadNoLongerActs() {
        var match = DUEL.firstTurn(0)
                .start(Dice.given())
                .correct(Musket.edit().dead("Abel", true).move("Bram", at(12, 20)), "a shot was forgotten")
                .get();

        assertThat(match.state().yetToAct().map(Figure::name)).containsExactly("Bram");
        assertThat(match.latestEvents().head().sentence())
                .startsWith(
                        "The referee makes a correction (a shot was forgotten). Abel: now dead; Bram: at 12,20 (was 10,20)");
    }

    @Test
    void thoseWhoHaveYetToActStillHaveWhenTheRanksChange() {
        var match = DUEL.edited(Musket.edit().turnOf(1).acted("Zeno", true)).start(Dice.given());
        Json ranks = Json.of(match.state()).get("ranks");
        Json recruit = ranks.items().head().with("name", "Cole").with("at", at(30, 70));

        for (var edit : Vector.of(
                Musket.edit().set("/ranks/-", recruit),
                Musket.edit().set("/ranks", ranks.items().tail()),
                Musket.edit().set("/ranks/2/seat", 0))) {
            assertThat(match.correct(edit, "miscounted")
                            .get()
                            .state()
                            .yetToAct()
                            .map(Figure::name))
                    .containsExactly("Yuri");
        }
        assertThat(match.correct(Musket.edit().set("/ranks/3/name", "Yves"), "misspelt")
                        .get()
                        .state()
                        .yetToAct()
                        .map(Figure::name))
                .containsExactly("Yves");
    }

    @Test
    void aTurncoatIsToldOfByName() {
        var match = DUEL.edited(Musket.edit().turnOf(1))
                .start(Dice.given())
                .correct(Musket.edit().set("/ranks/0/seat", 1), "bribed")
                .get();

        assertThat(match.latestEvents().head().sentence())
                .contains("Abel: seat 1 (was 0)")
                .doesNotContain("Bram");
    }
}
