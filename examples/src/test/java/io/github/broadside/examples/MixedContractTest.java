package io.github.broadside.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.broadside.core.Setup;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.contract.Contract;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Seq;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenarios and house rules drawn at random, under the contract kit. {@code -Dgames=N} plays so many of each game. */
class MixedContractTest {
    private static final int GAMES = Integer.getInteger("games", 2);
    private static final int CLOSELY = Integer.getInteger("closely", 500);

    /** Laying out is not what is tested, so each set-up serves several games. */
    private static final int BATCH = Math.min(GAMES, 10);

    @ParameterizedTest
    @ValueSource(strings = {"musket", "fleet", "boats", "skirmish", "bloodbowl"})
    void anyMixtureKeepsTheContract(String game) {
        for (int seed = 0; seed < GAMES; seed += BATCH) {
            Setup<?, ?> setup = mixture(Games.named(game), Dice.seeded(seed));
            var contract = Contract.of(setup).games(BATCH).seed(seed).closelyEvery(CLOSELY);

            assertThat(setup.layOut().isRight()).isTrue();
            assertThatCode(contract::verify).as("mixture %d", seed).doesNotThrowAnyException();
        }
    }

    static Setup<?, ?> mixture(GameBox<?, ?> box, Dice dice) {
        Setup<?, ?> setup = box.scenario(oneOf(box.scenarios(), dice));
        for (HouseRule<?> rule : box.houseRules()) {
            String value = rule.name().equals("seats") ? "" + (2 + dice.below(5)) : oneOf(rule.values(), dice);
            setup = setup.rule(rule.name(), value);
        }
        return setup;
    }

    private static String oneOf(Seq<String> choices, Dice dice) {
        return choices.get(dice.below(choices.size()));
    }
}
