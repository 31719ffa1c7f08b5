package io.github.broadside.examples.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.StreamDice;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import org.junit.jupiter.api.Test;

/** A floor is worth measuring only while it plays the same game. */
class BareMusketTest {
    @Test
    void playsAsTheRealGameDoesUntilSomeoneChargesRoundAnEnemy() {
        MusketState setUp = Musket.game().layOut().get();
        int same = 0;
        for (int seed = 0; seed < 200; seed++) {
            StreamDice bareDice = Dice.seeded(seed);
            var bare = new BareMusket(bareDice);
            StreamDice dice = Dice.seeded(seed);
            Umpire umpire = Umpire.silent(dice);
            MusketState state = Musket.GAME.begin(setUp, umpire);
            boolean wentRound = false;
            while (!wentRound && Musket.GAME.result(state).isEmpty()) {
                wentRound = Musket.GAME.menu(state).toVector().exists(BareMusketTest::goesRound);
                state = Musket.GAME.apply(state, Musket.GAME.menu(state).pick(dice), umpire);
                bare.step();
            }
            if (!wentRound) {
                same++;
                assertThat(bareDice.stream()).isEqualTo(dice.stream());
                assertThat(bare.winner())
                        .isEqualTo(Musket.GAME.result(state).get().winners().getOrElse(BareMusket.NO_WINNER));
            }
        }
        assertThat(same).isGreaterThan(100);
    }

    /** The floor finds no routes, which only flatters it. */
    private static boolean goesRound(MusketAction action) {
        return action instanceof MusketAction.Charge charge && !charge.via().isEmpty();
    }
}
