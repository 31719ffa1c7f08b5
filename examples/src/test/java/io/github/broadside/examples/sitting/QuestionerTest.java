package io.github.broadside.examples.sitting;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class QuestionerTest {
    private final Questioner<MusketState, MusketAction> questioner = new Questioner<>(
            Musket.GAME,
            Musket.game()
                    .rules(rules -> rules.withAnyForceSize())
                    .side("Reds", side -> side.foot("Abel", Point.at(10, 10)))
                    .side("Blues", side -> side.foot("Zeno", Point.at(60, 10)))
                    .firstTurn(0)
                    .start(Dice.seeded(1))
                    .state());

    @Test
    void tabOffersWhatCanFollowTheWordsSoFar() {
        assertThat(questioner.following(Vector.empty())).containsExactly("Abel", "end");
        assertThat(questioner.following(Vector.of("ab", "sh"))).containsExactly("Zeno");
    }

    @Test
    void tabOffersNothingAfterWordsThatLeadNowhere() {
        assertThat(questioner.following(Vector.of("Zeno"))).isEmpty();
    }
}
