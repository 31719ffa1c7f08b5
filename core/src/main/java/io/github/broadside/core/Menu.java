package io.github.broadside.core;

import io.github.broadside.dice.Dice;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The actions on offer: finite, ordered, all legal, and lazy. A menu is a row of numbered slots, each of which is worked
 * out only when looked at and may turn out empty, so picking one action does not cost the geometry of all the others.
 *
 * @param <A> the game's actions
 */
public final class Menu<A> implements Iterable<A> {
    /** The menu that this one adds to, if any, and so the number of the first slot that is this one's own. */
    private final @Nullable Menu<A> before;

    private final int firstOwn;
    private final int slots;
    private final IntFunction<? extends @Nullable A> inOwnSlot;

    /** How this one's own slots fall into sections. With none, they are one that is about no piece. */
    private final @Nullable Supplier<Seq<Section<A>>> ownSections;

    /**
     * A run of a menu's slots.
     *
     * @param <A> the game's actions
     * @param piece the piece that does all of its actions, if one does
     * @param alike how many answers of a dialogue all of its actions are known to begin with
     * @param actions those slots
     */
    public record Section<A>(Option<String> piece, int alike, Menu<A> actions) {}

    private Menu(@Nullable Menu<A> before, int ownSlots, IntFunction<? extends @Nullable A> inOwnSlot) {
        this(before, ownSlots, inOwnSlot, null);
    }

    private Menu(
            @Nullable Menu<A> before,
            int ownSlots,
            IntFunction<? extends @Nullable A> inOwnSlot,
            @Nullable Supplier<Seq<Section<A>>> ownSections) {
        this.before = before;
        this.firstOwn = before == null ? 0 : before.slots;
        this.slots = firstOwn + ownSlots;
        this.inOwnSlot = inOwnSlot;
        this.ownSections = ownSections;
    }

    private @Nullable A inSlot(int slot) {
        Menu<A> part = this;
        while (slot < part.firstOwn && part.before != null) {
            part = part.before;
        }
        return part.inOwnSlot.apply(slot - part.firstOwn);
    }

    /** A menu with nothing on it. */
    public static <A> Menu<A> empty() {
        return new Menu<>(null, 0, slot -> null);
    }

    /** A menu of one action. */
    public static <A> Menu<A> of(A action) {
        return new Menu<>(null, 1, slot -> action);
    }

    /** A menu of actions that are already known. */
    public static <A> Menu<A> ofAll(Iterable<? extends A> actions) {
        Vector<A> known = Vector.ofAll(actions);
        return new Menu<>(null, known.size(), known::get);
    }

    /** A lazy menu. The function gives the legal action in a slot, or null; no two slots may give the same action. */
    public static <A> Menu<A> lazy(int slots, IntFunction<? extends @Nullable A> inSlot) {
        return new Menu<>(null, slots, inSlot);
    }

    /** A lazy menu with so many slots for each piece in turn, so that a dialogue can work out one piece's alone. */
    public static <A> Menu<A> byPiece(
            int pieces, int slotsEach, IntFunction<String> name, IntFunction<? extends @Nullable A> inSlot) {
        return new Menu<>(
                null,
                pieces * slotsEach,
                inSlot,
                () -> Array.tabulate(
                        pieces,
                        piece -> new Section<>(
                                Option.some(name.apply(piece)),
                                1,
                                Menu.<A>lazy(slotsEach, slot -> inSlot.apply(piece * slotsEach + slot)))));
    }

    /** This menu, all of whose actions are done by one piece. */
    public Menu<A> doneBy(String piece) {
        return new Menu<>(null, slots, this::inSlot, () -> Array.of(new Section<>(Option.some(piece), 1, this)));
    }

    /**
     * This menu, in each of whose sections all the actions begin with the same so many answers. Until it has had those, a
     * dialogue works out only the first.
     */
    public Menu<A> alikeFor(int answers) {
        return new Menu<>(
                null,
                slots,
                before == null ? inOwnSlot : this::inSlot,
                () -> sections().map(section -> new Section<>(section.piece, answers, section.actions)));
    }

    /** Its slots in order, by the piece that they are about. */
    public Seq<Section<A>> sections() {
        if (before == null) {
            return ownSections();
        }
        var sections = new ArrayList<Section<A>>();

        Deque<Menu<A>> parts = new ArrayDeque<>();
        for (Menu<A> part = this; part != null; part = part.before) {
            parts.push(part);
        }
        for (Menu<A> part : parts) {
            part.ownSections().forEach(sections::add);
        }
        return Array.ofAll(sections);
    }

    private Seq<Section<A>> ownSections() {
        return ownSections != null
                ? ownSections.get()
                : Array.of(new Section<>(Option.none(), 0, Menu.<A>lazy(slots - firstOwn, inOwnSlot)));
    }

    /** This menu followed by another. */
    public Menu<A> and(Menu<? extends A> more) {
        if (more.slots == 0) {
            return this;
        }
        @SuppressWarnings("unchecked") // A menu only gives actions, and takes none.
        Menu<A> wider = (Menu<A>) more;
        return wider.before == null
                ? new Menu<>(this, wider.slots, wider.inOwnSlot, wider.ownSections)
                : new Menu<>(this, wider.slots, wider::inSlot, wider::sections);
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
        return Option.of(inSlot(slot));
    }

    /** One action, each as likely as any other. It looks at only a few slots. */
    public A pick(Dice dice) {
        A action = slots == 0 ? null : inSlot(dice.below(slots));
        return action != null ? action : pickAgain(dice);
    }

    private A pickAgain(Dice dice) {
        var empty = new BitSet(slots);
        // After as many tries as there are slots, listing them all costs no more than has been spent already.
        for (int tries = 1; tries < slots; tries++) {
            int slot = dice.below(slots);
            A action = empty.get(slot) ? null : inSlot(slot);
            if (action != null) {
                return action;
            }
            empty.set(slot);
        }
        Vector<A> all = Menu.<A>lazy(slots, slot -> empty.get(slot) ? null : inSlot(slot))
                .toVector();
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
                    found = inSlot(slot++);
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
