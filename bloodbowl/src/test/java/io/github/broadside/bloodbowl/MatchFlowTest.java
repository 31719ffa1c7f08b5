package io.github.broadside.bloodbowl;

import static io.github.broadside.bloodbowl.Square.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.bloodbowl.BloodBowlRefusal.CrowdedWideZone;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Occupied;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OutsideOwnHalf;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OverTheLimit;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Overspent;
import io.github.broadside.bloodbowl.BloodBowlRefusal.TooFewOnTheLine;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.bloodbowl.BloodBowlRefusal.WrongNumberSetUp;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewFault;
import io.github.broadside.bloodbowl.crew.CrewFault.AlreadyHired;
import io.github.broadside.bloodbowl.crew.Crews;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.IllegalCrew;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MatchFlowTest {
    private static final Crew HUMANS = Crews.readyMade("human").withFanFactor(0).withTreasury(0);
    private static final BloodBowlSetup EVEN =
            BloodBowl.game().withAnyCrews().crews(HUMANS, HUMANS.withName("Visitors"));
    private static final String FAIR_DAY = "3+3 3+3 3+4";
    private static final String LAST_TURN = "half: 2; home: turn 8, rerolls 2; away: turn 8; H1 at 10,8; A1 at 20,8";

    @ParameterizedTest
    @CsvSource({"3+3 3+3, 0, 0", "3+4 3+3, 1, 0", "1+2 3+3, 0, 2"})
    void fameComesFromTheGate(String gates, int home, int away) {
        BloodBowlState state = Scene.start(EVEN, gates + " 3+4 1").state();

        assertThat(Vector.of(state.fame(0), state.fame(1))).containsExactly(home, away);
    }

    @Test
    void theRicherCrewConvertsAndBuysFirstAndTheUnderdogGetsTheDifference() {
        var setup = EVEN.away(crew -> crew.withReRolls(crew.reRolls() + 2).withTreasury(120_000));
        Scene converting = Scene.start(setup, FAIR_DAY);
        Scene buying = converting.play("convert 110,000");
        Scene underdog = buying.play("buy grog; buy grog");

        assertThat(converting.refusal("convert 120001")).isEqualTo(new Overspent(120_001, 120_000));
        assertThat(buying.refusal("buy sniper")).isEqualTo(new Overspent(150_000, 110_000));
        assertThat(underdog.asks()).isEqualTo("home buy-contraband");
        assertThat(underdog.state().piecesOfEight(0)).isEqualTo(100_000);
        assertThat(underdog.state().bootyConverted(1)).isEqualTo(110_000);
    }

    @ParameterizedTest
    @CsvSource({"on-top, away, 400000, 50000", "adds-to-value, home, 300000, 200000"})
    void convertedBootyChangesWhoIsTheUnderdogOnlyIfItAddsToValue(String booty, String first, int home, int away) {
        var setup = EVEN.rule("booty", booty)
                .home(crew -> crew.withTreasury(300_000))
                .away(crew -> crew.withReRolls(crew.reRolls() + 2).withTreasury(50_000));
        Scene buying = Scene.start(setup, FAIR_DAY).play("convert 50000; convert 300000");

        assertThat(buying.asks()).isEqualTo(first + " buy-contraband");
        assertThat(Vector.of(buying.state().piecesOfEight(0), buying.state().piecesOfEight(1)))
                .containsExactly(home, away);
    }

    @Test
    void aSaveThatDoesNotMentionBootyGoesOnWithItAddingToValue() {
        assertThat(JsonReader.plain().read(Json.object(), BloodBowlRules.class).booty())
                .isEqualTo(BloodBowlRules.Booty.ADDS_TO_VALUE);
    }

    @Test
    void hiredHandsJoinTheReserves() {
        var setup = EVEN.rule("booty", "adds-to-value").home(crew -> crew.withTreasury(500_000));
        Scene hired = Scene.start(setup, FAIR_DAY + " 1")
                .play("convert 500000; hire freebooter lineman with sure hands; hire swashbuckler marlinspike meg");
        Seq<Player> hands = hired.state().players(0).takeRight(2);

        assertThat(hired.state().piecesOfEight(0)).isEqualTo(500_000 - 130_000 - 150_000);
        assertThat(hands.head().skills()).containsExactlyInAnyOrder(Skills.LONER, Skills.SURE_HANDS);
        assertThat(hands.last().member().hire()).isEqualTo(Hire.SWASHBUCKLER);
        assertThat(hired.refusal("hire freebooter lineman with dodge")).isInstanceOf(CrewFault.class);
        assertThat(hired.play("buy grog; buy grog").refusal("buy grog"))
                .isEqualTo(new OverTheLimit(Contraband.GROG, 2));
        assertThat(hired.play("no").refusal("hire swashbuckler marlinspike meg"))
                .isEqualTo(new AlreadyHired("Marlinspike Meg"));
    }

    @Test
    void twoChefsBothStealFromWhatWasThereBeforeEitherCooked() {
        Scene second = Scene.exactly(
                        "home: turn 8, rerolls 1, ogre chef; away: turn 8, rerolls 3, ogre chef; H1 at 10,8; A1 at 20,8")
                .play("end turn", "4 5 1 6 6 6");

        assertThat(second.toString()).endsWith("rerolls 2-2");
    }

    @Test
    void theSecondHalfIsKickedByThoseWhoReceivedTheFirst() {
        Scene second = Scene.exactly(
                        "first-kicker: home; home: turn 8, grog; away: turn 8; H1 at 10,0; H2: knocked out; A1 at 20,8; A2: knocked out")
                .play("end turn", "4 3 3");

        assertThat(second).hasToString("H1 reserve; H2 reserve; A1 reserve; A2 knocked-out");
        assertThat(second.state().half()).isEqualTo(2);
        assertThat(second.asks()).isEqualTo("away set-up");
    }

    @Test
    void theHeatKeepsAPlayerOutOfOneDrive() {
        Scene scored = Scene.exactly("weather: sweltering heat; H1 at 25,8: ball; H2 at 5,5; A1 at 20,8")
                .play("H1 move; step 26,8", "2 1 2");
        Scene next = scored.play("set up H1 13,8; set up A1 14,8; square 20,8", "E 1 2+3 E");

        assertThat(next).hasToString("H1 13,8; H2 collapsed; A1 14,8; ball 22,8; score 1-0");
    }

    @Test
    void anIllegalSetUpSaysWhatIsWrong() {
        Scene scene = Scene.exactly("set-up: home; H1; H2; H3; H4; H5; H6; H7: casualty; A1");
        String line = "set up H1 13,7 H2 13,8 H3 13,9 ";

        assertThat(scene.allows(line + "H4 5,1 H5 5,4 H6 5,12")).isTrue();
        assertThat(scene.refusal(line + "H4 5,1")).isEqualTo(new WrongNumberSetUp(4, 6));
        assertThat(scene.refusal(line + "H4 5,1 H5 5,4 H6 5,2")).isEqualTo(new CrowdedWideZone(3, 2));
        assertThat(scene.refusal(line + "H4 5,1 H5 5,4 H6 14,8")).isEqualTo(new OutsideOwnHalf(at(14, 8)));
        assertThat(scene.refusal(line + "H4 5,1 H5 5,4 H6 13,8")).isEqualTo(new Occupied(at(13, 8), "H2"));
        assertThat(scene.refusal(line + "H4 5,1 H5 5,4 H7 5,8")).isEqualTo(new Unfit("H7", PlayerStatus.CASUALTY));
        assertThat(scene.refusal("set up H1 13,4 H2 13,8 H3 13,9 H4 5,5 H5 5,6 H6 5,7"))
                .isEqualTo(new TooFewOnTheLine(2, 3));
    }

    @ParameterizedTest
    @EnumSource(Formation.class)
    void everyFormationIsALegalSetUpForAnyNumber(Formation formation) {
        for (int players : new int[] {1, 2, 3, 4, 7, 11, 14}) {
            Scene scene = Scene.exactly("set-up: away; H1; "
                    + Vector.rangeClosed(1, players).map(number -> "A" + number).mkString("; "));
            Seq<Player> placed = scene.play("formation " + Kinds.of(formation))
                    .state()
                    .players(1)
                    .filter(Player::isOnRaft);

            assertThat(scene.allows(placed.map(player ->
                                    player.name() + " " + player.square().get())
                            .mkString("set up ", " ", "")))
                    .isTrue();
        }
    }

    @Test
    void aCrewWithNobodyToFieldGivesAwayATouchdownAndTwoTurns() {
        Scene scene = Scene.start(BloodBowl.game().position("set-up: away; H1; A1: knocked out"), "3 4");

        assertThat(scene).hasToString("H1 reserve; A1 reserve; score 1-0");
        assertThat(Vector.of(scene.state().turn(0), scene.state().turn(1))).containsExactly(2, 2);
        assertThat(Scene.exactly("set-up: away; away: score 3; H1; A1: casualty")
                        .state()
                        .result())
                .contains(Result.win(0, "forfeit"));
    }

    @Test
    void aLevelMatchIsADrawUnlessOvertimeIsPlayed() {
        Scene overtime = Scene.of(LAST_TURN, "overtime", "on").play("end turn; receive", "2");

        assertThat(Scene.of(LAST_TURN).play("end turn").state().result()).contains(Result.draw("full-time"));
        assertThat(overtime.state().half()).isEqualTo(3);
        assertThat(overtime.asks()).isEqualTo("home set-up");
        assertThat(Scene.of("half: 3; H1 at 25,8: ball")
                        .play("H1 move; step 26,8")
                        .state()
                        .result())
                .contains(Result.win(0, "overtime"));
        assertThat(Scene.of(LAST_TURN.replace("half: 2", "half: 3"))
                        .play("end turn", "1 3 1 4")
                        .state()
                        .result())
                .contains(Result.win(1, "shoot-out"));
    }

    @Test
    void theRoundCapStopsTheMatchOnItsScore() {
        assertThat(Scene.of("home: score 1; H1 at 5,5", "round-cap", "1")
                        .play("end turn; end turn")
                        .state()
                        .result())
                .contains(Result.win(0, Result.ROUND_CAP));
    }

    @Test
    void concedingIsFreeOnlyAtSetUpWithTwoPlayersOrFewer() {
        Function<String, Concession> concede = position -> BloodBowl.game()
                .position(position)
                .start(Dice.given())
                .concede(1)
                .get()
                .state()
                .concession(1);

        assertThat(concede.apply("set-up: home; H1; A1; A2")).isEqualTo(Concession.EXCUSED);
        assertThat(concede.apply("set-up: home; H1; A1; A2; A3")).isEqualTo(Concession.PENALISED);
        assertThat(concede.apply("H1 at 5,5; A1 at 20,5")).isEqualTo(Concession.PENALISED);
    }

    @Test
    void anIllegalCrewOrAnUnknownScenarioIsRefused() {
        assertThat(BloodBowl.game()
                        .home(crew -> crew.withMembers(crew.members().take(3)))
                        .layOut()
                        .getLeft())
                .isInstanceOf(IllegalCrew.class);
        assertThatThrownBy(() -> BloodBowl.game().scenario("human-v-kraken"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("wood-elf");
    }

    @Test
    void concedingDoesNotSaveAPlayerWhoIsWaitingForHelp() {
        String block = "H1 block; block A1; square %s; no";
        Scene dying = Scene.of("away: surgeon; H1 at 10,8; A1 at 11,8").play(block.formatted("12,8"), "6 5+5 5+5 6 1");
        Scene hunted = Scene.of("away: shark bait; H1 at 10,2; A1 at 10,1").play(block.formatted("10,0"), "3 1");

        BloodBowlState dead = BloodBowl.GAME.concede(dying.state(), 1, Umpire.silent(Dice.given()));
        BloodBowlState eaten = BloodBowl.GAME.concede(hunted.state(), 1, Umpire.silent(Dice.given()));

        assertThat(dead.player("A1").death()).contains(Death.INJURY);
        assertThat(eaten.player("A1").death()).contains(Death.SHARKS);
        assertThat(dead.concession(0)).isEqualTo(Concession.NONE);
    }

    @Test
    void aSetUpComesOutTheSameInAnyOrder() {
        UnaryOperator<Crew> rich = crew -> crew.withTreasury(90_000);
        Crew skaven = Crews.readyMade("skaven");
        BloodBowlState asked =
                BloodBowl.game().crews(HUMANS, skaven).away(rich).layOut().get();

        assertThat(asked.crew(1)).isEqualTo(skaven.withTreasury(90_000));
        assertThat(BloodBowl.game()
                        .away(rich)
                        .crews(HUMANS, skaven)
                        .scenario("elf-v-orc")
                        .layOut())
                .contains(asked);
        assertThat(BloodBowl.game()
                        .away(rich)
                        .scenario("elf-v-skaven")
                        .layOut()
                        .get()
                        .crew(1))
                .isEqualTo(asked.crew(1));
        assertThat(BloodBowl.game()
                        .position("H1 at 5,5")
                        .scenario("elf-v-orc")
                        .layOut()
                        .get()
                        .players())
                .hasSize(1);
    }

    @Test
    void aPositionAndCrewsAreRefusedTogether() {
        Vector<BloodBowlSetup> both = Vector.of(
                EVEN.position("H1 at 5,5"),
                BloodBowl.game().position("H1 at 5,5").crews(HUMANS, HUMANS),
                BloodBowl.game().position("H1 at 5,5").away(crew -> crew.withReRolls(1)));

        assertThat(both.map(setup -> setup.layOut().getLeft())).containsOnly(new BloodBowlRefusal.PositionAndCrews());
    }
}
