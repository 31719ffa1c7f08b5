package io.github.broadside.skirmish.state;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.WrittenAs;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every figure, dead or alive, by id. It notes the {@link Trait}s of each, so that a search reads only those who matter. */
@WrittenAs(Piece[].class)
public final class Muster implements JsonValue {
    /** What {@link #next} gives when there are no more. */
    public static final int END = -1;

    private final Piece[] pieces;
    private final int[] traits;

    /** The traits that anyone has. */
    private final int anyones;

    /** The groups that have been asked for, by each member. A card or a dialogue asks for one again and again. */
    private volatile @Nullable AtomicReferenceArray<@Nullable Vector<Piece>> groups;

    private Muster(Piece[] pieces, int[] traits, int anyones) {
        this.pieces = pieces;
        this.traits = traits;
        this.anyones = anyones;
    }

    private static Muster of(Piece[] pieces, int[] traits) {
        int anyones = 0;
        for (int each : traits) {
            anyones |= each;
        }
        return new Muster(pieces, traits, anyones);
    }

    public static Muster of(Iterable<Piece> figures) {
        Piece[] pieces = Array.ofAll(figures).toJavaArray(Piece[]::new);
        return of(pieces, Arrays.stream(pieces).mapToInt(Trait::allOf).toArray());
    }

    public int size() {
        return pieces.length;
    }

    public Piece get(int id) {
        return pieces[id];
    }

    public Array<Piece> all() {
        return Array.of(pieces);
    }

    /** The lowest id of a figure with a trait, or {@link #END}. */
    public int first(Trait trait) {
        return trait.isAmong(anyones) ? next(trait, END) : END;
    }

    /** The next id of a figure with a trait, or {@link #END}. */
    public int next(Trait trait, int after) {
        for (int id = after + 1; id < traits.length; id++) {
            if (trait.isAmong(traits[id])) {
                return id;
            }
        }
        return END;
    }

    /** The first figure with a trait who passes a test. */
    @Nullable
    Piece first(Trait trait, Predicate<Piece> test) {
        for (int id = first(trait); id != END; id = next(trait, id)) {
            if (test.test(pieces[id])) {
                return pieces[id];
            }
        }
        return null;
    }

    Vector<Piece> all(Trait trait, Predicate<Piece> test) {
        var found = new ArrayList<Piece>();
        for (int id = first(trait); id != END; id = next(trait, id)) {
            if (test.test(pieces[id])) {
                found.add(pieces[id]);
            }
        }
        return found.isEmpty() ? Vector.empty() : Vector.ofAll(found);
    }

    @Nullable
    Piece nearest(Point point, Predicate<Piece> test) {
        Piece nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (int id = first(Trait.ALIVE); id != END; id = next(Trait.ALIVE, id)) {
            double distance = pieces[id].at().squaredDistanceTo(point);
            if (distance < least && test.test(pieces[id])) {
                nearest = pieces[id];
                least = distance;
            }
        }
        return nearest;
    }

    /** A figure's group, which is found only once if he is a living one of these. */
    @SuppressWarnings("ReferenceEquality") // Comparing figures would cost as much as it saves.
    Vector<Piece> groupOf(Piece member, Supplier<Vector<Piece>> search) {
        if (member.id() >= pieces.length || pieces[member.id()] != member || !member.isAlive()) {
            return search.get();
        }
        AtomicReferenceArray<@Nullable Vector<Piece>> known = groups;
        if (known == null) {
            known = new AtomicReferenceArray<>(pieces.length);
            groups = known;
        }
        Vector<Piece> group = known.get(member.id());
        if (group == null) {
            group = search.get();
            for (int place = 0; place < group.size(); place++) {
                known.lazySet(group.get(place).id(), group);
            }
        }
        return group;
    }

    public Muster plus(Piece newcomer) {
        return of(all().append(newcomer));
    }

    /** With one figure changed. */
    public Muster with(Piece piece) {
        Draft draft = draft();
        draft.put(piece);
        return draft.done();
    }

    /** With some figures changed from how they now are. */
    public Muster with(Vector<Piece> which, UnaryOperator<Piece> change) {
        Draft draft = draft();
        for (int i = 0; i < which.size(); i++) {
            draft.put(change.apply(draft.get(which.get(i).id())));
        }
        return draft.done();
    }

    public Draft draft() {
        return new Draft();
    }

    /** A copy in which any number of figures can be changed. It must not be used once it is done. */
    public final class Draft {
        private final Piece[] changed = pieces.clone();
        private int[] changedTraits = traits;

        private Draft() {}

        public Piece get(int id) {
            return changed[id];
        }

        public void put(Piece piece) {
            changed[piece.id()] = piece;
            int his = Trait.allOf(piece);
            if (his != changedTraits[piece.id()]) {
                changedTraits = changedTraits == traits ? traits.clone() : changedTraits;
                changedTraits[piece.id()] = his;
            }
        }

        public Muster done() {
            return changedTraits == traits ? new Muster(changed, traits, anyones) : of(changed, changedTraits);
        }
    }

    @Override
    public Json toJson() {
        return Json.of(all());
    }

    static Muster fromJson(Json json, JsonReader reader) {
        return of(json.items().map(item -> reader.read(item, Piece.class)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Muster that && Arrays.equals(pieces, that.pieces);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(pieces);
    }

    @Override
    public String toString() {
        return Arrays.toString(pieces);
    }
}
