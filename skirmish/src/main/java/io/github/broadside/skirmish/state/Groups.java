package io.github.broadside.skirmish.state;

import io.github.broadside.skirmish.Place;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A group is a chain of figures, on the same footing, with at most 2 inches between one base and the next. */
public final class Groups {
    /** The widest gap in a chain, in inches. */
    public static final double LINK = 2;

    private Groups() {}

    /** A figure's whole group, in order of id. */
    public static Vector<Piece> of(SkirmishPosition state, Piece member) {
        Muster muster = state.pieces();
        return muster.groupOf(member, () -> new Sorting(muster, Trait.of(member.place())).takeGroupOf(member));
    }

    /** The figures whose group has not yet been found. */
    private static final class Sorting {
        private static final Comparator<Piece> BY_ID = Comparator.comparingInt(Piece::id);

        private final Piece[] outside;
        private int left;

        Sorting(Muster muster, Trait trait) {
            outside = new Piece[muster.size()];
            for (int id = muster.first(trait); id != Muster.END; id = muster.next(trait, id)) {
                outside[left++] = muster.get(id);
            }
        }

        Vector<Piece> takeGroupOf(Piece member) {
            var chain = new ArrayList<Piece>();
            chain.add(member);
            for (int next = 0; next < chain.size(); next++) {
                Piece link = chain.get(next);
                int kept = 0;
                for (int i = 0; i < left; i++) {
                    Piece other = outside[i];
                    if (!areLinked(link, other)) {
                        outside[kept++] = other;
                    } else if (other.id() != member.id()) {
                        chain.add(other);
                    }
                }
                left = kept;
            }
            chain.sort(BY_ID);
            return Vector.ofAll(chain);
        }
    }

    /** Whether two figures are next to each other in a chain. All in the boat are. */
    public static boolean areLinked(Piece one, Piece other) {
        return one.place() == other.place() && (one.place() == Place.IN_BOAT || one.isWithin(LINK, other));
    }

    /** Every group on the table. */
    public static Vector<Vector<Piece>> all(SkirmishPosition state) {
        var groups = new ArrayList<Vector<Piece>>();
        Muster muster = state.pieces();
        for (int id = muster.first(Trait.ALIVE); id != Muster.END; id = muster.next(Trait.ALIVE, id)) {
            Vector<Piece> group = of(state, muster.get(id));
            if (group.head().id() == id) {
                groups.add(group);
            }
        }
        return Vector.ofAll(groups);
    }

    public static boolean holds(Vector<Piece> group, @Nullable Piece piece) {
        for (int place = 0; piece != null && place < group.size(); place++) {
            if (group.get(place).id() == piece.id()) {
                return true;
            }
        }
        return false;
    }
}
