package io.github.broadside.skirmish.state;

import io.github.broadside.skirmish.Place;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A group is a chain of figures, on the same footing, with at most 2 inches between one base and the next. */
public final class Groups {
    /** The widest gap in a chain, in inches. */
    public static final double LINK = 2;

    private Groups() {}

    /** A figure's whole group, in order of id. */
    public static Vector<Piece> of(Position state, Piece member) {
        Piece[] outside = new Piece[state.pieces().size()];
        int left = 0;
        for (int id = 0; id < outside.length; id++) {
            Piece other = state.piece(id);
            if (id != member.id() && other.isAlive() && other.place() == member.place()) {
                outside[left++] = other;
            }
        }
        var chain = new ArrayList<Piece>();
        chain.add(member);
        for (int next = 0; next < chain.size(); next++) {
            Piece link = chain.get(next);
            for (int i = left - 1; i >= 0; i--) {
                if (areLinked(link, outside[i])) {
                    chain.add(outside[i]);
                    outside[i] = outside[--left];
                }
            }
        }
        chain.sort(Comparator.comparingInt(Piece::id));
        return Vector.ofAll(chain);
    }

    /** Whether two figures are next to each other in a chain. All in the boat are. */
    public static boolean areLinked(Piece one, Piece other) {
        return one.place() == other.place() && (one.place() == Place.IN_BOAT || one.isWithin(LINK, other));
    }

    /** Every group on the table. */
    public static Vector<Vector<Piece>> all(Position state) {
        var groups = new ArrayList<Vector<Piece>>();
        var grouped = new BitSet();
        for (Piece piece : state.pieces()) {
            if (piece.isAlive() && !grouped.get(piece.id())) {
                Vector<Piece> group = of(state, piece);
                group.forEach(member -> grouped.set(member.id()));
                groups.add(group);
            }
        }
        return Vector.ofAll(groups);
    }

    public static boolean holds(Vector<Piece> group, @Nullable Piece piece) {
        return piece != null && group.exists(member -> member.id() == piece.id());
    }
}
