package io.github.broadside.bloodbowl;

import static io.github.broadside.bloodbowl.Square.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.dice.Fraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockingTest {
    private static final String BLOCK = "H1 block; block A1";
    private static final String ASSISTS = """
                 9   10  11  12  13
            7    A3  .   .   H2  .
            8    .   H1  A1  .   .
            9    .   .   .   H3  .
            10   .   .   .   .   A2
            """;

    private static String strengths(String position) {
        BlockRoll block = Scene.of(position).state().blockFrom(at(10, 8), "H1", "A1", false);
        return block.attack() + " v " + block.defence();
    }

    @Test
    void onlyAnUnmarkedTeamMateOrAGuardAssists() {
        assertThat(strengths(ASSISTS)).isEqualTo("4 v 4");
        assertThat(strengths(ASSISTS + "H3: guard")).isEqualTo("5 v 4");
        assertThat(strengths(ASSISTS + "A2: prone")).isEqualTo("5 v 4");
        assertThat(strengths(ASSISTS + "A3: prone")).isEqualTo("4 v 3");
        assertThat(Scene.of(ASSISTS).play(BLOCK, "3").asks()).isEqualTo("home follow-up");
        assertThat(Scene.of(ASSISTS + "H3: guard").play(BLOCK, "3 6").asks()).isEqualTo("home block-die");
    }

    @ParameterizedTest
    @CsvSource({"4, 2, 1 6, home", "5, 2, 1 3 6, home", "3, 6, 1 6, away", "3, 7, 1 3 6, away"})
    void theStrongerSidePicksEvenAfterAReRoll(int attack, int defence, String dice, String picker) {
        Scene scene = Scene.of("home: rerolls 1; H1 at 10,8: 6/%d/3/8; A1 at 11,8: 6/%d/3/8".formatted(attack, defence))
                .play(BLOCK, dice);

        assertThat(scene.asks()).isEqualTo("home re-roll");
        assertThat(scene.play("no").asks()).isEqualTo(picker + " block-die");
        assertThat(scene.play("reroll team", dice).asks()).isEqualTo(picker + " block-die");
    }

    @Test
    void aChainPushFellsOnlyTheDefender() {
        String crowd = "H1 at 10,8; A1 at 11,8; A2 at 12,7; H2 at 12,8";
        Scene chain = Scene.of(crowd + "; A3 at 12,9").play(BLOCK + "; square 12,8", "6");

        assertThat(chain.menu()).containsExactlyInAnyOrder("square 13,7", "square 13,8", "square 13,9");
        assertThat(chain.play("square 13,9; no", "3+3"))
                .hasToString("H1 10,8; H2 13,9; A1 prone 12,8; A2 12,7; A3 12,9");
        assertThat(Scene.of(crowd).play(BLOCK, "6").player("A1").square()).contains(at(12, 9));
    }

    @Test
    void anEmptySquareComesBeforeTheWaterAndTheWaterBeforeAChain() {
        String edge = "H1 at 10,2; A1 at 11,1";
        Scene cornered = Scene.of(edge + "; A2 at 12,1").play(BLOCK, "3");

        assertThat(Scene.of(edge).play(BLOCK + "; no", "3")).hasToString("H1 10,2; A1 12,1");
        assertThat(cornered.menu()).containsExactlyInAnyOrder("square 11,0", "square 12,0");
        assertThat(cornered.play("square 12,0; no", "4")).hasToString("H1 10,2; A1 swimming 12,0; A2 12,1");
    }

    @Test
    void frenzysSecondBlockCountsAssistsAgain() {
        Scene second = Scene.of("H1 at 10,8: frenzy; A1 at 11,8; H2 at 10,7; A2 at 12,9")
                .play(BLOCK + "; square 12,8", "3 4 3 1");

        assertThat(second.asks()).isEqualTo("away block-die");
        assertThat(second.play("die attacker down", "3+4"))
                .hasToString("H1 prone 11,8; H2 10,7; A1 12,8; A2 12,9; turnover");
    }

    @Test
    void eachBlockOfABlitzCostsASquare() {
        String blitz = "H1 blitz; run 11,8; block A1; square 13,8";

        assertThat(Scene.of("H1 at 5,8: frenzy; A1 at 12,8").play(blitz, "2 3 1 2+3"))
                .hasToString("H1 prone 12,8; A1 13,8; turnover");
        assertThat(Scene.of("H1 at 4,8: frenzy; A1 at 12,8").play(blitz, "2 2 3"))
                .hasToString("H1 12,8; A1 13,8");
    }

    @Test
    void aBlitzHasOnlyOneBlock() {
        Scene pushed = Scene.of("H1 at 10,8; A1 at 11,8").play("H1 blitz; block A1; square 12,8; yes", "3");

        assertThat(pushed.refusal("block A1").kind()).isEqualTo("already-blocked");
    }

    @Test
    void aMultipleBlockIsABlockActionAtTwoOpponentsBesideHim() {
        Scene scene = Scene.of("H1 at 10,8: multiple-block; A1 at 11,8; A2 at 11,9; A3 at 12,7; H2 at 9,8");
        Scene blocking = scene.play("H1 block");

        assertThat(blocking.menu().filter(action -> action.contains(" and ")))
                .containsExactlyInAnyOrder("block A1 and A2", "block A2 and A1");
        assertThat(blocking.allows("block A1 and A1")).isFalse();
        assertThat(blocking.allows("block A1 and A3")).isFalse();
        assertThat(scene.play("H1 blitz").refusal("block A1 and A2").kind()).isEqualTo("not-in-this-action");
    }

    @Test
    void aCarrierWhoPilesOnDropsTheBall() {
        Scene scene = Scene.of("H1 at 10,8: piling-on, ball; A1 at 11,8");

        assertThat(scene.play(BLOCK + "; square 12,8; yes; yes", "6 2+3 2+3 W"))
                .hasToString("H1 prone 11,8; A1 prone 12,8; ball 10,8; turnover");
    }

    private static String pushChoice(String attacker, String defender, String action) {
        Scene scene = Scene.of("H1 at 10,8: " + attacker + "; A1 at 11,8: " + defender)
                .play("H1 " + action + "; block A1", "3");
        return scene.asks() + " " + scene.menu().count(text -> text.startsWith("square"));
    }

    @Test
    void sideStepAndGrabWidenThePushUnlessTheyMeet() {
        assertThat(pushChoice("", "side step", "block")).isEqualTo("away skill-square 7");
        assertThat(pushChoice("grab", "", "block")).isEqualTo("home skill-square 7");
        assertThat(pushChoice("grab", "", "blitz")).isEqualTo("home push 3");
        assertThat(pushChoice("grab", "side step", "block")).isEqualTo("home push 3");
        assertThat(pushChoice("grab", "side step", "blitz")).isEqualTo("home push 3");
    }

    @Test
    void standingFirmDoesNotStopFrenzy() {
        assertThat(Scene.of("H1 at 10,8: frenzy; A1 at 11,8: stand firm").play(BLOCK + "; yes; yes", "3 6 4+4"))
                .hasToString("H1 10,8; A1 prone 11,8");
    }

    @Test
    void wrestlingIsATurnoverOnlyForACarrier() {
        String wrestler = "A1 at 11,8: wrestle; H1 at 10,8: block";

        assertThat(Scene.of(wrestler).play(BLOCK + "; yes", "2")).hasToString("H1 prone 10,8; A1 prone 11,8");
        assertThat(Scene.of(wrestler + ", ball").play(BLOCK + "; yes", "2 W"))
                .hasToString("H1 prone 10,8; A1 prone 11,8; ball 9,8; turnover");
        assertThat(Scene.of(wrestler).play(BLOCK + "; no", "2 2+2")).hasToString("H1 10,8; A1 prone 11,8");
    }

    @Test
    void juggernautWorksOnlyInABlitz() {
        String wall = "A1 at 11,8: wrestle, stand firm, fend; H1: juggernaut; H1 at ";
        Scene pushed = Scene.of(wall + "9,8").play("H1 blitz; step 10,8; block A1; yes; square 12,8", "2");

        assertThat(pushed.asks()).isEqualTo("home follow-up");
        assertThat(pushed.play("yes")).hasToString("H1 11,8; A1 12,8");
        assertThat(Scene.of(wall + "10,8").play(BLOCK + "; yes", "2")).hasToString("H1 prone 10,8; A1 prone 11,8");
    }

    @Test
    void aChainThatReachesStandFirmMovesNobody() {
        Scene scene = Scene.of("H1 at 10,8; A1 at 11,8; A2 at 12,7; A3 at 12,8: stand firm; A4 at 12,9");

        assertThat(scene.play(BLOCK + "; square 12,8; yes", "6 2+2"))
                .hasToString("H1 10,8; A1 prone 11,8; A2 12,7; A3 12,8; A4 12,9");
    }

    @Test
    void aPushOntoTheBallBouncesItEvenIfThePlayerIsCarriedOff() {
        assertThat(Scene.of("H1 at 10,8; A1 at 11,8; ball: 12,8").play(BLOCK + "; ...", "6 5+5 4+4 E"))
                .hasToString("H1 10,8; A1 knocked-out; ball 13,8");
    }

    @Test
    void theBlockAloneHasTheOddsOfTheBlockInAMatch() {
        Scene scene = Scene.of("H1 at 10,8: 6/4/3/8, block; A1 at 11,8: dodge");
        Fraction twoDice = Fraction.of(5, 9);

        assertThat(BloodBowl.block()
                        .strengths(4, 3)
                        .by(Skills.BLOCK)
                        .against(Skills.DODGE)
                        .odds()
                        .of(BlockResult.DEFENDER_DOWN))
                .isEqualTo(twoDice);
        assertThat(scene.chance(BLOCK, state -> state.player("A1").status() != PlayerStatus.STANDING))
                .isEqualTo(twoDice);
    }

    @Test
    void anAssistCannotBeWaivedForMoreDiceAndRestoredToPickFromThem() {
        Scene thrown = Scene.of("home: rerolls 1; "
                        + "H1 at 10,8: block; A1 at 11,8; H2 at 12,9: guard; A2 at 13,10; A3 at 9,7")
                .play("waive H2 guard; " + BLOCK, "1 6");

        assertThat(thrown.refusal("restore H2 guard")).isInstanceOf(BloodBowlRefusal.ForbiddenBySkill.class);
        assertThat(thrown.allows("waive H1 block")).isTrue();
        assertThat(thrown.play("no").asks()).isEqualTo("away block-die");
    }
}
