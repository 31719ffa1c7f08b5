package io.github.broadside.skirmish.rules.play;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals.NoSuchPiece;
import io.github.broadside.skirmish.SkirmishRefusal.Hindered;
import io.github.broadside.skirmish.SkirmishRefusal.Hindrance;
import io.github.broadside.skirmish.SkirmishRefusal.NotNow;
import io.github.broadside.skirmish.SkirmishRefusal.WrongNumber;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import java.util.BitSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The checks that many actions begin with. Each gives a refusal, or null. */
public final class Checks {
    private Checks() {}

    /** What more is asked of a figure that has passed so far. */
    public interface Further {
        @Nullable
        Refusal of(Piece piece);
    }

    /** The figure exists, and passes a further check. */
    public static @Nullable Refusal known(SkirmishPosition state, String name, Further then) {
        Piece piece = state.find(name);
        return piece == null ? new NoSuchPiece(name) : then.of(piece);
    }

    /** The figure lives. */
    public static @Nullable Refusal alive(SkirmishPosition state, String name, Further then) {
        Piece piece = state.find(name);
        if (piece == null) {
            return new NoSuchPiece(name);
        }
        return piece.isAlive() ? then.of(piece) : hinder(piece, Hindrance.DEAD);
    }

    /** The figure lives, is sober, and is this seat's to move. */
    public static @Nullable Refusal atCommand(SkirmishPosition state, int seat, String name, Further then) {
        Piece piece = state.find(name);
        if (piece == null) {
            return new NoSuchPiece(name);
        }
        Refusal refusal = atCommand(state, seat, piece);
        return refusal != null ? refusal : then.of(piece);
    }

    /** The same for a figure that has been found. */
    public static @Nullable Refusal atCommand(SkirmishPosition state, int seat, Piece piece) {
        if (!piece.isAlive()) {
            return hinder(piece, Hindrance.DEAD);
        }
        if (Sides.moverOf(state, piece) != seat) {
            return hinder(piece, Hindrance.NOT_YOURS);
        }
        return piece.isFit() ? null : hinder(piece, Hindrance.DRUNK);
    }

    /** The figure is at this seat's command, and has not yet shot, attacked or worked this round. */
    public static @Nullable Refusal ready(SkirmishPosition state, int seat, String name, Further then) {
        return atCommand(
                state, seat, name, piece -> state.hasActed(piece) ? hinder(piece, Hindrance.ACTED) : then.of(piece));
    }

    /** So many different figures are named, and each passes a check. */
    public static @Nullable Refusal each(
            SkirmishPosition state, Seq<String> names, int fewest, int most, Further check) {
        if (names.size() < fewest || names.size() > most) {
            return new WrongNumber(names.size(), fewest, most);
        }
        if (names.size() == 1) {
            return known(state, names.head(), check);
        }
        var seen = new BitSet();
        for (String name : names) {
            Piece piece = state.find(name);
            if (piece == null) {
                return new NoSuchPiece(name);
            }
            Refusal refusal = seen.get(piece.id()) ? hinder(piece, Hindrance.REPEATED) : check.of(piece);
            if (refusal != null) {
                return refusal;
            }
            seen.set(piece.id());
        }
        return null;
    }

    /** The figure passes a test, or else has this hindrance. */
    public static Further that(Predicate<Piece> test, Hindrance otherwise) {
        return piece -> test.test(piece) ? null : hinder(piece, otherwise);
    }

    public static Refusal hinder(Piece piece, Hindrance hindrance) {
        return new Hindered(piece.name(), hindrance);
    }

    /** The refusal of an action that is no answer to the question asked. */
    public static Refusal notNow(SkirmishPosition state) {
        return new NotNow(state.question());
    }
}
