package io.github.broadside.bloodbowl;

import static io.github.broadside.bloodbowl.Square.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowlRefusal.NoThrowsInAStorm;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OutOfMovement;
import io.github.broadside.core.Result;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class KickOffTest {
    private static final String CREWS = "kick-off: home; H1 at 10,5; A1 at 16,11";

    /** A kick that comes down on 20,8, and then the dice of the table. */
    private static Scene kick(String position, String dice) {
        return Scene.exactly(position).play("square 19,8", "E 1 " + dice);
    }

    @Test
    void theKrakenEndsTheMatchAndSparesTheReserves() {
        Scene scene = kick(CREWS + "; H2; away: score 1", "1+1");

        assertThat(scene).hasToString("H1 dead; H2 reserve; A1 dead; score 0-1");
        assertThat(scene.state().result()).contains(Result.win(1, "kraken"));
        assertThat(Scene.of(CREWS, "kraken", "roll-again").play("square 19,8", "E 1 1+1 2+3 E"))
                .hasToString("H1 10,5; A1 16,11; ball 21,8");
    }

    @Test
    void blackBasFellsOnlyThoseWhoseArmourBreaks() {
        assertThat(kick(CREWS, "1+2 1 4+5 3+4 4+4 E")).hasToString("H1 stunned 10,5; A1 16,11; ball 21,8");
    }

    @Test
    void theShipwrecksLendTwoSkillsForOneDrive() {
        Scene scene = kick(CREWS + "; H2; home: turn 8; away: turn 7", "1+2 3 E");

        assertThat(scene.player("H1").skills()).containsExactly(Skills.MIGHTY_BLOW, Skills.DIRTY_PLAYER);
        assertThat(scene.player("H2").skills()).isEmpty();
        assertThat(scene.play("end turn").player("H1").skills()).isEmpty();
    }

    @Test
    void theGhostShipCostsBothCrewsATurn() {
        BloodBowlState state = kick(CREWS, "1+2 6 E").state();

        assertThat(Vector.of(state.turn(0), state.turn(1))).containsExactly(1, 2);
    }

    @Test
    void theSirensTakeAPlayerOnAOne() {
        assertThat(kick(CREWS, "2+2 1 2 E")).hasToString("H1 dead; A1 16,11; ball 21,8");
    }

    @Test
    void theAlbatrossAndTheShantyMoveReRolls() {
        assertThat(kick(CREWS + "; home: rerolls 2", "2+3 E").toString()).endsWith("rerolls 1-0");
        assertThat(kick(CREWS + "; away: fame 2", "3+3 4 3 E").toString()).endsWith("rerolls 0-1");
        assertThat(kick(CREWS + "; away: fame 1", "3+3 4 3 E").toString()).doesNotContain("rerolls");
    }

    @Test
    void changedWeatherAppliesAtOnce() {
        assertThat(kick("kick-off: home; H1 at 10,5; A1 at 20,8", "3+4 5+6 4 E"))
                .hasToString("H1 10,5; A1 20,8; ball 21,8");
    }

    @Test
    void aRogueWaveSlidesTheOutermostFirst() {
        Scene scene = kick("kick-off: home; H1 at 10,2; H2 at 10,4; A1 at 16,13; A2 at 16,10", "4+4 5 4 1 3 6 E");

        assertThat(scene).hasToString("H1 swimming 10,0; H2 10,1; A1 16,14; A2 16,13; ball 21,8");
        assertThat(kick("kick-off: home; H1 at 10,8; A1 at 16,8", "4+4 1 2 2 3 E"))
                .hasToString("H1 10,6; A1 16,11; ball 21,8");
    }

    @Test
    void aGustCarriesTheKickOn() {
        assertThat(kick(CREWS, "4+5 3 E")).hasToString("H1 10,5; A1 16,11; ball 24,8");
    }

    @Test
    void theWhipMovesEachReceiverOneSquareEvenOverHalfway() {
        Scene scene = kick("kick-off: home; H1 at 13,8; A1 at 14,8; A2 at 15,3", "5+5")
                .play("shift A1 13,7");

        assertThat(scene.refusal("shift A1 12,7")).isInstanceOf(OutOfMovement.class);
        assertThat(scene.play("no", "E")).hasToString("H1 13,8; A1 13,7; A2 15,3; ball 21,8");
    }

    @Test
    void aBoardingPartyIsAFreeTurnBeforeTheBallLands() {
        Scene caught = kick("kick-off: home; H1 at 13,8; A1 at 16,11", "5+6").play("H1 move; run 20,8; done", "2 4");

        assertThat(caught).hasToString("H1* 20,8; A1 16,11");
        assertThat(Vector.of(caught.state().turn(0), caught.state().turn(1))).containsExactly(0, 1);
    }

    @Test
    void theOctopusTestsTheStrengthOfThoseOnTheSidelines() {
        assertThat(kick("kick-off: home; H1 at 10,1; H2 at 10,2; A1 at 16,15", "6+6 3 4 E"))
                .hasToString("H1 dead; H2 10,2; A1 16,15; ball 21,8");
    }

    @Test
    void aKickThatLandsOrBouncesInTheKickersHalfIsATouchback() {
        Scene scene = Scene.exactly(CREWS + "; A2 at 18,3; A3 at 19,3: no hands");

        assertThat(scene.play("square 14,8", "W 1 2+3").menu()).containsExactly("player A1", "player A2");
        assertThat(scene.play("square 15,8; player A2", "W 1 2+3 W")
                        .state()
                        .carrier()
                        .map(Player::name))
                .contains("A2");
        assertThat(Scene.exactly(CREWS + ": no hands")
                        .play("square 14,8; square 20,2", "W 1 2+3")
                        .state()
                        .ballSquare())
                .contains(at(20, 2));
    }

    @Test
    void aKickIntoTheWaterGivesOneFreeMoveWithNoGoingForIt() {
        Scene splash = Scene.exactly("kick-off: home; H1 at 10,5; A1 at 20,6; A2 at 20,7")
                .play("square 20,2", "N 5 2+3");
        Scene fetched = splash.play("player A1; run 20,1; step 20,0", "4 3");

        assertThat(fetched).hasToString("H1 10,5; A1* swimming 20,0; A2 20,7");
        assertThat(fetched.play("A1 move; step 20,1").player("A1").isStanding()).isTrue();
        assertThat(splash.play("player A1; run 20,1; step 20,0", "4 2"))
                .hasToString("H1 10,5; A1 swimming 20,0; A2 20,7; ball 20,0");
        assertThat(splash.play("player A2").refusal("path 21,6 21,5 21,4 21,3 21,2 21,1 20,0"))
                .isInstanceOf(OutOfMovement.class);
    }

    @Test
    void theStormTestsEveryonesFeetAndGripAndBlowsTheBall() {
        Scene scene = kick(CREWS + ": 4/5/1/9; weather: perfect storm", "2+3 3 3 3 6 2 W W 4");

        assertThat(scene).hasToString("H1 prone 10,2; A1 16,11; ball 15,8");
        assertThat(scene.refusal("A1 pass")).isEqualTo(new NoThrowsInAStorm());
        assertThat(scene.allows("A1 hand-off")).isTrue();
        assertThat(scene.play("end turn", "E 4")).hasToString("H1 prone 10,2; A1 16,11; ball 19,8");
    }

    @Test
    void byHouseRuleTheStormStrikesAfterEveryTurnAndSweepsOffEvenTheRooted() {
        var setup = BloodBowl.game()
                .rule("storm", "each-turn")
                .position("weather: perfect storm; H1 at 10,2: rooted; A1 at 16,11: ball");

        assertThat(Scene.of(setup).play("end turn", "4 3 2 4 3 E 4 S 1"))
                .hasToString("H1 swimming 10,0; A1 prone 16,11; ball 17,12");
    }
}
