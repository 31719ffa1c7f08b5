package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Save;
import io.github.broadside.core.Setup;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class EditTest {
    private record Own(String id, String title, SkillCategory category) implements Skill {}

    private static final BloodBowlSetup DRAWN =
            BloodBowl.game().position("turn: home; H1 at 10,8: ball; H2 at 11,8; A1 at 20,4");

    private static Seq<String> faultsOf(Setup<?, ?> setup) {
        return ((Refusals.ImpossiblePosition) setup.layOut().getLeft()).faults();
    }

    @Test
    void twoCrewsStartInTheSecondHalf() {
        var edit = BloodBowl.edit()
                .half(2)
                .turnMarker(0, 7)
                .turnMarker(1, 6)
                .score(1, 1)
                .reRolls(0, 0)
                .move("H2", Square.at(24, 8))
                .ballWith("H2")
                .move("A1", Square.at(5, 5))
                .status("A1", PlayerStatus.STUNNED)
                .status("A2", PlayerStatus.DEAD)
                .deeds("H2", new Deeds(0, 1, 0, 0))
                .stock(0, Contraband.GROG, 2)
                .turnOf(0);

        var match = BloodBowl.game().edited(edit).start(Dice.seeded(1));

        BloodBowlState state = match.state();
        assertThat(match.toAct()).contains(0);
        assertThat(Vector.of(state.half(), state.turn(0), state.score(1), state.reRolls(0)))
                .containsExactly(2, 7, 1, 0);
        assertThat(state.player("A2").death()).contains(Death.INJURY);
        assertThat(state.stock(0, Contraband.GROG)).isEqualTo(2);
        assertThat(state.routes("H2").map(Route::destination)).contains(Square.at(26, 8));
        assertThat(match.playOut(Bot.random()).isOver()).isTrue();
    }

    @Test
    void twoPlayersCanChangePlaces() {
        var swap = BloodBowl.edit().move("H1", Square.at(11, 8)).move("H2", Square.at(10, 8));

        var match = DRAWN.start(Dice.seeded(1))
                .correct(swap, "the figures were mixed up")
                .get();

        assertThat(match.state().ballSquare()).contains(Square.at(11, 8));
    }

    @Test
    void everyFaultIsNamed() {
        var edit = BloodBowl.edit()
                .move("H2", Square.at(10, 8))
                .move("A1", Square.at(40, 4))
                .turnMarker(1, 9)
                .set("/ball/carrier", "H9")
                .set("/underWay/pending/1", Json.parse("{\"kind\":\"splash\",\"player\":\"A7\"}"));

        assertThat(faultsOf(DRAWN.edited(edit)))
                .containsExactly(
                        "/board: H2 cannot be on 10,8, with H1",
                        "/board: A1 cannot be on 40,4, which is no square",
                        "The turn marker of the away crew is 9, but must be 0 to 8",
                        "The ball is held by \"H9\", who is nobody",
                        "The player in the pending step \"splash\" is \"A7\", who is nobody");
    }

    @Test
    void aSkillOfOnesOwnNeedsNoNamingToBeCorrectedRound() {
        Skill lucky = new Own("lucky", "Lucky", SkillCategory.GENERAL);
        var match = DRAWN.edited(BloodBowl.edit().skills("H1", lucky)).start(Dice.seeded(1));

        var corrected =
                match.correct(BloodBowl.edit().score(0, 1), "a touchdown").get();

        assertThat(corrected.state().player("H1").skills()).containsExactly(lucky);
        assertThat(Save.parse(Save.of(corrected).toString())
                        .knowing(Vector.of(lucky))
                        .load(BloodBowl.GAME)
                        .replays())
                .isTrue();
    }
}
