package io.github.broadside.musket;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Hint;
import io.github.broadside.core.Match;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HintsTest {
    @ParameterizedTest
    @ValueSource(strings = {"farmstead", "cavalry-raid"})
    void hintsNameJustWhatIsOnTheMenu(String scenario) {
        var match = Musket.game().scenario(scenario).start(Dice.seeded(3));
        Dice picks = Dice.seeded(4);
        while (!match.isOver()) {
            if (match.decisions() % 5 == 0) {
                assertThat(Musket.GAME.hints(match.state()).flatMap(HintsTest::orders))
                        .containsExactlyInAnyOrderElementsOf(offered(match));
            }
            match = match.then(
                    picks.below(3) == 0
                            ? match.menu().pick(picks)
                            : Musket.heuristic().choose(match.decision(1)));
        }
        assertThat(Musket.GAME.hints(match.state())).isEmpty();
    }

    private static Seq<String> orders(Hint hint) {
        String order = (hint.piece() + " " + hint.verb()).strip();
        return hint.targets().isEmpty() ? Vector.of(order) : hint.targets().map(target -> order + " " + target);
    }

    /** The menu's texts without their places. */
    private static Seq<String> offered(Match<MusketState, MusketAction> match) {
        return match.menu()
                .toVector()
                .map(action -> Musket.GAME.text(action).replaceFirst("( via)? [0-9].*", ""))
                .distinct();
    }
}
