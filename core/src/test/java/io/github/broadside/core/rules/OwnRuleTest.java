package io.github.broadside.core.rules;

import static io.github.broadside.core.rules.Darts.AIM;
import static io.github.broadside.core.rules.Darts.GOAL;
import static io.github.broadside.core.rules.Darts.THROW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Edit;
import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Save;
import io.github.broadside.core.Setup;
import io.github.broadside.core.contract.BrokenContract;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.contract.Coverage;
import io.github.broadside.core.rules.Darts.Rules;
import io.github.broadside.core.rules.Darts.State;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.GivenDice;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Vector;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnRuleTest {
    private static final OwnRule STEADY =
            rule("steady").modifying(THROW, 2, "steady hand", state -> state.toAct() == 0);
    private static final OwnRule BIG_DIE =
            rule("big-die").replacing(THROW, (state, dice) -> dice.roll(Roll.die(8, "big throw")));
    private static final OwnRule TIPSY = rule("tipsy")
            .wrapping(
                    THROW,
                    (state, dice, usual) -> dice.roll(Roll.d6("to stand").atLeast(2)) ? usual.resolve(state, dice) : 0);

    private static OwnRule rule(String id) {
        return OwnRule.named(id, "A rule of the house.");
    }

    private static Match<State, String> thrown(Setup<State, String> setup, int... faces) {
        GivenDice dice = Dice.given(faces);
        Match<State, String> match = setup.start(dice).then("throw");
        dice.requireSpent();
        return match;
    }

    private static Rules written(String changes) {
        return Rules.STANDARD.with(
                "own", "[{\"id\": \"ours\", \"about\": \"Ours.\", \"changes\": [" + changes.replace('\'', '"') + "]}]");
    }

    @Test
    void aModifierShowsByItsNameWhenItsConditionHolds() {
        var match = Darts.under(STEADY).start(Dice.given(3, 3)).then("throw");

        assertThat(match.latestEvents().map(Event::sentence))
                .containsExactly("Anne, throw: D6 shows 3 (+2 steady hand) for 5");
        assertThat(match.then("throw").state().scores()).containsExactly(5, 3);
    }

    @Test
    void inAnyOrderAWrapperGoesRoundTheReplacementWhoseRollAloneIsModified() {
        for (Vector<OwnRule> order : Vector.of(STEADY, BIG_DIE, TIPSY).permutations()) {
            assertThat(thrown(Darts.under(order.toJavaArray(OwnRule[]::new)), 2, 8)
                            .latestEvents()
                            .map(Event::sentence))
                    .containsExactly(
                            "Anne, to stand: D6 shows 2, needing 2+: made",
                            "Anne, big throw: D8 shows 8 (+2 steady hand) for 10");
        }
    }

    @Test
    void theLaterOfTwoReplacementsCounts() {
        assertThat(thrown(Darts.under(BIG_DIE, rule("four").setting(THROW, 4)))
                        .state()
                        .scores())
                .containsExactly(4, 0);
    }

    @Test
    void exactOddsFollowTheRule() {
        Odds<Integer> odds = Darts.under(TIPSY)
                .start(Dice.seeded(1))
                .odds("throw", state -> state.scores().head())
                .get();

        assertThat(odds.of(0)).isEqualTo(Fraction.of(1, 6));
        assertThat(odds.of(6)).isEqualTo(Fraction.of(5, 36));
    }

    @Test
    void aTotalOffATableIsItsNearestRow() {
        OwnRule table = rule("table").table(THROW, "2d6", t -> t.on(2, 11, 1).on(12, 9));

        assertThat(thrown(Darts.under(table), 5, 6).state().scores().head()).isEqualTo(1);
        assertThat(thrown(Darts.under(table, STEADY), 6, 6).state().scores().head())
                .isEqualTo(9);
    }

    @Test
    void aRuleThatIsGivenToAPieceHoldsForItAlone() {
        OwnRule heavy = rule("heavy").modifying(THROW, 1, "heavy").modifying(THROW.against(), -2, "daunted");
        var match = Darts.under(heavy.givenTo("MARY")).start(Dice.given(3, 3));

        assertThat(match.then("throw").then("throw").state().scores()).containsExactly(1, 4);
        assertThat(match.state().rules().kindsOf("Mary")).containsExactly("heavy");
        assertThat(Darts.under(heavy.givenTo("Jack")).tryStart(Dice.seeded(1)).getLeft())
                .isEqualTo(new Refusals.NoSuchPiece("Jack"));
    }

    @Test
    void twoEditionsCanBeMixed() {
        OwnRule edition = rule("edition").taking(BIG_DIE).setting(GOAL, 3);

        assertThat(thrown(Darts.under(edition), 7).isOver()).isTrue();
        assertThat(thrown(Darts.under(rule("mixed").taking(edition, THROW)), 7).isOver())
                .isFalse();
    }

    @Test
    void aSaveNamesEachRuleThatTheLoaderLacks() {
        var match = Darts.under(STEADY, TIPSY.givenTo("Anne"), BIG_DIE)
                .start(Dice.seeded(1))
                .then("throw");
        Save save = Save.parse(Save.of(match).toString());

        assertThatThrownBy(() -> save.knowing(Vector.of(STEADY)).load(new Darts()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("needs the house rules \"tipsy\" and \"big-die\"");
        assertThat(save.knowing(Vector.of(BIG_DIE, TIPSY, STEADY))
                        .load(new Darts())
                        .match())
                .isEqualTo(match);
    }

    @Test
    void aCorrectionNeedsNoRuleHandedOver() {
        var match = Darts.under(STEADY).start(Dice.given(1));
        var corrected = match.correct(Edit.<State>of(state -> state.withCharms(Vector.of(3, 3))), "a misdeal")
                .get();

        assertThat(corrected.then("throw").state().scores()).containsExactly(3, 0);
    }

    @Test
    void aRuleThatIsTurnedOffLeavesNoTrace() {
        Rules off = Rules.STANDARD.with(STEADY).with("Steady", "off");

        assertThat(off).isEqualTo(Rules.STANDARD).hasToString("{\"round-cap\":9}");
    }

    @Test
    void aRuleThatIsDataIsSavedWhole() {
        Rules rules = written("{'part': 'throw', 'roll': 'd4', 'table': {'1-3': 1, '4': 11}},"
                + "{'part': 'throw', 'add': 1, 'name': 'behind', 'when': {'score': {'atMost': 5}}},"
                + "{'part': 'goal', 'set': '1 ft'}");
        var match = Darts.under(rules).start(Dice.seeded(1)).then("throw");

        assertThat(thrown(Darts.under(rules), 3).state().scores().head()).isEqualTo(11);
        assertThat(Save.parse(Save.of(match).toString()).load(new Darts()).match())
                .isEqualTo(match);
    }

    @Test
    void dataIsWrittenDownOneWayHoweverItIsSpelled() {
        Rules tidy = written(
                "{'part': 'throw', 'when': {'score': 2}, 'roll': 'd2', 'table': {'1': 0, '2': 6}}, {'part': 'goal', 'add': 12}");
        Rules untidy = written(
                "{'Table': {' 2-2': '6', '1': 0.0}, 'roll': '1 D 2', 'against': 'no', 'PART': 'Throw',"
                        + "'when': {'Score': {'at most': '2', 'at-least': 2}}}, {'part': 'goal', 'add': '1 ft', 'name': 'ours', 'when': {}}");

        assertThat(untidy).hasToString(tidy.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'part': 'toss', 'add': 1}                                    | choose from throw, aim, goal
            {'part': 'throw'}                                             | one of "add", "set" and "table"
            {'part': 'throw', 'add': 1, 'set': 2}                         | one of "add", "set" and "table"
            {'part': 'throw', 'add': 1, 'roll': 'd6'}                     | Unknown key "roll"
            {'part': 'throw', 'add': 99999}                               | at most 10000
            {'part': 'throw', 'add': 1, 'when': {'wind': 1}}              | Unknown fact "wind"; choose from score
            {'part': 'throw', 'add': 1, 'when': {'score': {'over': 1}}}   | Unknown key "over"
            {'part': 'aim', 'set': 1}                                     | aim is a score, which cannot be replaced
            {'part': 'goal', 'set': 51}                                   | gives 51 for goal, which is from 1 to 50
            {'part': 'goal', 'set': '1 cm'}                               | goal is a whole number of inches
            {'part': 'goal', 'roll': 'd2', 'table': {'1-2': 1}}           | cannot be rolled on a table
            {'part': 'throw', 'roll': 'd6+1', 'table': {}}                | such as d6 or 2d6
            {'part': 'throw', 'roll': 'd6', 'table': {'1-5': 1}}          | no row for 6
            {'part': 'throw', 'roll': 'd6', 'table': {'1-6': 1, '6': 2}}  | two rows for 6
            {'part': 'throw', 'roll': 'd6', 'table': {'0-6': 1}}          | run from 1 to 6
            """)
    void aFaultInTheDataIsNamed(String change, String cause) {
        assertThatThrownBy(() -> written(change))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aRuleMustFitItsGame() {
        Part<String, Integer> foreign = Part.score("salvo", "Another game's.", Facts.none());

        assertThatThrownBy(() -> Darts.under(rule("raking").modifying(foreign, 1, "raking")))
                .hasMessageContaining("raking is for another game");
        assertThatThrownBy(() -> Darts.under(rule("round-cap"))).hasMessageContaining("is taken");
        assertThatThrownBy(() -> thrown(
                        Darts.under(rule("wild").replacing(GOAL, (state, dice) -> dice.roll(Roll.d6("goal")))), 1))
                .hasMessageContaining("goal takes no dice");
    }

    private static Coverage verify(OwnRule... rules) {
        return Contract.of(Darts.under(rules)).games(5).closelyEvery(1).verify();
    }

    @Test
    void theKitPassesSoundRules() {
        assertThat(verify(STEADY, TIPSY, BIG_DIE.givenTo("Mary")).games()).isEqualTo(5);
    }

    @Test
    void theKitCatchesARuleThatRemembers() {
        var throwsSoFar = new AtomicInteger();

        assertThatThrownBy(() -> verify(
                        rule("tiring").modifying(THROW, -1, "tired", state -> throwsSoFar.incrementAndGet() % 3 == 0)))
                .isInstanceOf(BrokenContract.class)
                .hasMessageStartingWith("A house rule is a plain function of its input and the dice: tiring, at throw");
    }

    @Test
    void theKitCatchesARuleWhoseResultOrRollBetraysASecret() {
        OwnRule byResult = rule("charmed")
                .wrapping(
                        THROW,
                        (state, dice, usual) ->
                                usual.resolve(state, dice) + state.charms().head());
        OwnRule byRoll =
                rule("lucky").modifying(AIM, 1, "lucky", state -> state.charms().head() == 3);

        assertThatThrownBy(() -> verify(byResult))
                .hasMessageStartingWith("A house rule betrays no secret: charmed, at throw");
        assertThatThrownBy(() -> verify(byRoll)).hasMessageStartingWith("A house rule betrays no secret");
    }
}
