package io.github.broadside.core;

import static io.github.broadside.core.Doubloons.Play.BANK;
import static io.github.broadside.core.Doubloons.Play.ROLL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Doubloons.Play;
import io.github.broadside.core.Doubloons.State;
import io.github.broadside.dice.Budget;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.OverBudgetException;
import io.github.broadside.dice.RealDice;
import io.github.broadside.dice.StreamDice;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class MatchTest {
    private final Setup<State, Play> setup = new Doubloons().setup();

    /** Anne's purse is 1 and Mary's is 3. */
    private Match<State, Play> dealt(int... faces) {
        return setup.start(Dice.given(faces).drawing("1", "3"));
    }

    @Test
    void playingLeavesTheOldMatchAsTheUndo() {
        var start = setup.start(Dice.seeded(1));

        var next = start.then(ROLL);

        assertThat(start).isEqualTo(setup.start(Dice.seeded(1))).isNotEqualTo(next);
        assertThat(start.then(ROLL)).isEqualTo(next).hasSameHashCodeAs(next);
        assertThat(next.decisions()).isEqualTo(1);
    }

    @Test
    void keyedDiceAreAValueToo() {
        var start = setup.start(Dice.keyed());

        assertThat(start.playOut(Bot.random())).isEqualTo(start.playOut(Bot.random()));
    }

    @Test
    void aRefusalIsDataAndUsesNoDice() {
        assertThat(dealt().play(BANK).getLeft().toJson())
                .hasToString("{\"kind\":\"nothing-to-bank\",\"seat\":0,\"message\":\"Seat 0 has nothing to bank\"}");
        assertThatThrownBy(() -> dealt().then(BANK)).isInstanceOf(RefusedException.class);
        assertThat(dealt().playText("plunder").getLeft().message())
                .isEqualTo("Unknown action \"plunder\"; choose from roll, bank");
    }

    @Test
    void aServerRefusesAnActionThatIsResentOrOutOfTurn() {
        var once = dealt(4).play(ROLL, 0, 0).get();

        assertThat(once.play(ROLL, 0, 0).getLeft()).isEqualTo(new Refusals.WrongDecision(0, 1));
        assertThat(once.play(ROLL, 0, 1).getLeft()).isEqualTo(new Refusals.OutOfTurn(0, 1));
    }

    @Test
    void aConcessionEndsItAndNothingMoreCanBePlayed() {
        var over = dealt().concede(1).get();

        assertThat(over.result()).contains(Result.win(0, "concession"));
        assertThat(over.latestEvents().map(Event::sentence)).containsExactly("A concession by Mary.");
        assertThat(over.toAct()).isEmpty();
        assertThat(over.menu()).isEmpty();
        assertThat(Vector.of(over.play(ROLL), over.timeOut(), over.concede(0)))
                .allMatch(refused -> refused.getLeft().equals(new Refusals.GameOver()));
        assertThat(dealt().concede(2).getLeft()).isEqualTo(new Refusals.NotPlaying(2));
    }

    @Test
    void aConcessionThatEndsTheGameDropsAnActionThatIsWaitingForDice() {
        var before = dealt().withDice(Dice.real());

        assertThat(before.then(ROLL).concede(0).get())
                .isEqualTo(before.concede(0).get());
        assertThat(before.then(ROLL).concede(1).get().result()).contains(Result.win(0, "concession"));
        assertThat(setup.start(RealDice.withRealCards()).concede(0).getLeft()).isInstanceOf(Refusals.DiceWanted.class);
    }

    @Test
    void aSeatCannotCancelAnothersRollByLeavingAGameThatGoesOn() {
        Doubloons goesOn = new Doubloons() {
            @Override
            public State concede(State state, int seat, Umpire umpire) {
                return state;
            }
        };
        var waiting = goesOn.setup().start(Dice.real()).then(ROLL);

        assertThat(waiting.concede(1).getLeft()).isInstanceOf(Refusals.DiceWanted.class);
        assertThat(waiting.concede(0).get().wanted()).isEmpty();
    }

    @Test
    void aTimeoutPlaysTheDefault() {
        assertThat(dealt(5).timeOut().get().state().piles()).containsExactly(5, 0);
    }

    @Test
    void aSeatSeesOnlyItsOwnDraw() {
        var match = dealt(4, 2).then(ROLL).then(ROLL);

        assertThat(match.view(0).purses()).containsExactly(1, Doubloons.HIDDEN);
        assertThat(match.eventsFor(0).take(2).map(Event::sentence))
                .containsExactly("draw from the purses: 1", "draw from the purses: face down");
        assertThat(match.eventsFor(0, 1).map(Event::sentence)).containsExactly("pile: D6 shows 2", "Seat 1 has 2.");
        assertThatThrownBy(() -> match.view(2)).hasMessage("The seats are 0 to 1, not 2");
    }

    @Test
    void aSeatsCopyIsTheSameWhateverTheOtherSeatHolds() {
        var poor = setup.start(Dice.given(4).drawing("1", "1")).then(ROLL).withDice(Dice.seeded(1));
        var rich = setup.start(Dice.given(4).drawing("1", "3")).then(ROLL).withDice(Dice.seeded(2));

        assertThat(SeatCopy.of(poor, 0)).isEqualTo(SeatCopy.of(rich, 0));
        assertThat(SeatCopy.of(poor, 1)).isNotEqualTo(SeatCopy.of(rich, 1));
        assertThat(SeatCopy.since(poor, 0, 1).get("events").items()).isEmpty();
    }

    @Test
    void aSeatsOddsTreatWhatItCannotSeeAsADraw() {
        // Anne has 4 + 1 against Mary's 3 and a purse: she wins against 1, draws with 2 and loses to 3.
        var match = dealt(4, 3).then(ROLL).then(ROLL);

        Odds<Double> score =
                match.odds(BANK, state -> state.result().get().score(0)).get();

        assertThat(Vector.of(0.0, 0.5, 1.0).map(score::of)).containsOnly(Fraction.of(1, 3));
        assertThat(match.odds(ROLL).get().of("Seat 0 has 10.")).isEqualTo(Fraction.of(1, 6));
        assertThat(dealt().odds(BANK).getLeft()).isEqualTo(new Doubloons.NothingToBank(0));
    }

    @Test
    void aPlanIsWorkedThroughTheOtherSeatsAnswers() {
        Policy<State, Play> maryRolls = (view, seat) -> Option.when(seat == 1, ROLL);
        var twoRolls = Plan.under(maryRolls).then(ROLL).then(ROLL);

        // Two dice come to 10 or more in 6 ways of 36. With no answer for Mary, the plan breaks off after one.
        assertThat(dealt().oddsOf(twoRolls, state -> state.piles().get(0) > 9)
                        .get()
                        .of(true))
                .isEqualTo(Fraction.of(1, 6));
        assertThat(dealt().oddsOf(
                                Plan.<State, Play>under(Policy.none())
                                        .then(ROLL)
                                        .then(ROLL),
                                state -> state.piles().get(0))
                        .get()
                        .outcomes())
                .containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(dealt().oddsOf(Plan.under(maryRolls).then(BANK), State::toAct)
                        .getLeft())
                .isEqualTo(new Doubloons.NothingToBank(0));
        assertThatThrownBy(() -> twoRolls.odds(
                        setup.game(), dealt().view(0), Budget.standard().withCases(50)))
                .isInstanceOf(OverBudgetException.class);
    }

    @Test
    void standingAnswersShowAsOrdinaryActions() {
        Policy<State, Play> alwaysRoll = (view, seat) -> Option.some(ROLL);

        var match = dealt(2, 3).then(ROLL).follow(alwaysRoll.onlyFor(1));

        assertThat(match.history().flatMap(Move::action)).containsExactly(ROLL, ROLL);
        assertThat(match.toAct()).contains(0);
    }

    @Test
    void withRealDiceTheMatchWaitsForEachRoll() {
        var waiting = setup.start(Dice.real()).then(ROLL);

        assertThat(waiting.wanted().get()).hasToString("D6 (pile)");
        assertThat(waiting.toAct()).isEmpty();
        assertThat(waiting.play(ROLL).getLeft()).isEqualTo(new Refusals.DiceWanted("D6 (pile)"));
        assertThat(waiting.give(7).getLeft().message()).startsWith("A D6 shows 1 to 6, not 7");
        assertThat(waiting.give(3, 4).getLeft().message()).startsWith("Faces are left over: 4");
        assertThat(waiting.give(3).get().state().piles()).containsExactly(3, 0);
        assertThat(waiting.give(3).get().give(3).getLeft().message()).isEqualTo("No roll or draw is wanted");
    }

    @Test
    void withRealCardsTheOpeningWaitsForEachDraw() {
        var dealing = setup.start(RealDice.withRealCards());

        assertThat(dealing.wanted().get()).hasToString("a draw from the purses");
        assertThat(dealing.giveCard("2").get().giveCard("3").get().state().purses())
                .containsExactly(2, 3);
    }

    @Test
    void anImaginedMatchKeepsWhatTheSeatKnowsAndVariesTheRest() {
        var imagined = Vector.range(0, 30)
                .map(seed -> dealt().imagine(0, Dice.seeded(seed)).state().purses());

        assertThat(imagined.distinct()).containsExactlyInAnyOrder(Vector.of(1, 1), Vector.of(1, 2), Vector.of(1, 3));
    }

    @Test
    void aBotIsHandedNeitherTheSecretsNorAStream() {
        Decision<State, Play> decision = dealt().decision(1);

        assertThat(decision.view().purses()).containsExactly(1, Doubloons.HIDDEN);
        assertThat(decision.dice()).isNotInstanceOf(StreamDice.class);
    }

    @Test
    void theFingerprintIsTheStartOfTheSha256OfTheJson() {
        // printf '"abc"' | sha256sum
        assertThat(Fingerprint.of("abc")).isEqualTo("6cc43f858fbb7633");
    }

    @Test
    void anImaginedMatchKeepsNoSecretOfASetUpWhoseOpeningStillWaitsForDice() {
        State marysIsFixed = setup.layOut().get().withPurse(1, 3);
        var opening = Match.start(setup.game(), marysIsFixed, RealDice.withRealCards());

        var marys = Vector.range(0, 30)
                .map(seed ->
                        opening.imagine(0, Dice.seeded(seed)).state().purses().get(1));

        assertThat(marys.distinct()).containsExactlyInAnyOrder(1, 2, 3);
    }

    @Test
    void anActionThatNoSaveCouldReadBackIsRefused() {
        Doubloons wordy = new Doubloons() {
            @Override
            public String text(Play action) {
                return "r".repeat(20_001);
            }
        };

        assertThat(wordy.setup().start(Dice.seeded(1)).play(ROLL).getLeft())
                .isEqualTo(new Refusals.TooLong(20_001, 20_000));
    }
}
