package io.github.broadside.examples.owngame;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.github.broadside.examples.cli.Broadside;
import io.github.broadside.examples.owngame.Boast.Say;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoastTest {
    private static final BoastBox BOAST = new BoastBox();

    @Test
    void keepsTheContract() {
        Contract.of(BOAST).games(100).closelyEvery(1).verify();
    }

    @Test
    void aBoastIsMadeGoodOnItsNumber() {
        Match<Round, Say> raised =
                BOAST.start(Dice.given(3, 2).drawing("1", "3")).then(Say.RAISE);

        assertThat(raised.then(Say.CALL).result().get().winners().asJava()).containsExactly(0);
        assertThat(raised.then(Say.CALL).result().get().winners().asJava()).containsExactly(1);
    }

    @Test
    void nobodyCanBoastOfMoreThanThereCouldBe() {
        Match<Round, Say> match = BOAST.start(Dice.seeded(1));
        while (match.state().boast() < 18) {
            match = match.then(Say.RAISE);
        }

        assertThat(match.check(Say.RAISE).get().kind()).isEqualTo("too-high");
        assertThat(match.menu()).containsExactly(Say.CALL);
    }

    /** With one coin herself, Anne is right to doubt 6 if the other purse and the die make 4 or less: 6 ways in 36. */
    @Test
    void oddsDoNotKnowTheOtherPurse() {
        Match<Round, Say> match = BOAST.start(Dice.given().drawing("1", "6"));

        assertThat(match.odds(Say.CALL, end -> end.result().get().score(0))
                        .get()
                        .of(1.0))
                .isEqualTo(Fraction.of(1, 6));
    }

    @Test
    void searchBeatsRandomPlayAndASaveGoesOn() {
        var report = Arena.of(BOAST)
                .between(Bots.treeSearch(100), Bots.random())
                .games(100)
                .run();
        Match<Round, Say> match = BOAST.start(Dice.seeded(2)).then(Say.RAISE);

        assertThat(report.bot(0).interval().low()).isGreaterThan(0.6);
        assertThat(Save.parse(Save.of(match).toString()).load(BOAST.game()).match())
                .isEqualTo(match);
    }

    @Test
    void theCommandLineKnowsItOnlyFromTheClassPath(@TempDir Path folder) throws Exception {
        String withIt = Launch.CLASS_PATH + File.pathSeparator + Launch.ROOT.resolve("examples/own-game");
        var play = Launch.java(withIt)
                .append(Broadside.class.getName())
                .appendAll(List.of("play", "boast", "--bots", "mcts", "--html", "boast.html"));

        assertThat(Ran.command("play boast").refusal()).contains("Unknown game");
        assertThat(Launch.run(Launch.in(folder, play)).text()).contains("Mary boasts of 6 coins.", "calls");
        assertThat(folder.resolve("boast.html")).content().contains("Boast: 6");
    }
}
