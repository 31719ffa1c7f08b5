package io.github.broadside.examples;

import static io.github.broadside.core.table.Length.cm;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Drawn;
import io.github.broadside.core.Event;
import io.github.broadside.core.Listener;
import io.github.broadside.core.Result;
import io.github.broadside.core.Rolled;
import io.github.broadside.dice.Dice;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketEvent;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishState;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a caller sees in a log, a debugger or jshell. */
class PrintsWellTest {
    @Test
    void diceSayWhereTheyStandButKeepTheirKey() {
        assertThat(Dice.seeded(7)).hasToString("dice from seed 7 at 0");
        assertThat(Dice.keyed()).hasToString("dice from a keyed stream at 0");
        assertThat(Dice.given(5, 2).drawing("cave")).hasToString("given dice [5, 2], given cards: 1");
        assertThat(Musket.shot().at(cm(40))).hasToString("a shot at 40 cm, in the open");
        assertThat(Musket.shot().at(cm(40)).withRealDice()).hasToString("waiting for D100 (to hit), needing 40+");
    }

    @Test
    void aMatchSaysHowItStands() {
        var match = Musket.game().firstTurn(0).start(Dice.seeded(7));

        assertThat(match).hasToString("musket match after 0 decisions: Royalists to act");
        assertThat(match.concede(0).get())
                .hasToString("musket match after 1 decision: victory for Separatists (concession)");
        assertThat(Result.draw(Result.ROUND_CAP)).hasToString("no winner (round-cap)");
    }

    /** The build does this, after compiling. */
    @Test
    void refusalsAndEventsPrintAsTheirSentences() {
        var match = Musket.game().scenario("farmstead").firstTurn(0).start(Dice.seeded(7));

        assertThat(match.play(Musket.figure("Abel").shoot("Zeno")))
                .hasToString("Left(Zeno is 129.8 cm away; muskets reach 100)");
        assertThat(Skirmish.game().start(Dice.seeded(1)).events())
                .isNotEmpty()
                .allSatisfy(event -> assertThat(event).hasToString(event.sentence()));
    }

    @Test
    void aStatePrintsAlikeWhateverItHides() {
        var match = Skirmish.game().start(Dice.seeded(5));
        while (match.decisions() < 150) {
            int seat = match.toAct().get();
            SkirmishState other = Skirmish.GAME.sample(match.view(seat), seat, Dice.seeded(match.decisions()));
            SkirmishState fromAnotherSeat = match.view((seat + 1) % 4);

            assertThat(match.state()).hasToString(other.toString()).hasToString(fromAnotherSeat.toString());
            match = match.then(Skirmish.heuristic().choose(match.decision(1)));
        }
    }

    @Test
    void aListenerHearsEachEventByItsType() {
        var match = Musket.game()
                .rule("force-size", "any")
                .side("Ours", side -> side.foot("Abel", at(10, 10)))
                .side("Theirs", side -> side.foot("Zeno", at(50, 10)))
                .firstTurn(0)
                .start(Dice.given(1))
                .then(Musket.figure("Abel").shoot("Zeno"));
        List<String> heard = new ArrayList<>();

        match.latestEvents()
                .take(2)
                .forEach(Listener.to(Rolled.class, roll -> heard.add("threw " + roll.total()))
                        .and(Drawn.class, draw -> heard.add("drew"))
                        .and(MusketEvent.Fired.class, shot -> heard.add("at " + shot.target()))
                        .and(Event.class, any -> heard.add("-")));

        assertThat(heard).containsExactly("threw 1", "-", "at Zeno", "-");
        assertThat(match.events(MusketEvent.Fired.class).map(MusketEvent.Fired::figure))
                .containsExactly("Abel");
    }
}
