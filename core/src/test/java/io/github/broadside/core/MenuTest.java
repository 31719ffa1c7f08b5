package io.github.broadside.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Estimate;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MenuTest {
    @Test
    void emptySlotsAreSkippedAndMenusJoinInOrder() {
        Menu<Integer> menu = Menu.<Integer>lazy(5, slot -> slot % 2 == 0 ? slot : null)
                .and(Menu.ofAll(Vector.of(7, 8)))
                .and(9);

        assertThat(menu.toVector()).containsExactly(0, 2, 4, 7, 8, 9);
        assertThat(menu.slots()).isEqualTo(8);
        assertThat(menu.slot(1)).isEmpty();
    }

    @Test
    void aPickLooksAtOnlyTheSlotThatItTakes() {
        var looked = new ArrayList<Integer>();
        Menu<Integer> menu = Menu.lazy(1_000, slot -> {
            looked.add(slot);
            return slot;
        });

        assertThat(Vector.of(menu.pick(Dice.seeded(1)))).containsExactlyElementsOf(looked);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 2_000})
    void everyActionIsAsLikelyHoweverSparseTheMenu(int slots) {
        Menu<Integer> menu = Menu.lazy(slots, slot -> slot == 0 || slot == 2 ? slot : null);

        Estimate<Integer> picks = Resolver.of(menu::pick).estimate(2_000, 1);

        assertThat(picks.outcomes()).containsExactlyInAnyOrder(0, 2);
        assertThat(picks.frequency(pick -> pick == 0)).isCloseTo(0.5, within(0.04));
    }

    @Test
    void thereIsNothingToPickFromAnEmptyMenu() {
        assertThatThrownBy(() -> Menu.lazy(3, slot -> null).pick(Dice.seeded(1)))
                .hasMessage("Nothing is on the menu");
    }
}
