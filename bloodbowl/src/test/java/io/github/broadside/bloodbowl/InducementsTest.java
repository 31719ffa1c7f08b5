package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InducementsTest {
    /** The home team, with so much petty cash, against its twin. */
    private static Scene shopping(String team, int cash) {
        var setup = BloodBowl.game()
                .rule("edition", "classic")
                .scenario(team + "-v-" + team)
                .swashbucklers(Vector.of(Swashbuckler.of("Big Bertha", 200_000, Stats.of(5, 5, 2, 9), Skills.LONER)))
                .home(crew -> crew.withTreasury(cash));
        return Scene.start(setup, "3+3 3+3 3+4 1").play("convert " + cash);
    }

    @ParameterizedTest
    @CsvSource({
        "human, bloodweiser-babe, 50000, 2",
        "human, bribe, 100000, 3",
        "goblin, bribe, 50000, 3",
        "human, extra-training, 100000, 4",
        "human, master-chef, 300000, 1",
        "halfling, master-chef, 100000, 1",
        "undead, igor, 100000, 1",
        "human, wandering-apothecary, 100000, 2",
        "human, wizard, 150000, 1"
    })
    void eachHasItsPriceAndLimit(String team, String item, int price, int limit) {
        Scene scene =
                shopping(team, 900_000).play(Vector.fill(limit, "buy " + item).mkString("; "));

        assertThat(scene.state().piecesOfEight(0)).isEqualTo(900_000 - limit * price);
        assertThat(scene.refusal("buy " + item).kind()).isEqualTo("over-the-limit");
    }

    @ParameterizedTest
    @CsvSource({
        "human, buy igor",
        "undead, buy wandering-apothecary",
        "human, buy grog",
        "human, hire freebooter Lineman"
    })
    void someAreNotForEveryTeamAndContrabandIsForNone(String team, String action) {
        assertThat(shopping(team, 500_000).allows(action)).isFalse();
    }

    @Test
    void pettyCashCountsTowardsTeamValue() {
        assertThat(shopping("human", 200_000).state().piecesOfEight(1)).isEqualTo(200_000);
    }

    @Test
    void aMercenaryIsALonerAndStarsAreTheCallers() {
        BloodBowlState state = shopping("human", 600_000)
                .play("hire mercenary Lineman with block; hire star Big Bertha")
                .state();

        assertThat(state.piecesOfEight(0)).isEqualTo(600_000 - 130_000 - 200_000);
        assertThat(state.player("H12").skills()).containsExactly(Skills.BLOCK, Skills.LONER);
        assertThat(state.player("H13").member().name()).isEqualTo("Big Bertha");
        assertThat(BloodBowl.game().rule("edition", "classic").layOut().get().swashbucklers())
                .isEmpty();
    }

    @Test
    void trainingIsForEachHalfAndAChefGainsMoreThanHeCanTake() {
        Scene scene = Scene.classic("home: turn 8, rerolls 1, extra-training, master-chef; away: turn 8, rerolls 1")
                .play("end turn", "4+5+6");

        assertThat(scene).hasToString("rerolls 5-0");
    }

    @Test
    void aBabeAddsOneToComingRound() {
        assertThat(Scene.classic("home: turn 8, bloodweiser-babe; away: turn 8; H1: knocked-out; A1: knocked-out")
                        .play("end turn", "3 3"))
                .hasToString("H1 reserve; A1 knocked-out");
    }

    @Test
    void igorHasOneRegenerationRolledAgain() {
        Scene scene = Scene.classic("away: igor; H1 at 10,8; A1 at 11,8: regeneration")
                .play("H1 block; block A1; square 12,8; no", "6 5+5 5+5 6 1 3");

        assertThat(scene.play("yes", "4")).hasToString("H1 10,8; A1 reserve");
        assertThat(scene.play("yes", "3")).hasToString("H1 10,8; A1 dead");
    }

    @Test
    void aWanderingApothecaryIsASecondCall() {
        Scene scene = Scene.classic(
                        "home: wizard; away: apothecary, wandering-apothecary; A1 at 11,8; A2 at 12,8; A3 at 12,9")
                .play("fireball 11,8; yes; yes", "4 5+5 4+4 4 5+5 4+4 4 5+5 4+4");

        assertThat(scene).hasToString("A1 stunned 11,8; A2 stunned 12,8; A3 knocked-out");
    }

    @Test
    void aWizardCastsOnceWithMightyBlowAtEitherEndOfTheTurn() {
        Scene scene = Scene.classic("home: wizard; H1 at 10,7; A1 at 11,8; A2 at 12,9");

        assertThat(scene.play("fireball 11,8", "4 4+4 3+4 4 2+2 3"))
                .hasToString("H1 prone 10,7; A1 stunned 11,8; A2 12,9");
        assertThat(scene.play("end turn; lightning A2", "2 4+5 3+4").toString()).endsWith("A2 knocked-out");
        assertThat(scene.play("lightning A2", "1").refusal("fireball 11,8").kind())
                .isEqualTo("none-in-stock");
        assertThat(scene.play("H1 move; done").refusal("lightning A2").kind()).isEqualTo("turn-under-way");
    }

    @Test
    void aCoachIsToldWhatHeHasToSpend() {
        Scene scene = shopping("human", 250_000).play("buy bribe");

        assertThat(scene.state().prompt().get().sentence()).isEqualTo("Any inducements, for up to 150,000 gold?");
    }

    @Test
    void withNoStarsOnOfferTheRefusalSaysSo() {
        var setup = BloodBowl.game().rule("edition", "classic").home(crew -> crew.withTreasury(100_000));

        assertThat(Scene.start(setup, "3+3 3+3 3+4 1")
                        .play("convert 100000")
                        .refusal("hire star Morg")
                        .message())
                .isEqualTo("\"Morg\" is not on offer, for this match has no such players for hire");
    }
}
