package io.github.broadside.core;

import io.github.broadside.dice.Dice;
import io.vavr.collection.Iterator;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The actions on offer: finite, ordered, all legal, and lazy. A menu is a row of numbered slots, each of which is worked
 * out only when looked at and may turn out empty, so picking one action does not cost the geometry of all the others.
 *
 * @param <A> the game's actions
 */
public final class Menu<A> implements Iterable<A> {
    private final int slots;
    private final IntFunction<? extends @Nullable A> inSlot;

    private Menu(int slots, IntFunction<? extends @Nullable A> inSlot) {
        this.slots = slots;
        this.inSlot = inSlot;
    }

    /** A menu with nothing on it. */
    public static <A> Menu<A> empty() {
        return ofAll(Vector.empty());
    }

    /** A menu of one action. */
    public static <A> Menu<A> of(A action) {
        return new Menu<>(1, slot -> action);
    }

    /** A menu of actions that are already known. */
    public static <A> Menu<A> ofAll(Iterable<? extends A> actions) {
        Vector<A> known = Vector.ofAll(actions);
        return new Menu<>(known.size(), known::get);
    }

    /** A lazy menu. The function gives the legal action in a slot, or null; no two slots may give the same action. */
    public static <A> Menu<A> lazy(int slots, IntFunction<? extends @Nullable A> inSlot) {
        return new Menu<>(slots, inSlot);
    }

    /** This menu followed by another. */
    public Menu<A> and(Menu<? extends A> more) {
        if (more.slots == 0) {
            return this;
        }
        return new Menu<>(
                slots + more.slots, slot -> slot < slots ? inSlot.apply(slot) : more.inSlot.apply(slot - slots));
    }

    /** This menu followed by one action. */
    public Menu<A> and(A action) {
        return and(Menu.of(action));
    }

    /** How many slots there are, the empty ones included. It costs nothing. */
    public int slots() {
        return slots;
    }

    /** The action in one slot, unless that is empty. */
    public Option<A> slot(int slot) {
        if (slot < 0 || slot >= slots) {
            throw new IndexOutOfBoundsException("Slot " + slot + " of " + slots);
        }
        return Option.of(inSlot.apply(slot));
    }

    /** One action, each as likely as any other. It looks at only a few slots. */
    public A pick(Dice dice) {
        // After as many tries as there are slots, listing them all costs no more than has been spent already.
        for (int tries = 0; tries < slots; tries++) {
            A action = inSlot.apply(dice.below(slots));
            if (action != null) {
                return action;
            }
        }
        Vector<A> all = toVector();
        if (all.isEmpty()) {
            throw nothingOnOffer();
        }
        return all.get(dice.below(all.size()));
    }

    /** The first action. */
    public A first() {
        return iterator().headOption().getOrElseThrow(Menu::nothingOnOffer);
    }

    /** Whether there is no action. */
    public boolean isEmpty() {
        return !iterator().hasNext();
    }

    /** All the actions. This works out every slot. */
    public Vector<A> toVector() {
        return Vector.ofAll(iterator());
    }

    @Override
    public Iterator<A> iterator() {
        return new Iterator<>() {
            private int slot;
            private @Nullable A found;

            @Override
            public boolean hasNext() {
                while (found == null && slot < slots) {
                    found = inSlot.apply(slot++);
                }
                return found != null;
            }

            @Override
            public A next() {
                A action = hasNext() ? found : null;
                if (action == null) {
                    throw nothingOnOffer();
                }
                found = null;
                return action;
            }
        };
    }

    private static NoSuchElementException nothingOnOffer() {
        return new NoSuchElementException("Nothing is on the menu");
    }

    @Override
    public String toString() {
        return iterator().mkString("Menu(", ", ", ")");
    }
}
