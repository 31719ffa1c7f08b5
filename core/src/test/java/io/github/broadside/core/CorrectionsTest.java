package io.github.broadside.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Doubloons.Play;
import io.github.broadside.core.Doubloons.State;
import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.RealDice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Doubloons has done nothing to get positions and corrections. */
class CorrectionsTest {
    private static final Doubloons GAME = new Doubloons();
    private static final Match<State, Play> START = GAME.setup().start(Dice.seeded(3));

    private static Edit<State, ?> edit(String changes) {
        return Edit.of(Json.parse(changes));
    }

    private static Seq<String> faultsOf(Either<Refusal, ?> refused) {
        return ((Refusals.ImpossiblePosition) refused.getLeft()).faults();
    }

    private static Seq<String> heard(Match<State, Play> match, int seat) {
        return match.seenBy(seat, match.latestEvents()).map(Event::sentence);
    }

    private static Save.Loaded<State, Play> saved(Match<State, Play> match) {
        return Save.parse(Save.of(match).toString()).load(GAME);
    }

    @Test
    void aMatchGoesOnFromAPositionWithNoOpening() {
        var match = Setup.read(GAME, Json.parse("{\"piles\":[4,2],\"purses\":[1,3],\"toAct\":1}"))
                .start(Dice.given());

        assertThat(match.events()).isEmpty();
        assertThat(match.toAct()).contains(1);
        assertThat(saved(match.then(Play.BANK)).replays()).isTrue();
    }

    @Test
    void everyPartThatCannotBeReadIsNamed() {
        Json position = Json.parse("{\"piles\":[\"many\",2.5],\"purses\":[1,3],\"luck\":7}");

        assertThat(faultsOf(Setup.read(GAME, position).layOut()))
                .containsExactly(
                        "Unknown key \"luck\"; choose from piles, purses, toAct, result",
                        "/piles/0: Expected a whole number, but found \"many\"",
                        "/piles/1: Expected a whole number, but found \"2.5\"",
                        "/toAct: It is missing");
    }

    @Test
    void aViewAndASeatThatIsNotThereAreRefused() {
        assertThat(faultsOf(Setup.of(GAME, START.view(0)).layOut()).head()).startsWith("This is a view");
        assertThat(faultsOf(START.correct(edit("{\"/toAct\":5}"), "a slip")))
                .containsExactly("Seat 5 is to act, but is not in the game");
    }

    @Test
    void aPointerThatLeadsNowhereSaysWhereItStrayed() {
        assertThat(faultsOf(START.correct(edit("{\"/piles/7\":1,\"piles\":1,\"/pile/0\":1,\"/toAct/x\":1}"), "a slip")))
                .containsExactly(
                        "\"/piles/7\": There is no \"7\" to change in a list of 2, numbered from 0",
                        "\"piles\": A JSON pointer begins with \"/\"",
                        "\"/pile/0\": Unknown key \"pile\"; choose from piles, purses, toAct",
                        "\"/toAct/x\": There is no \"x\" to change in \"0\"");
    }

    @Test
    void aWholeSaveIsNoPosition() {
        assertThat(faultsOf(
                        Setup.read(GAME, Json.parse(Save.of(START).toString())).layOut()))
                .containsExactly("This is a whole save; a position is only its \"state\"");
    }

    @Test
    void aNumberThatHasNoRightValueIsGivenNoBounds() {
        var pileless = new Doubloons() {
            @Override
            public void inspect(State state, Faults faults) {
                faults.within("The pile", 3, 0, -1);
            }
        };

        assertThat(Faults.in(pileless, START.state())).containsExactly("The pile is 3, but there is none to choose");
    }

    @Test
    void aGamesOwnChecksAreAddedAndTheKitHoldsThemToPlay() {
        var strict = new Doubloons() {
            @Override
            public void inspect(State state, Faults faults) {
                state.piles().forEach(pile -> faults.within("A pile", pile, 0, 2));
            }
        };

        assertThat(faultsOf(strict.setup().edited(edit("{\"/piles\":[-1,3]}")).layOut()))
                .containsExactly("A pile is -1, but must be 0 to 2", "A pile is 3, but must be 0 to 2");
        assertThatThrownBy(Contract.of(strict.setup())::verify).hasMessageContaining("accepted as a position");
    }

    @Test
    void eachSeatIsToldOnlyHowItsOwnViewHasChanged() {
        var known = Setup.of(GAME, START.state().withPurse(0, 1)).start(Dice.seeded(1));
        var match = known.correct(Edit.of(state -> state.withPurse(0, 3)), "misdealt")
                .get();

        String blind = "The referee makes a correction (misdealt). Nothing in sight has changed.";
        for (var told : Vector.of(match, saved(match).match())) {
            assertThat(heard(told, 0).head()).contains("Purses [3, 0] (was [1, 0])");
            assertThat(heard(told, 1)).containsExactly(blind);
            assertThat(heard(told, Match.SPECTATOR)).containsExactly(blind);
            assertThat(SeatCopy.of(told, 1).get("events").toString()).doesNotContainIgnoringCase("purses");
        }
    }

