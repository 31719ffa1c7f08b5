package io.github.broadside.bloodbowl.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction.Accept;
import io.github.broadside.bloodbowl.BloodBowlAction.Buy;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlParts;
import io.github.broadside.bloodbowl.BloodBowlSetup;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Wound;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.core.Bot;
import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The heuristic in front of a crowd and a referee, and under a club's own rules. */
class ClassicBotTest {
    private static final BloodBowlSetup CLASSIC = BloodBowl.game().rule("edition", "classic");

    /** What it does in the home team's turn, on dice that always show the same face. */
    private static Seq<String> turn(BloodBowlSetup setup, String position, int face) {
        return Drill.of(setup, position, "", String.valueOf(face)).played();
    }

    @Test
    void itPushesAnOpponentIntoTheCrowd() {
        assertThat(turn(CLASSIC, "H1 at 10,2: 6/4/3/8, block; A1 at 10,1; A2 at 11,3", 3))
                .contains("block A1");
    }

    @Test
    void inFrontOfARefereeItFoulsOnlyWhatIsWorthIt() {
        String hard = "home: human; away: orc; H1 at 10,8: Blitzer; A1 at 11,8: Lineman, prone";
        String soft =
                "home: human; away: wood-elf; H1 at 10,8: Lineman, dirty player; H2 at 12,8: acted; H3 at 12,9: acted; A1 at 11,8: Wardancer, prone";

        assertThat(turn(BloodBowl.game(), hard, 2)).contains("foul A1");
        assertThat(turn(CLASSIC, hard, 2)).doesNotContain("foul A1");
        assertThat(turn(CLASSIC, soft.replace("human", "human, bribe"), 2)).containsSubsequence("foul A1", "yes");
    }

    @ParameterizedTest
    @CsvSource({"6 1, true", "1 1, false"})
    void itKeepsTheApothecaryForLastingHarm(String d68, boolean calls) {
        int[] faces = Arrays.stream(("6 5 5 5 5 " + d68).split(" ", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        var match = Vector.of("H1 block", "block A1", "square 12,8", "no")
                .foldLeft(
                        CLASSIC.position("away: apothecary; H1 at 10,8; A1 at 11,8")
                                .start(Dice.given(faces)),
                        (soFar, text) -> soFar.playText(text).get());

        assertThat(BloodBowl.heuristic().choose(match.decision(1))).isEqualTo(calls ? new Accept() : new Decline());
    }

    @Test
    void goblinsBuyBribesForTheirSecretWeapons() {
        var match = CLASSIC.scenario("goblin-v-orc")
                .away(team -> team.withReRolls(6))
                .start(Dice.seeded(1));

        assertThat(BloodBowl.heuristic().choose(match.decision(1))).isEqualTo(new Buy(Contraband.BRIBE));
    }

    @Test
    void itsTablesFollowAClubsRules() {
        OwnRule harsh = OwnRule.named("harsh", "Every feat is at -2, and every injury a casualty.")
                .modifying(BloodBowlParts.FEAT, -2, "harsh")
                .setting(BloodBowlParts.INJURY, Wound.CASUALTY);
        BloodBowlState state = Drill.at(CLASSIC.rules(rules -> rules.with(harsh)), "H1 at 5,8; A1 at 20,8");
        var scene = new Scene((BloodBowlPosition) state, 0, BloodBowlPlaybook.HABITS);

        assertThat(RollOdds.dodge(scene, scene.piece("H1"))).isEqualTo(1 / 3.0);
        assertThat(RollOdds.goesForIt(scene, scene.piece("H1"))).isEqualTo(1 / 2.0);
        assertThat(scene.piece("A1").frailty(state.rules())).isGreaterThan(1);
    }

    @Test
    void itBeatsRandomPlay() {
        int games = Integer.getInteger("games", 2);

        assertThat(Vector.range(0, games)
                        .count(seed -> CLASSIC.start(Dice.seeded(seed))
                                .playOut(Vector.of(BloodBowl.heuristic(), Bot.random()), seed)
                                .result()
                                .get()
                                .winners()
                                .contains(0)))
                .isGreaterThanOrEqualTo((int) Math.ceil(0.9 * games));
    }
}
