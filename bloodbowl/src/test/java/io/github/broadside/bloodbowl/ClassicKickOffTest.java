package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.MatchEvent.ReRollsChanged;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.rules.WrappedDice;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.GivenDice;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassicKickOffTest {
    private static final String TEAMS = "kick-off: home; H1 at 10,5; A1 at 16,11";

    /** A kick that comes down on 20,8, and then the dice of the table. */
    private static Scene kick(String position, String dice) {
        return before(position).play("square 19,8", "E 1 " + dice);
    }

    private static Scene before(String position) {
        return Scene.of(BloodBowl.game().rule("edition", "classic").position(position));
    }

    @Test
    void aKickThatLandsOrBouncesOffThePitchIsATouchback() {
        assertThat(before(TEAMS).play("square 20,1", "N 1 1+1")).hasToString("H1 10,5; A1* 16,11");
        assertThat(before(TEAMS).play("square 20,2", "N 1 1+1 N")).hasToString("H1 10,5; A1* 16,11");
    }

    @Test
    void getTheRefIsABribeEach() {
        BloodBowlState state = kick(TEAMS, "1+1 E").state();

        assertThat(Vector.of(0, 1).map(seat -> state.stock(seat, Contraband.BRIBE)))
                .containsExactly(1, 1);
    }

    @ParameterizedTest
    @CsvSource({"0, '', 1", "7, '', 6", "4, 3, 5", "4, 4, 3"})
    void aRiotMovesBothMarkers(int marker, String die, int after) {
        BloodBowlState state = kick(TEAMS + "; home: turn " + marker + "; away: turn " + marker, "1+2 " + die + " E")
                .state();

        assertThat(Vector.of(state.turn(0), state.turn(1))).containsExactly(after, after + 1);
    }

    @Test
    void atAPerfectDefenceTheSameKickersMaySetUpAgain() {
        Scene scene = kick(TEAMS + "; H2 at 13,8; H3", "2+2");

        assertThat(scene.play("set up H1 13,8 H2 13,7", "E"))
                .hasToString("H1 13,8; H2 13,7; H3 reserve; A1 16,11; ball 21,8");
        assertThat(scene.play("no", "E").toString()).startsWith("H1 10,5; H2 13,8");
        assertThat(scene.refusal("set up H1 13,8 H3 13,7").kind()).isEqualTo("unfit");
        assertThat(scene.refusal("set up H1 13,8 H2 5,5").kind()).isEqualTo("too-few-on-the-line");
    }

    @Test
    void anUnmarkedReceiverMayMoveUnderAHighKick() {
        Scene scene = kick(TEAMS + "; H2 at 13,8; A2 at 14,8", "2+3");

        assertThat(scene.menu()).containsExactly("player A1", "no");
        assertThat(scene.play("player A1", "4").toString()).contains("A1* 20,8");
        assertThat(kick(TEAMS + "; A2 at 20,8", "2+3 4").toString()).contains("A1 16,11; A2* 20,8");
    }

    @ParameterizedTest
    @CsvSource({"3+3 3 1, 1-0", "3+3 2 1, 1-1", "4+4 1 1, 0-1"})
    void theHigherD3AndFameGainsAReRollAndATieGivesBoth(String dice, String reRolls) {
        assertThat(kick(TEAMS + "; away: fame 1", dice + " E").toString()).endsWith("rerolls " + reRolls);
    }

    @ParameterizedTest
    @CsvSource({"3+3, 0", "4+4, 1"})
    void cheerleadersCountForTheFansAndCoachesForTheCoaching(String table, int gainer) {
        var staffed = BloodBowl.game()
                .rule("edition", "classic")
                .scenario("orc-v-orc")
                .home(team -> team.withCheerleaders(1))
                .away(team -> team.withCoaches(1));

        Scene scene = Scene.start(staffed, "3+3 3+3 3+4 1")
                .play("kick; formation zone; formation wedge; square 24,2", "W 1 " + table + " 2 2 W");

        assertThat(scene.events().filter(ReRollsChanged.class::isInstance))
                .containsExactly(new ReRollsChanged(scene.state().crew(gainer).name(), 1));
    }

    @Test
    void aChangeToNiceWeatherMovesTheKickASquare() {
        assertThat(kick(TEAMS, "3+4 3+4 N E").toString()).endsWith("ball 21,7");
        assertThat(kick(TEAMS, "3+4 6+6 E").state().weather()).isEqualTo(Weather.BLIZZARD);
    }

    @Test
    void aQuickSnapIsOneSquareEachEvenOverHalfway() {
        assertThat(kick("kick-off: home; H1 at 13,7; A1 at 14,8", "4+5").play("shift A1 13,8", "E"))
                .hasToString("H1 13,7; A1 13,8; ball 21,8");
    }

    @Test
    void aBlitzIsAFreeTurnForTheUnmarked() {
        Scene scene = kick(TEAMS + "; H2 at 13,8; A2 at 14,8", "5+5");

        assertThat(Setup.read(BloodBowl.GAME, Json.of(scene.state())).layOut()).contains(scene.state());
        assertThat(scene.allows("H1 blitz")).isTrue();
        assertThat(scene.refusal("H2 block").kind()).isEqualTo("pinned");
        assertThat(scene.play("end turn", "E").play("end turn").allows("H2 block"))
                .isTrue();
        assertThat(scene.play("end turn", "E").state().turn(0)).isZero();
    }

    @Test
    void aRockHitsTheLowerSideOrBoth() {
        assertThat(rock(4, 3, 4, 4, 5)).hasToString("H1 10,5; A1 knocked-out; A2 24,2; ball 21,8");
        assertThat(rock(3, 3, 1, 2, 4, 4, 5)).hasToString("H1 stunned 10,5; A1 knocked-out; A2 24,2; ball 21,8");
    }

    /** The rock finds the first player of a side. */
    private static Scene rock(int... faces) {
        GivenDice given = GivenDice.of(Vector.of(5, 1, 5, 6).appendAll(Vector.ofAll(faces)), Vector.empty());
        Umpire umpire = Umpire.silent(new WrappedDice(given) {
            @Override
            public int pick(Draw<?> draw) {
                return 0;
            }
        });
        return new Scene(
                BloodBowl.GAME.apply(
                        before(TEAMS + "; A2 at 24,2").state(), BloodBowl.GAME.parse("square 19,8"), umpire),
                Vector.empty());
    }

    @Test
    void invadersStunOnASixWithTheirFameButNeverOnAOne() {
        assertThat(kick(TEAMS + "; H2 at 5,5; H3 at 6,6: ball and chain; away: fame 2", "6+6 4 3 6 5 E"))
                .hasToString("H1 stunned 10,5; H2 5,5; H3 knocked-out; A1 16,11; ball 21,8");
        assertThat(kick(TEAMS + "; away: fame 5", "6+6 1 1 E")).hasToString("H1 10,5; A1 16,11; ball 21,8");
    }
}