    @Test
    void aCorrectionIsADecisionThatNeedsAReasonAndNoDice() {
        var match = START.correct(edit("{\"/piles/0\":2}"), "forgotten").get();

        assertThat(match.play(Play.ROLL, 0, 0).getLeft().kind()).isEqualTo("wrong-decision");
        assertThat(match.then(Play.ROLL).state().piles().head())
                .isEqualTo(START.then(Play.ROLL).state().piles().head() + 2);
        assertThat(START.correct(edit("{\"/piles/0\":2}"), " ").getLeft().kind())
                .isEqualTo("no-reason");
    }

    @Test
    void correctionsAndTakeBacksAreAppendedAndReplayed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("match.json");
        var rolled = START.then(Play.ROLL);
        var corrected = rolled.correct(edit("{\"/piles/1\":2}"), "forgotten").get();
        var undone = corrected.takeBackTo(rolled, "it was right").get();
        Save.of(rolled).write(file);
        Save.append(rolled, corrected, file);
        Save.append(corrected, undone, file);

        var loaded = Save.read(file).load(GAME);

        assertThat(loaded.warning()).isEmpty();
        assertThat(loaded.match()).isEqualTo(undone);
        assertThat(loaded.stages().map(Match::state))
                .containsExactly(START.state(), rolled.state(), corrected.state(), rolled.state());
        assertThat(undone.decisionsThatStand()).containsExactly(0);
        assertThat(undone.eventsThatStand()).isEqualTo(rolled.events());
        assertThat(Save.of(undone).toString())
                .contains("\"correction\":{\"why\":\"forgotten\",\"changes\":{\"/piles/1\":2}}");
    }

    @Test
    void aCorrectionThatNoLongerReplaysKeepsItsStoryAndItsSecret() {
        var match = START.correct(Edit.of(state -> state.withPurse(0, 9)), "misdealt")
                .get();

        var loaded = Save.parse(Save.of(match).toString().replace("/purses/0", "/purses/8"))
                .load(GAME);

        assertThat(loaded.replays()).isFalse();
        assertThat(loaded.match().state()).isEqualTo(match.state());
        assertThat(heard(loaded.match(), 1)).isEqualTo(heard(match, 1));
    }

    @Test
    void theDiceDoNotGoBackWithTheMatch() {
        var start = START.withDice(Dice.given(2, 5));
        var back = start.then(Play.ROLL).takeBackTo(start, "a slip").get();

        assertThat(back.state()).isEqualTo(start.state());
        assertThat(heard(back, Match.SPECTATOR).head()).contains("1 decision (a slip)", "afresh", "secret");
        assertThat(back.then(Play.ROLL).state().piles().head()).isEqualTo(5);
        assertThat(back.takeBackTo(start, "again").getLeft().kind()).isEqualTo("nothing-to-take-back");

        var rolled = START.then(Play.ROLL);
        assertThat(rolled.takeBackTo(START, "a slip").get().luck).isEqualTo(rolled.luck);
    }

    @Test
    void anActionThatWaitsForDiceIsTakenBackButNotCorrected() {
        var real = START.withDice(RealDice.withRealCards());
        var waiting = real.then(Play.ROLL);

        assertThat(waiting.correct(edit("{\"/piles/0\":2}"), "a slip").getLeft().kind())
                .isEqualTo("dice-wanted");
        var back = waiting.takeBackTo(real, "a slip").get();
        assertThat(back.wanted()).isEmpty();
        assertThat(saved(back).match()).isEqualTo(back);
    }

    @Test
    void aHostReachesOnlyWhatIsPublicWhateverHeGuesses() {
        Seq<Dial<State>> dials = START.dials().head().all();
        Dial<State> pile = dials.find(dial -> dial.name().equals("piles 0")).get();
        Dial<State> purse = dials.find(dial -> dial.name().equals("purses 1")).get();

        assertThat(purse.value()).isEqualTo("" + Doubloons.HIDDEN);
        assertThat(START.correctInPublic(pile.to("4"), "forgotten").get().state())
                .isEqualTo(new State(Vector.of(4, 0), START.state().purses(), 0, Option.none()));
        assertThat(Vector.of("1", "2", "3")
                        .map(guess -> START.correctInPublic(purse.to(guess), "a guess")
                                .getLeft()))
                .containsOnly(new Refusals.NotInPublic());
    }

    @Test
    void anArenaPlaysFromAPosition() {
        var lost = GAME.setup().edited(edit("{\"/piles\":[9,9],\"/purses\":[1,3]}"));

        var report = Arena.of(lost)
                .between(decision -> Play.BANK, decision -> Play.BANK)
                .games(4)
                .seed(1)
                .run();

        assertThat(report.decisions()).isEqualTo(4);
    }
}
