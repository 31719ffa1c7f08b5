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
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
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
    /** Few menus hold more actions than this. */
    private static final int USUAL_MOST = 160;

    /** The menu that this one adds to, if any, and so the number of the first slot that is this one's own. */
    private final @Nullable Menu<A> before;

    private final int firstOwn;
    private final int slots;
    private final Supplier<? extends IntFunction<? extends @Nullable A>> ownReader;

    /** Adds the sections of this one's own slots to a list. With none, they are one that is about no piece. */
    private final @Nullable Consumer<List<Section<A>>> ownSections;

    /**
     * A run of a menu's slots.
     *
     * @param <A> the game's actions
     * @param piece the piece that does all of its actions, if one does
     * @param alike how many answers of a dialogue all of its actions are known to begin with
     * @param actions those slots
     */
    public record Section<A>(Option<String> piece, int alike, Menu<A> actions) {}

    /** Reads any slots for one thread, and keeps the reader of the part that it is in. */
    private static final class Reader<A> implements IntFunction<@Nullable A> {
        private final Menu<A> whole;
        private Menu<A> part;
        private @Nullable IntFunction<? extends @Nullable A> inPart;

        Reader(Menu<A> whole) {
            this.whole = whole;
            this.part = whole;
        }

        @Override
        public @Nullable A apply(int slot) {
            if (inPart == null || slot < part.firstOwn || slot >= part.slots) {
                part = whole.partWith(slot);
                inPart = part.ownReader.get();
            }
            return inPart.apply(slot - part.firstOwn);
        }
    }

    /** Reads a run of slots for each piece, and keeps the reader of the piece that it is at. */
    private static final class PieceReader<A> implements IntFunction<@Nullable A> {
        private final int slotsEach;
        private final IntFunction<? extends IntFunction<? extends @Nullable A>> slotsOf;
        private int first;
        private @Nullable IntFunction<? extends @Nullable A> ofPiece;

        PieceReader(int slotsEach, IntFunction<? extends IntFunction<? extends @Nullable A>> slotsOf) {
            this.slotsEach = slotsEach;
            this.slotsOf = slotsOf;
        }

        @Override
        public @Nullable A apply(int slot) {
            if (ofPiece == null || slot < first || slot >= first + slotsEach) {
                int piece = slot / slotsEach;
                first = piece * slotsEach;
                ofPiece = slotsOf.apply(piece);
            }
            return ofPiece.apply(slot - first);
        }
    }

    private Menu(
            @Nullable Menu<A> before,
            int ownSlots,
            Supplier<? extends IntFunction<? extends @Nullable A>> ownReader,
            @Nullable Consumer<List<Section<A>>> ownSections) {
        this.before = before;
        this.firstOwn = before == null ? 0 : before.slots;
        this.slots = firstOwn + ownSlots;
        this.ownReader = ownReader;
        this.ownSections = ownSections;
    }

    private Menu<A> partWith(int slot) {
        Menu<A> part = this;
        while (slot < part.firstOwn && part.before != null) {
            part = part.before;
        }
        return part;
    }

    private IntFunction<? extends @Nullable A> reader() {
        return before == null ? ownReader.get() : new Reader<>(this);
    }

    /** A menu with nothing on it. */
    public static <A> Menu<A> empty() {
        return lazy(0, slot -> null);
    }

    /** A menu of one action. */
    public static <A> Menu<A> of(A action) {
        return lazy(1, slot -> action);
    }

    /** A menu of actions that are already known. */
    public static <A> Menu<A> ofAll(Iterable<? extends A> actions) {
        Vector<A> known = Vector.ofAll(actions);
        return lazy(known.size(), known::get);
    }

    /** A lazy menu. The function gives the legal action in a slot, or null; no two slots may give the same action. */
    public static <A> Menu<A> lazy(int slots, IntFunction<? extends @Nullable A> inSlot) {
        return sharing(slots, () -> inSlot);
    }

    /**
     * A lazy menu whose slots have work in common. Each pick or listing gets a reader of its own, which may therefore keep what
     * it has worked out, so long as that changes no action.
     */
    public static <A> Menu<A> sharing(int slots, Supplier<? extends IntFunction<? extends @Nullable A>> reader) {
        return new Menu<>(null, slots, reader, null);
    }

    /**
     * A lazy menu with so many slots for each piece in turn, so that a dialogue can work out one piece's alone. Each piece's are
     * read as in {@link #sharing}.
     */
    public static <A> Menu<A> byPiece(
            int pieces,
            int slotsEach,
            IntFunction<String> name,
            IntFunction<? extends IntFunction<? extends @Nullable A>> slotsOf) {
        return new Menu<>(null, pieces * slotsEach, () -> new PieceReader<A>(slotsEach, slotsOf), sections -> {
            for (int place = 0; place < pieces; place++) {
                int piece = place;
                Menu<A> his = sharing(slotsEach, () -> slotsOf.apply(piece));
                sections.add(new Section<>(Option.some(name.apply(piece)), 1, his));
            }
        });
    }

    /** This menu, all of whose actions are done by one piece. */
    public Menu<A> doneBy(String piece) {
        return new Menu<>(
                null, slots, this::reader, sections -> sections.add(new Section<>(Option.some(piece), 1, this)));
    }

    /**
     * This menu, in each of whose sections all the actions begin with the same so many answers. Until it has had those, a
     * dialogue works out only the first.
     */
    public Menu<A> alikeFor(int answers) {
        return new Menu<>(null, slots, this::reader, sections -> {
            int first = sections.size();
            addSectionsTo(sections);
            for (int place = first; place < sections.size(); place++) {
                Section<A> section = sections.get(place);
                sections.set(place, new Section<>(section.piece, answers, section.actions));
            }
        });
    }

    /** Its slots in order, by the piece that they are about. */
    public Seq<Section<A>> sections() {
        var sections = new ArrayList<Section<A>>();
        addSectionsTo(sections);
        return Array.ofAll(sections);
    }

    private Iterable<Menu<A>> parts() {
        Deque<Menu<A>> parts = new ArrayDeque<>();
        for (Menu<A> part = this; part != null; part = part.before) {
            parts.push(part);
        }
        return parts;
    }

    private void addSectionsTo(List<Section<A>> sections) {
        for (Menu<A> part : parts()) {
            if (part.ownSections != null) {
                part.ownSections.accept(sections);
            } else {
                sections.add(
                        new Section<>(Option.none(), 0, Menu.<A>sharing(part.slots - part.firstOwn, part.ownReader)));
            }
        }
    }

    /** This menu followed by another. */
    public Menu<A> and(Menu<? extends A> more) {
        if (more.slots == 0) {
            return this;
        }
        @SuppressWarnings("unchecked") // A menu only gives actions, and takes none.
        Menu<A> wider = (Menu<A>) more;
        return wider.before == null
                ? new Menu<>(this, wider.slots, wider.ownReader, wider.ownSections)
                : new Menu<>(this, wider.slots, wider::reader, wider::addSectionsTo);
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
        return Option.of(reader().apply(slot));
    }

    /** One action, each as likely as any other. It looks at only a few slots. */
    public A pick(Dice dice) {
        IntFunction<? extends @Nullable A> reader = reader();
        A action = slots == 0 ? null : reader.apply(dice.below(slots));
        return action != null ? action : pickAgain(reader, dice);
    }

    private A pickAgain(IntFunction<? extends @Nullable A> reader, Dice dice) {
        var empty = new BitSet(slots);
        // After as many tries as there are slots, listing them all costs no more than has been spent already.
        for (int tries = 1; tries < slots; tries++) {
            int slot = dice.below(slots);
            A action = empty.get(slot) ? null : reader.apply(slot);
            if (action != null) {
                return action;
            }
            empty.set(slot);
        }
        Vector<A> all = Menu.<A>lazy(slots, slot -> empty.get(slot) ? null : reader.apply(slot))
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
        var all = new ArrayList<A>(Math.min(slots, USUAL_MOST));
        for (Menu<A> part : parts()) {
            IntFunction<? extends @Nullable A> reader = part.ownReader.get();
            for (int slot = 0; slot < part.slots - part.firstOwn; slot++) {
                A action = reader.apply(slot);
                if (action != null) {
                    all.add(action);
                }
            }
        }
        return Vector.ofAll(all);
    }

    @Override
    public Iterator<A> iterator() {
        return new Iterator<>() {
            private final IntFunction<? extends @Nullable A> reader = reader();
            private int slot;
            private @Nullable A found;

            @Override
            public boolean hasNext() {
                while (found == null && slot < slots) {
                    found = reader.apply(slot++);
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
