package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Match;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.table.Path;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** What someone who plays by pointing is shown. */
class TableTest {
    private static Match<BloodBowlState, BloodBowlAction> playing(String position, String... actions) {
        return Vector.of(actions)
                .foldLeft(
                        BloodBowl.game().position(position).start(Dice.seeded(1)),
                        (match, text) -> match.playText(text).get());
    }

    private static Dialogue<BloodBowlAction> asked(Match<BloodBowlState, BloodBowlAction> match, String... values) {
        return match.options().get().after(Vector.of(values)).get();
    }

    private static boolean shades(Seq<Mark> marks, Ink ink, int x, int y) {
        return coats(marks, ink, x, y) > 0;
    }

    private static int coats(Seq<Mark> marks, Ink ink, int x, int y) {
        return marks.count(mark -> mark instanceof Mark.Area area
                && area.ink() == ink
                && area.shape().contains(Square.at(x, y).centre()));
    }

    @Test
    void theScoreboardHasAllThatIsOffTheRaft() {
        BloodBowlState state = playing(
                        "home: turn 3, score 2, rerolls 1, surgeon, lifebuoy, shark bait; H1 at 5,5; H2; H3: knocked out; A1 at 20,5")
                .state();
        Scoreboard.Side home = BloodBowl.GAME.scoreboard(state).sides().head();

        assertThat(home.score()).isEqualTo("2");
        assertThat(home.has())
                .containsExactly(
                        "half 1, turn 3 of 8",
                        "1 re-roll",
                        "1 in reserve",
                        "1 knocked out",
                        "Surgeon",
                        "Lifebuoy",
                        "Shark Bait");
        assertThat(BloodBowl.GAME.glossary(state).keySet()).contains("Surgeon", "Lifebuoy", "Shark Bait");
    }

    @Test
    void everySkillAndPurchaseExplainsItselfAsTheManualDoes() throws IOException {
        Map<String, String> glossary =
                BloodBowl.GAME.glossary(BloodBowl.game().layOut().get());
        String manual = Files.readString(java.nio.file.Path.of("../docs/bloodbowl-skills.md"));

        assertThat(Skills.all())
                .allSatisfy(skill -> assertThat(manual)
                        .contains("| " + skill.title() + " | "
                                + glossary.get(skill.title()).get() + " |"));
        assertThat(glossary.keySet())
                .containsAll(Market.CONTRABAND.goods().map(Contraband::title))
                .contains("Freebooter", "Old Capstan");
        assertThat(BloodBowl.GAME.glossary(playing("H1 at 5,5: guard").state()).keySet())
                .contains("Guard")
                .doesNotContain("Leap");
    }

    @Test
    void aBlockSaysHowManyDiceAndWhoPicks() {
        var match = playing(
                "H1 at 10,8: 6/5/3/8, multiple block, guard; A1 at 9,8: 6/1/3/8; A2 at 11,8: 6/5/3/8", "H1 block");

        assertThat(asked(match, "block").next().map(Answer::label))
                .containsExactly("Player, Player #1: 3 dice, you pick", "Player, Player #2: 2 dice, they pick");
        assertThat(asked(match, "block", "A2").next().map(Answer::label))
                .as("5 against 1, 2 and an assist")
                .containsExactly("Player, Player #1: 2 dice, you pick");
    }

    @Test
    void aRunShowsItsRouteAndTheTackleZones() {
        Seq<Mark> guides = asked(playing("H1 at 10,8; A1 at 15,8", "H1 move"), "run", "12,8")
                .guides();

        assertThat(guides)
                .contains(Mark.arrow(
                        Path.of(
                                Square.at(10, 8).centre(),
                                Square.at(11, 8).centre(),
                                Square.at(12, 8).centre()),
                        Ink.GOLD));
        assertThat(shades(guides, Ink.SHOT, 14, 7)).isTrue();
        assertThat(shades(guides, Ink.SHOT, 13, 7)).isFalse();
    }

