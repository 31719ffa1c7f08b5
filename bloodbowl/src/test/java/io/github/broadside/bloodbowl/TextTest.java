package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Event;
import io.github.broadside.core.Hint;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "h7  BLITZ | H7 blitz",
                "H7 hand off | H7 hand-off",
                "Run (12, 8) | run 12,8",
                "path 1,2 3,4 | path 1,2 3,4",
                "block a1 AND a2 | block A1 and A2",
                "reroll Sure Hands | reroll sure-hands",
                "die Both Down | die both-down",
                "buy Shark Bait | buy shark-bait",
                "convert 150,000 | convert 150000",
                "hire freebooter Black Orc Blocker with Mighty Blow | hire freebooter \"Black Orc Blocker\" with mighty-blow",
                "setup h1 13,7 h2 13,8 | set up H1 13,7 H2 13,8",
                "waive h1 Ball & Chain | waive H1 ball-and-chain",
                "END TURN | end turn",
                "pickup | pick up"
            })
    void actionsAreReadAsPeopleTypeThem(String typed, String written) {
        assertThat(BloodBowl.GAME.text(BloodBowl.GAME.parse(typed))).isEqualTo(written);
        assertThat(BloodBowl.GAME.parse(written)).isEqualTo(BloodBowl.GAME.parse(typed));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "dance",
                "H7",
                "H7 dance",
                "step 1",
                "step 1.5,2",
                "done now",
                "convert lots",
                "convert 9999999999",
                "hire"
            })
    void whatIsNoActionIsBadInput(String typed) {
        assertThatThrownBy(() -> BloodBowl.GAME.parse(typed)).isInstanceOf(BadInputException.class);
    }

    @Test
    void aPositionCanBeDrawn() {
        BloodBowlState state = Scene.exactly("""
                turn: away; weather: Pouring Rain   # a comment
                away: Dark Elf, turn 3, score 1, rerolls 2, sniper
                     9   10   11
                0    ~   H3   ~
                1    .   h1   A1*
                A1: Blitzer, Guard
                H2: knocked out
                """).state();

        assertThat(new Scene(state, Vector.empty()))
                .hasToString("H1 prone 10,1; H2 knocked-out; H3 swimming 10,0; A1* 11,1; score 0-1; rerolls 0-2");
        assertThat(state.player("A1").skills()).containsExactly(Skills.BLOCK, Skills.GUARD);
        assertThat(state.player("A1").ag()).isEqualTo(4);
        assertThat(state.weather()).isEqualTo(Weather.POURING_RAIN);
        assertThat(Vector.of(state.turn(0), state.turn(1))).containsExactly(2, 3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "H1 at 3,3; A1 at 3,3 | Two players",
                "H1 at 3,3; H1 at 4,4 | placed twice",
                "H1 at 40,3 | no square",
                "H1 at 3,3: juggling | juggling",
                "H1 at 3,0: prone | cannot be prone",
                "H1: ball | holding the ball",
                "H1 at 3,3: ball; ball: 4,4 | one ball",
                "tide: high | tide",
                "half: 1; half: 2 | twice",
                "home: turn 9 | 0 to 8",
                "3 4; 7 . . . | more squares"
            })
    void aBadPositionIsRefusedWithItsLineAndCause(String drawing, String cause) {
        Refusal refusal = BloodBowl.game().position("\n" + drawing).layOut().getLeft();

        assertThat(refusal.message()).startsWith("Line 2 ").contains(cause);
    }

    @Property(tries = 8, seed = "3")
    void aStatePrintsAsAPositionThatReadsBack(@ForAll long seed) {
        Match<BloodBowlState, BloodBowlAction> match =
                BloodBowl.game().scenario("goblin-v-vampire").start(Dice.seeded(seed));
        while (!match.isOver()
                && (match.decisions() < 100 || match.state().prompt().get().topic() != Topic.TURN)) {
            match = match.then(RandomMatchesTest.EAGER.choose(match.decision(seed)));
        }
        BloodBowlState read =
                BloodBowl.game().position(match.state().toString()).layOut().get();

        if (!match.isOver()) {
            assertThat(withoutComments(read)).isEqualTo(withoutComments(match.state()));
        }
    }

    private static String withoutComments(BloodBowlState state) {
        return state.toString().replaceAll("\\s*#.*", "");
    }

    @Test
    void hintsSayWhatEachPlayerCanDo() {
        Scene scene = Scene.of("H1 at 10,8; A1 at 11,8");
        Seq<Hint> blitzing = BloodBowl.GAME.hints(scene.play("H1 blitz").state());

        assertThat(BloodBowl.GAME.hints(scene.state()))
                .contains(Hint.of("H1", "block"))
                .doesNotContain(Hint.of("H20", "block"));
        assertThat(blitzing).contains(Hint.of("H1", "block").at(Vector.of("A1")));
        assertThat(blitzing.find(hint -> hint.verb().equals("run")).get().targets())
                .contains("18,8")
                .doesNotContain("19,8");
    }

    @Test
    void aBlockIsNarrated() {
        Scene scene = Scene.of("H1 at 10,2; A1 at 10,1").play("H1 block; block A1; square 10,0; no", "3 1");

        assertThat(scene.events().filter(BloodBowlEvent.class::isInstance).map(Event::sentence))
                .containsExactly(
                        "H1 squares up.",
                        "H1 lays into A1, strength 3 against 3.",
                        "The block: pushed.",
                        "A1 is shoved overboard at 10,0.",
                        "A1 sees fins closing in!",
                        "A1 is eaten by the sharks.");
    }

    @Test
    void aFinishedMatchReadsBackWithItsBall() {
        Scene over = Scene.of("half: 2; home: turn 8; away: turn 8; H1 at 10,8: ball")
                .play("end turn");

        assertThat(over.asks()).isEqualTo("nobody");
        assertThat(Scene.exactly(over.state().toString())).hasToString("H1* 10,8");
    }
}
