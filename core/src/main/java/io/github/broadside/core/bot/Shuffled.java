package io.github.broadside.core.bot;

import io.github.broadside.core.Menu;
import io.github.broadside.dice.Dice;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.Map;

/** Deals out a menu's actions in a random order, each once, working out only the slots that it reaches. */
final class Shuffled<A> {
    private final Menu<A> menu;

    /** A Fisher-Yates shuffle that keeps only the places that have been swapped. */
    private final Map<Integer, Integer> swapped = new LinkedHashMap<>();

    private int slotsLeft;

    Shuffled(Menu<A> menu) {
        this.menu = menu;
        this.slotsLeft = menu.slots();
    }

    int slots() {
        return menu.slots();
    }

    /** The next action other than one that is already in hand, if any is left. */
    Option<A> nextBut(A known, Dice dice) {
        while (slotsLeft > 0) {
            int place = dice.below(slotsLeft--);
            int slot = swapped.getOrDefault(place, place);
            swapped.put(place, swapped.getOrDefault(slotsLeft, slotsLeft));
            Option<A> action = menu.slot(slot);
            if (action.isDefined() && !action.contains(known)) {
                return action;
            }
        }
        return Option.none();
    }
}