    @Test
    void aPassShowsItsRangesItsLineAndWhoCouldIntercept() {
        var match = playing("H1 at 8,8: ball; A1 at 11,9; A2 at 11,10", "H1 pass");
        Seq<Mark> aimed = asked(match, "throw", "14,8").guides();

        assertThat(Vector.of(11, 14, 18, 21, 22)
                        .map(x -> coats(asked(match, "throw").guides(), Ink.CHALK, x, 8)))
                .containsExactly(4, 3, 2, 1, 0);
        assertThat(aimed)
                .contains(Mark.dashed(Square.at(8, 8).centre(), Square.at(14, 8).centre(), Ink.GOLD));
        assertThat(shades(aimed, Ink.SHOT, 11, 9)).isTrue();
        assertThat(shades(aimed, Ink.SHOT, 11, 10)).isFalse();
        assertThat(asked(match, "throw").next().map(Answer::label)).contains("14,8: short pass");
    }

    @Test
    void aSetUpShowsEachReserveOnAButtonAndThenOnHisSquare() {
        var match = playing("set-up: home; home: human; H1: Blitzer; H2; A1");

        assertThat(asked(match, "set up").next().head().label()).endsWith("Blitzer #1: 7/3/3/8, Block");
        assertThat(asked(match, "set up", "H1", "13,8").guides())
                .anyMatch(mark -> mark instanceof Mark.Piece piece
                        && piece.id().equals("H1")
                        && piece.body().centre().equals(Square.at(13, 8).centre()));
    }

    @Test
    void theSniperCanBePointedAtAnyoneStanding() {
        assertThat(asked(playing("home: sniper; H1 at 5,5; A1 at 20,5; A2 at 20,9: prone"), "snipe")
                        .next()
                        .map(Answer::value))
                .containsExactlyInAnyOrder("H1", "A1");
    }

    @Test
    void everyActionOfCrewsWithRandomSkillsCanBePointedAtWithNoTagOnAButton() {
        for (int seed = 0; seed < Integer.getInteger("games", 1); seed++) {
            var match = RandomMatchesTest.gifted(seed).start(Dice.seeded(seed));
            while (!match.isOver() && match.decisions() < 150) {
                BloodBowlAction action = RandomMatchesTest.EAGER.choose(match.decision(seed));
                Dialogue<BloodBowlAction> dialogue = match.options().get();
                for (String value : dialogue.answersFor(action)) {
                    assertThat(dialogue.next().map(Answer::label))
                            .noneMatch(label -> label.matches(".*\\b[HA]\\d+\\b.*"));
                    dialogue = dialogue.after(value).get();
                    assertThat(dialogue.guides().size())
                            .as("few enough to draw at once")
                            .isLessThan(150);
                }
                assertThat(dialogue.action()).contains(action);
                match = match.then(action);
            }
        }
    }

    private static Option<Fraction> chance(Dialogue<BloodBowlAction> question, String value) {
        return question.next()
                .find(answer -> answer.value().equals(value))
                .get()
                .chance();
    }

    @Test
    void aLeapHasItsChance() {
        var leaping = asked(playing("H1 at 10,2: leap; A1 at 11,2; ball: 8,2", "H1 move"), "leap");

        assertThat(chance(leaping, "12,2")).contains(Fraction.of(1, 2));
        assertThat(chance(leaping, "8,2")).as("4+, and 3+ to pick up").contains(Fraction.of(1, 3));
        assertThat(chance(leaping, "10,0")).isEmpty();
    }

    @Test
    void aThrowOrHandOffToATeamMateHasTheChanceThatHeCatchesIt() {
        String position = "H1 at 8,8: ball, pass; H2 at 14,8; H3 at 8,9; A1 at 11,8";
        var throwing = asked(playing(position, "H1 pass"), "throw");

        assertThat(chance(throwing, "14,8"))
                .as("no 6 to intercept, 4+ with a re-roll, and 3+")
                .contains(Fraction.of(5 * 3 * 2, 6 * 4 * 3));
        assertThat(chance(throwing, "5,5")).isEmpty();
        assertThat(chance(asked(playing(position, "H1 hand-off"), "hand-off"), "H3"))
                .contains(Fraction.of(2, 3));
    }
}
