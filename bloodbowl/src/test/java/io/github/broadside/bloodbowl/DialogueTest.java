package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Match;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class DialogueTest {
    private static Dialogue<BloodBowlAction> asked(Match<BloodBowlState, BloodBowlAction> match, String... values) {
        return match.options().get().after(Vector.of(values)).get();
    }

    private static Match<BloodBowlState, BloodBowlAction> at(Topic topic, String scenario) {
        var match = BloodBowl.game().scenario(scenario).start(Dice.seeded(1));
        while (match.state().prompt().get().topic() != topic) {
            match = match.timeOut().get();
        }
        return match;
    }

    @Test
    void aCrewIsSetUpByPointingAndTheLastThreeMustThenManTheLine() {
        var match = at(Topic.SET_UP, "human-v-orc");
        int seat = match.toAct().get();
        Dialogue<BloodBowlAction> dialogue = asked(match, "set up");
        for (int placed = 0; placed < 8; placed++) {
            dialogue = dialogue.then(dialogue.next().head());
            dialogue = dialogue.then(dialogue.next()
                    .find(answer -> !Square.parse(answer.value()).isOnLineOf(seat))
                    .get());
        }
        dialogue = dialogue.then(dialogue.next().head());

        assertThat(dialogue.next().map(answer -> Square.parse(answer.value())))
                .hasSize(7)
                .allMatch(square -> square.isOnLineOf(seat));

        while (dialogue.next().nonEmpty()) {
            dialogue = dialogue.then(dialogue.next().head());
        }
        assertThat(match.then(dialogue.action().get()).state().players(seat).count(Player::isOnRaft))
                .isEqualTo(11);
    }

    @Test
    void aWrongSquareInASetUpIsRefusedForWhatIsWrongWithIt() {
        var match = at(Topic.SET_UP, "human-v-orc");
        Dialogue<BloodBowlAction> dialogue = asked(match, "set up");
        String overTheLine = match.toAct().contains(0) ? "14,8" : "13,8";

        assertThat(dialogue.then(dialogue.next().head()).after(overTheLine).getLeft())
                .isInstanceOf(BloodBowlRefusal.OutsideOwnHalf.class);
    }

    @Test
    void aRunIsOfferedToEverySquareInReachWithItsChance() {
        var match = BloodBowl.game().position("""
                home: human
                     10   11
                5    H1   A1
                H1: Lineman
                """).start(Dice.seeded(1));
        assertThat(asked(match, "H1").next().map(Answer::value)).contains("move", "block", "blitz");

        Seq<Answer> squares = asked(match.playText("H1 move").get(), "run").next();
        Answer oneBack = squares.find(answer -> answer.value().equals("9,5")).get();

        assertThat(oneBack.chance()).as("a dodge on 3+").containsExactly(Fraction.of(2, 3));
        assertThat(oneBack.at()).containsExactly(Square.at(9, 5).centre());
        assertThat(squares.map(Answer::value))
                .as("six squares and two more")
                .contains("2,5")
                .doesNotContain("1,5");
    }

    @Test
    void aFreebooterIsHiredWithOrWithoutASkill() {
        var rich = Json.parse("""
                {"home": {"name": "Rich", "team": "human", "treasury": 500000, "members": [%s]}, "away": "orc"}""".formatted(Vector.rangeClosed(1, 11)
                .map("{\"number\": %d, \"position\": \"Lineman\"}"::formatted)
                .mkString(",")));
        var match = ScenarioFile.of(rich).setUp(Games.untyped("bloodbowl")).start(Dice.seeded(1));
        assertThat(match.options().get().free()).containsExactly(Free.whole(0, 500_000, "gold"));
        match = match.playText("convert 500000").get();
        while (!match.toAct().contains(0)) {
            match = match.timeOut().get();
        }

        var hiring = match.options()
                .get()
                .after(Vector.of("hire freebooter", "Blitzer"))
                .get();

        assertThat(hiring.action()).containsExactly(new BloodBowlAction.HireFreebooter("Blitzer", Option.none()));
        assertThat(hiring.next().map(Answer::value)).contains("guard", "tackle").doesNotContain("block", "dodge");
    }

    private static Match<BloodBowlState, BloodBowlAction> playing(String position, String action) {
        return BloodBowl.game()
                .position(position)
                .start(Dice.seeded(1))
                .playText(action)
                .get();
    }

    private static Option<Fraction> chanceOfStep(Match<BloodBowlState, BloodBowlAction> match, String square) {
        return asked(match, "step")
                .next()
                .find(answer -> answer.value().equals(square))
                .get()
                .chance();
    }

    @Test
    void aStepHasItsChanceUnlessItIsADive() {
        var marked = playing("H1 at 10,1; A1 at 11,1; ball: 9,2", "H1 move");

        assertThat(chanceOfStep(marked, "9,1")).as("a dodge on 3+").containsExactly(Fraction.of(2, 3));
        assertThat(chanceOfStep(marked, "10,2")).as("a dodge on 4+").containsExactly(Fraction.of(1, 2));
        assertThat(chanceOfStep(marked, "9,2")).as("and a pick-up on 3+").containsExactly(Fraction.of(4, 9));
        assertThat(chanceOfStep(marked, "9,0")).isEmpty();
        assertThat(chanceOfStep(playing("H1 at 10,5", "H1 move"), "9,5")).containsExactly(Fraction.of(1, 1));
    }

    @Test
    void aBlockHasTheChanceThatItsDiceFellTheDefender() {
        assertThat(asked(playing("H1 at 10,5; A1 at 11,5", "H1 block"), "block")
                        .next()
                        .head()
                        .chance())
                .as("both down, stumbles or down")
                .containsExactly(Fraction.of(1, 2));
        assertThat(asked(playing("H1 at 10,5; A1 at 11,5: block, dodge", "H1 block"), "block")
                        .next()
                        .head()
                        .chance())
                .containsExactly(Fraction.of(1, 6));
        assertThat(asked(playing("H1 at 10,5; A1 at 11,5: wrestle", "H1 block"), "block")
                        .next()
                        .head()
                        .chance())
                .isEmpty();
    }

    @Test
    void skillsGoByTheirTitles() {
        var turn = BloodBowl.game().position("H1 at 10,5: diving-tackle").start(Dice.seeded(1));

        assertThat(asked(turn, "waive", "H1").next().map(Answer::label)).containsExactly("Diving Tackle");
        assertThat(new Prompt(Topic.USE_SKILL, 0, "H1", "diving-tackle").sentence())
                .isEqualTo("Does H1 use Diving Tackle?");
    }

    @Test
    void theKickIsAimedWithNoButtonBeforeTheSquare() {
        var match = at(Topic.KICK, "human-v-orc");

        assertThat(asked(match).next())
                .as("the receivers' half")
                .hasSize(13 * 15)
                .allMatch(answer -> answer.at().isDefined());
        assertThat(asked(match).then(asked(match).next().head()).action().get())
                .isInstanceOf(BloodBowlAction.PickSquare.class);
        assertThat(BloodBowl.GAME.hints(match.state()))
                .singleElement()
                .matches(hint -> hint.verb().equals("square") && hint.targets().size() == 13 * 15);
    }
}
