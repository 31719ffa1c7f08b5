package io.github.broadside.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Match;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.TreeSearch;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.dice.Dice;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The one search, on the real games. */
class SearchTest {
    @ParameterizedTest
    @ValueSource(strings = {"musket", "fleet", "boats", "skirmish", "bloodbowl"})
    void choosesLegallyInEveryGame(String game) {
        assertThat(afterSearching(Games.named(game), 40)).isEqualTo(40);
    }

    private static <S, A> int afterSearching(GameBox<S, A> box, int decisions) {
        Bot<S, A> search = Bots.treeSearch(30);
        Match<S, A> match = box.setUp(box.scenarios().head()).start(Dice.seeded(1));
        while (match.decisions() < decisions && !match.isOver()) {
            match = match.then(search.choose(match.decision(1)));
        }
        return match.decisions();
    }

    @Test
    void thinksAlikeInTreasureHuntsThatItsSeatCannotTellApart() {
        TreeSearch<SkirmishState, SkirmishAction> search = Bots.treeSearch(40);
        var game = Skirmish.GAME;
        var match = Skirmish.game().start(Dice.seeded(1));
        while (match.decisions() < 200) {
            var decision = match.decision(1);
            if (match.decisions() % 20 == 19) {
                SkirmishState other = game.sample(decision.view(), decision.seat(), Dice.seeded(match.decisions()));

                assertThat(other).isNotEqualTo(match.state());
                assertThat(search.analyse(Decision.in(game, other, 1, match.decisions())))
                        .isEqualTo(search.analyse(match.decision(1)));
            }
            match = match.then(game.heuristic().choose(decision));
        }
    }

    @Test
    void letsTheEnemyWalkIntoTheFirstVolley() {
        Bot<MusketState, MusketAction> search = Bots.treeSearch(1_000);
        var match = Musket.game().firstTurn(0).start(Dice.seeded(1));
        while (!(match.history().lastOption().flatMap(move -> move.action()).getOrNull()
                instanceof MusketAction.Shoot)) {
            match = match.then((match.toAct().get() == 0 ? search : Musket.heuristic()).choose(match.decision(1)));
        }

        assertThat(match.history().last().seat()).isZero();
    }
}
