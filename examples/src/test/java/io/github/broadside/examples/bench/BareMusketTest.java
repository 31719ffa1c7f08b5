package io.github.broadside.examples.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Menu;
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
        int compared = 0;
        for (int seed = 0; seed < 200; seed++) {
            StreamDice bareDice = Dice.seeded(seed);
            var bare = new BareMusket(bareDice);
            StreamDice dice = Dice.seeded(seed);
            Umpire umpire = Umpire.silent(dice);
            MusketState state = Musket.GAME.begin(setUp, umpire);
            boolean parted = false;
            while (!parted && Musket.GAME.result(state).isEmpty()) {
                Menu<MusketAction> menu = Musket.GAME.menu(state);
                long before = dice.stream().position();
                MusketAction action = menu.pick(dice);
                boolean listedAll = dice.stream().position() - before > menu.slots();
                parted = listedAll ? menu.iterator().exists(BareMusketTest::goesRound) : goesRound(action);
                state = Musket.GAME.apply(state, action, umpire);
                bare.step();
            }
            if (!parted) {
                compared++;
                assertThat(bareDice.stream()).isEqualTo(dice.stream());
                assertThat(bare.winner())
                        .isEqualTo(Musket.GAME.result(state).get().winners().getOrElse(BareMusket.NO_WINNER));
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    /** The floor finds no routes, which only flatters it. */
    private static boolean goesRound(MusketAction action) {
        return action instanceof MusketAction.Charge charge && !charge.via().isEmpty();
    }
}
